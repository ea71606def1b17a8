"""Winograd convolution (Lavin and Gray, 2015): fewer multiplications, for more additions."""
