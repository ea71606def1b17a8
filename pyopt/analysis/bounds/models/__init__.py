"""For each dialect, what its ops say of indices and sizes."""
