"""Removes the traffic between vectors and buffers that a program can do without."""
