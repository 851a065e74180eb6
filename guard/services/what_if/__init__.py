"""Trying constraints on past mail. Nothing here saves anything or warns anyone."""
