"""Reading the record: the log, its exports and the pilot report."""
