"""Svineheld, by Wolfgang Riedesser."""
