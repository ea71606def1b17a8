"""Facts that flow along a program's branches, regions and calls: one solver, and the analyses that stand on it."""
