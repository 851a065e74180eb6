"""Checking a draft, and what follows: replies, approvals and outcomes."""
