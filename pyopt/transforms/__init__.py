"""Transformations that stay within one level of the IR, as plain functions and patterns."""
