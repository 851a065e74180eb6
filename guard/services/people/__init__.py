"""The firm's people, and who is signed in."""
