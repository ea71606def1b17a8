"""Tiling: an op becomes a nest of `scf.for` loops around the same op on slices of its operands."""
