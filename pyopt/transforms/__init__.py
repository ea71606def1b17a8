"""Transformations of the IR, as plain functions and patterns."""
