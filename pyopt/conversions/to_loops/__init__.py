"""From whole-array ops to loops, and from loops to branches."""
