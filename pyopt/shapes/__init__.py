"""Sizes, windows, reassociations and layouts: the arithmetic of shapes that tensors, buffers and vectors share."""
