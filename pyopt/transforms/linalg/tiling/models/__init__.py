"""For each dialect, the ops that can be tiled."""
