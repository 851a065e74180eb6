"""Matters, their constraints, memory and proposals, and finding the matters of a draft."""
