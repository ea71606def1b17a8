"""The named passes: each declares its options and calls a transformation."""
