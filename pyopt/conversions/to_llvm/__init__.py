"""Lowering to the llvm dialect. The patterns of a dialect are those that the module or package of its name defines.

A pattern is `function(op, b, lowering)`. It asks the `Lowering` for its operands in their new types, and returns
values of the new types. The driver adds the casts.
"""
