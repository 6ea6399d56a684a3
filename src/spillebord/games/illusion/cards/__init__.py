"""Illusion's cards: drawn, measured, stored and rendered."""
