"""Illusion together: our own way to play with Illusion's cards, for 2 to 40 seats at once."""
