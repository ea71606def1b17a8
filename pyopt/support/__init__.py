"""Building blocks that know nothing of the IR: diagnostics, source text and exact arithmetic."""
