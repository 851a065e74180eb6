"""Microsoft 365: its settings, Entra and its tokens, Graph, distribution lists and the service mailbox."""
