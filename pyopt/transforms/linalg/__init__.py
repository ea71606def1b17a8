"""Tiling, padding, fusion and Winograd's algorithm, on structured ops."""
