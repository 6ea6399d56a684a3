"""Where tables and card stock are kept: in SQLite, in PostgreSQL or in memory."""
