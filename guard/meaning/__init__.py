"""Read a draft for its meaning: its sentences in their places, whose words they are, and which figure is which."""
