"""Answers questions about the IR, and changes nothing."""
