"""A module a format. Each has `read(content, found)`, and one entry in `guard.reading.table`."""
