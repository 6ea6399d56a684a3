"""Illusion, by Wolfgang Warsch."""
