"""Finds out why an op was not lowered."""

from __future__ import annotations

from pyopt.conversions.to_llvm.driver import DialectPatterns, lower_to_llvm
from pyopt.conversions.to_llvm.leftovers import find_leftovers
from pyopt.ir import Operation, clone
from pyopt.rewrite import Journal


def require_llvm(root: Operation) -> None:
    for (_, flag), (op, *_) in find_leftovers(root).items():
        raise op.error(f"cannot be lowered to the llvm dialect: {_refusal(root, op) or _lack(op, flag)}")


def _refusal(root: Operation, op: Operation) -> str:
    """What the patterns say when they are tried once more, on a copy."""
    journal = Journal(keep_attempts=True)
    with journal.recording():
        lower_to_llvm(clone(root), DialectPatterns())
    attempts = [each for each in journal.take_attempts() if (each.op_name, each.loc) == (op.name, op.loc)]
    return "; ".join(dict.fromkeys(str(each.refusal) for each in attempts if each.refusal))


def _lack(op: Operation, flag: str | None) -> str:
    if op.name == "builtin.unrealized_conversion_cast":
        types = (", ".join(f"'{value.type}'" for value in side) or "nothing" for side in (op.operands, op.results))
        return "no op turns {} into {}".format(*types)
    return f"it is left for {flag}" if flag else "no lowering exists for it"
