"""Rewrites that stay within TOSA."""
