"""Everything that touches Microsoft 365: Entra tokens, Graph, the add-in's files, and the signed-in client."""
