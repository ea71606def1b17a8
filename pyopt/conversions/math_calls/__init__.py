"""Math ops as calls: of the C library, or of functions that are added to the module."""
