"""The `pyopt-reduce` command."""
