"""One module or package for each dialect. Names and fields are MLIR's."""
