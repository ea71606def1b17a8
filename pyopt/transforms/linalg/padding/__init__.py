"""Padding the operands of a structured op, so that a tile of any size is computed by an op of one size."""
