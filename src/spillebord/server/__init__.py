"""HTTP and WebSocket routes, limits and static files."""
