"""The transformations that ask interfaces, and name no op."""
