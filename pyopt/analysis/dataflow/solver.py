"""Finds the least facts that agree with some rules. It knows nothing of the IR."""

from __future__ import annotations

from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Final, Generic, TypeVar

Point = TypeVar("Point", bound=Hashable)
Fact = TypeVar("Fact")

Rule = Callable[[], None]

_MOST_PROMPT_INPUTS: Final = 8
"""A rule with more waits until all else is done, or it could read them all again each time that one changes."""


class Solver(Generic[Point, Fact]):
    """A point starts with no fact, and its fact can only rise. If it can rise only so often, the work is linear."""

    def __init__(self, join: Callable[[Fact, Fact], Fact]) -> None:
        """`join` gives the least fact that covers an old and a new one. If that is the old one, it gives that."""
        self.facts: dict[Point, Fact] = {}
        self._join = join
        self._targets: dict[Point, list[Point]] = {}
        self._watchers: dict[Point, list[Rule]] = {}
        self._risen: deque[Point] = deque()
        self._prompt: OrderedDict[Rule, None] = OrderedDict()
        self._waiting: OrderedDict[Rule, None] = OrderedDict()
        self._wide: set[Rule] = set()

    def learn(self, point: Point, fact: Fact) -> None:
        old = self.facts.get(point)
        new = fact if old is None else self._join(old, fact)
        if new is not old:
            self.facts[point] = new
            self._risen.append(point)

    def connect(self, source: Point, target: Point) -> None:
        """Whatever is or will be known of one point, the other learns."""
        self._targets.setdefault(source, []).append(target)
        if source in self.facts:
            self.learn(target, self.facts[source])

    def add_rule(self, rule: Rule, inputs: Sequence[Point] = ()) -> None:
        """Have the rule run, and again whenever an input rises. It may learn, connect and add rules."""
        if len(inputs) > _MOST_PROMPT_INPUTS:
            self._wide.add(rule)
        for point in inputs:
            self._watchers.setdefault(point, []).append(rule)
        self._schedule(rule)

    def solve(self) -> None:
        while self._risen or self._prompt or self._waiting:
            if self._risen:
                self._spread(self._risen.popleft())
            else:
                rule, _ = (self._prompt or self._waiting).popitem(last=False)
                rule()

    def _spread(self, point: Point) -> None:
        for target in self._targets.get(point, ()):
            self.learn(target, self.facts[point])
        for rule in self._watchers.get(point, ()):
            self._schedule(rule)

    def _schedule(self, rule: Rule) -> None:
        (self._waiting if rule in self._wide else self._prompt)[rule] = None
