"""Mail at the gateway: screening it, releasing or discarding it, and reminding people of it."""
