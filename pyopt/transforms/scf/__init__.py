"""Transformations of structured loops."""
