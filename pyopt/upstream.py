"""Tells a name that LLVM has and pyopt lacks from a slip of the finger."""

from __future__ import annotations

from functools import cache
from typing import Final, Literal

Noun = Literal["pass", "dialect", "op"]

_DETOUR: Final = (
    "read the output of `mlir-opt --mlir-print-op-generic` with --allow-unregistered-dialect, "
    "and hand the passes that need it to that program with --with-tool"
)


def has(noun: Noun, name: str) -> bool:
    return name in _names()[noun] or (noun == "pass" and name.startswith("test-"))


def explain_missing_pass(name: str) -> str:
    return f"--{name} is a pass of mlir-opt that pyopt lacks; --with-tool mlir-opt hands it to that program"


def explain_missing_op(name: str) -> str | None:
    """None if LLVM does not have it either."""
    dialect = name.partition(".")[0]
    if has("op", name):
        return f"'{name}' is an op that mlir-opt has and pyopt lacks; {_DETOUR}"
    if has("dialect", dialect):
        return f"'{name}' is of the {dialect} dialect, which mlir-opt has and pyopt lacks; {_DETOUR}"
    return None


@cache
def _names() -> dict[str, set[str]]:
    from importlib.resources import files  # Only a refusal needs it.

    paragraphs = files("pyopt").joinpath("upstream.txt").read_text("utf-8").split("\n\n")[1:]
    return {noun.removesuffix(":"): set(names) for noun, *names in map(str.split, paragraphs)}
