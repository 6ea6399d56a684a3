"""Cards that the players make: from a grid of inks to a drawing, a deck and a deal."""
