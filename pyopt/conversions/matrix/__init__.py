"""To and from LLVM's matrix intrinsics."""
