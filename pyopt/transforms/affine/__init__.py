"""Transformations of affine loops and of the buffers that they access."""
