"""Tiling: an op becomes loops around the same op on slices of its operands, and its producers may join it there."""
