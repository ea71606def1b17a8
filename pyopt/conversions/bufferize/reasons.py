"""Why each copy is there, as `--explain` shows it."""

from __future__ import annotations

from typing import NamedTuple

from pyopt.ir import Operation, Type, Use, Value, diagnose
from pyopt.rewrite import current_journal, tabulate


class Reason(NamedTuple):
    """Why a tensor is copied."""

    culprit: Operation
    text: str
    """What the culprit does."""

    read: Use | None = None
    write: Use | None = None
    read_only: Value | None = None


def explain_copy(type: Type, user: Operation, reason: Reason) -> None:
    """The row stands at the op that is to blame, which is most often a later read."""
    if not current_journal().is_explaining:
        return
    writer = reason.write.owner if reason.write else user
    place = diagnose(writer.loc, "")
    needed_by = f"{writer.name} at {place.line}:{place.column}" if place.line else writer.name
    tabulate(
        reason.culprit, "Copies", {"Because": f"{reason.culprit.name} {reason.text}", "For": needed_by, "Of": type}
    )
