"""MLIR's binary format. Weights pass through it as views of the input."""
