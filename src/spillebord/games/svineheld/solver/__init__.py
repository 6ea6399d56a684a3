"""Svineheld for two seats, solved; and estimates for more seats that build on the solution."""
