"""Lowering TOSA to linalg, and to tensor and arith where nothing is computed."""
