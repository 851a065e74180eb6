"""The ways in. They are siblings, and only `cli`, which starts the others, imports one."""
