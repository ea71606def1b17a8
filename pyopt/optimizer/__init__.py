"""The steps of `--optimize`, which turns linalg on tensors into calls of vector kernels.

`weights` and `scales` do at compile time what they can. `graph` reads a block as layers and views, `results` fuses
those and gives each result its place in memory, and `kernels` writes their loops. `approximations` and `arena` finish.
"""
