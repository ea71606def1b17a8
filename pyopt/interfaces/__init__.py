"""What generic code may ask of an op."""
