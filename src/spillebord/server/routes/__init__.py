"""What only a server answers, and the way from HTTP to the route table."""
