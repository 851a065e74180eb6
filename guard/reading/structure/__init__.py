"""Headings, numbers, lists, tables and answers: what is the same in every format."""
