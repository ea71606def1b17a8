"""Where buffers are allocated and freed, and how they cross the borders of functions."""
