"""Packing: an op works on operands that are stored a tile at a time."""
