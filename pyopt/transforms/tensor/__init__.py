"""Rewrites of the ops on tensors."""
