"""The folding that mlir-opt does on the side, whenever it converts ops."""

from pyopt.rewrite import fold_other_dialects as fold_other_dialects
