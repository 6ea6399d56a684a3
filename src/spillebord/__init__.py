"""Illusion and Svineheld on any screen."""
