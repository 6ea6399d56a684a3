"""The default database: one file in the data folder, for one server."""
