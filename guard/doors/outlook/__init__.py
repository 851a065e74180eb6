"""The add-in's files and their routes, and the reader of Sent Items."""
