"""The `guard` command, which also starts the other doors."""
