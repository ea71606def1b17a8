"""Transformations of `scf.parallel`."""
