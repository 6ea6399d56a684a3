"""The routes under /api, with no transport in them. A carrier brings requests to `RouteTable`."""
