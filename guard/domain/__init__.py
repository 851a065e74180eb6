"""Immutable values in the lawyer's words. Nothing here reads a file, a clock or the network."""
