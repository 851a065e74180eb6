"""What the doors share: the HTTP shapes, the client, and turning what a door was given into a Draft."""
