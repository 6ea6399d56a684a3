"""The HTTP and WebSocket routes. docs/api.md lists them."""
