"""Lowerings and simplifications that stay within the vector dialect and arith. Each module has sets of patterns."""
