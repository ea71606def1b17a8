"""The names of all dialects and passes. Only strings, so that nothing is imported before it is used."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Final, NamedTuple

DIALECTS: Final = {
    name: f"pyopt.dialects.{name}"
    for name in (
        "arith",
        "builtin",
        "func",
        "linalg",
        "math",
        "tensor",
        "tosa",
    )
}


class PassEntry(NamedTuple):
    target: str
    """`module:attribute`"""

    summary: str


def _passes(module: str, *rows: tuple[str, str, str]) -> dict[str, PassEntry]:
    return {name: PassEntry(f"pyopt.passes.{module}:{attribute}", summary) for name, attribute, summary in rows}


PASSES: Final = {
    **_passes(
        "tosa",
        ("lower-tosa", "LowerTosa", "Lower a whole TOSA model, leaving no TOSA op"),
        ("tosa-to-linalg", "TosaToLinalg", "Lower TOSA's computing ops, the named ones too, to linalg"),
        ("tosa-to-linalg-named", "TosaToLinalgNamed", "Lower convolutions, pooling and matmul to named linalg ops"),
        ("tosa-to-arith", "TosaToArith", "Lower TOSA constants to arith"),
        ("tosa-to-tensor", "TosaToTensor", "Lower TOSA's layout ops to tensor"),
    ),
    **_passes(
        "winograd",
        ("winograd-conv2d", "WinogradConv2D", "Rewrite 2-D convolutions with Winograd's algorithm"),
    ),
}


def load(target: str) -> Any:
    module, _, attribute = target.partition(":")
    return getattr(import_module(module), attribute)
