"""The `pyopt-run` command."""
