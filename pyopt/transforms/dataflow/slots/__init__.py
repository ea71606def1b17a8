"""For each dialect, the ops that make and use memory slots."""
