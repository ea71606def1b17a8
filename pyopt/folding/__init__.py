"""Exact arithmetic on constants, for the folds of every dialect."""
