"""The names of all dialects and passes. Only strings, so that nothing is imported before it is used.

Each module here is a group in `--help`. Its rows give a pass's flag, its class under `pyopt.passes`, and its summary.
`--help` has one line for a group, so the passes that people want most come first.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Final, NamedTuple

DIALECTS: Final = {
    name: f"pyopt.dialects.{name}"
    for name in (
        "affine",
        "arith",
        "bufferization",
        "builtin",
        "cf",
        "complex",
        "func",
        "index",
        "linalg",
        "llvm",
        "math",
        "memref",
        "ml_program",
        "omp",
        "quant",
        "scf",
        "tensor",
        "tosa",
        "transform",
        "ub",
        "vector",
    )
}

_GROUPS: Final = (
    "cleanup",
    "tosa",
    "linalg",
    "scripts",
    "optimization",
    "bufferization",
    "deallocation",
    "affine",
    "loops",
    "dataflow",
    "vectors",
    "expansions",
    "llvm",
    "inspection",
)


class PassEntry(NamedTuple):
    target: str
    """`module:attribute`"""

    summary: str


@cache
def pass_groups() -> dict[str, dict[str, PassEntry]]:
    """By their titles."""
    groups = [import_module(f"{__name__}.{name}") for name in _GROUPS]
    return {
        group.TITLE: {
            name: PassEntry(f"pyopt.passes.{target}", summary) for name, (target, summary) in group.PASSES.items()
        }
        for group in groups
    }


@cache
def passes() -> dict[str, PassEntry]:
    return {name: entry for group in pass_groups().values() for name, entry in group.items()}


def load(target: str) -> Any:
    module, _, attribute = target.partition(":")
    return getattr(import_module(module), attribute)


def module_for(package: str, dialect: str) -> ModuleType | None:
    """The part of a package that is about one of pyopt's dialects, if it has such a part."""
    name = f"{package}.{dialect}"
    return import_module(name) if dialect in DIALECTS and find_spec(name) else None
