"""A message body, plain or HTML, to passages of new text and quoted history."""
