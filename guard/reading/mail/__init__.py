"""What the message formats share: headers, MIME parts and Outlook's properties."""
