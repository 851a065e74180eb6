"""The door for AI agents: an MCP server that is itself only a client of the firm's server."""
