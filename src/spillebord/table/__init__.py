"""Who sits where, commands, the clock and the bots' turns. It knows no game by name."""
