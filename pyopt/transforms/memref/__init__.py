"""Rewrites of the views of buffers."""
