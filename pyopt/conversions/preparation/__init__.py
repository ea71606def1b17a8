"""The steps of `--lower-to-llvm` that take a program to what the other conversions expect."""
