"""What the Office formats share: packages, compound files, and runs of text with their layers."""
