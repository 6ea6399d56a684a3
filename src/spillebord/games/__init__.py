"""The rules of each game, and all else that is a game's own."""
