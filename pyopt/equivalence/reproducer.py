"""Saves a mismatch, so that one command shows it again."""

from __future__ import annotations

import shlex
import tempfile
from pathlib import Path

from pyopt.asm import PrintOptions, print_file
from pyopt.equivalence.verdicts import Comparison, Terms
from pyopt.interp import functions_in, save_array, spell_array
from pyopt.ir import Operation


def save_mismatch(before: Operation, after: Operation, comparison: Comparison, terms: Terms, parent: str | None) -> str:
    """Returns the command. The files go to a new directory in `parent`, or else among the temporary files."""
    if parent:
        Path(parent).mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="pyopt-mismatch-", dir=parent))
    for name, root in ("before", before), ("after", after):
        with open(folder / f"{name}.mlir", "wb") as file:
            file.writelines(print_file(root, PrintOptions()))
    assert comparison.function
    words = ["pyopt-run", str(folder / "before.mlir"), "--compare", str(folder / "after.mlir")]
    words += ["--entry", comparison.function]
    types = functions_in(before)[comparison.function].function_type.inputs
    for k, (array, type) in enumerate(zip(comparison.inputs, types, strict=False)):
        if array.dtype.hasobject:
            words += ["--input", spell_array(array, type)]
        else:
            path = folder / f"input{k}.npy"
            save_array(path, array)
            words += ["--input", str(path)]
    return shlex.join(words + _flags(terms))


def _flags(terms: Terms) -> list[str]:
    flags = ["--exact"] if terms.is_exact else []
    for name in "seed", "max_steps", "rtol", "atol":
        if (value := getattr(terms, name)) != getattr(Terms(), name):
            flags += [f"--{name.replace('_', '-')}", str(value)]
    return flags
