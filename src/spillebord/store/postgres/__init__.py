"""The database that several servers share. It needs the `postgres` extra."""
