"""Shrinks a program for as long as it fails in the same way."""
