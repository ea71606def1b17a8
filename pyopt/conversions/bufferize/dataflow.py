"""What is known of a function's tensors before anything is decided: which are read, and where their contents start."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.conversions.bufferize.interface import Alias
from pyopt.conversions.bufferize.timeline import Timeline
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.ir import Use, Value


class Operand(NamedTuple):
    writes: bool
    aliases: Sequence[Alias]


class Source(NamedTuple):
    """An operand in whose buffer a value may lie."""

    use: Use
    alias: Alias


class Dataflow:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.operands: dict[Use, Operand] = {}
        self.sources: dict[Value, list[Source]] = defaultdict(list)
        self.reads: set[Use] = set()
        """The operands that are read, by their op or through a value that it passes them on to."""
        self.read_values: set[Value] = set()
        self._origins: dict[Value, Value] = {}
        self._bases: dict[Value, Value] = {}
        self._undefined: set[Value] = set()
        self._find_reads()
        for value in timeline.tensors:
            self._trace(value)

    def origin(self, value: Value) -> Value:
        """Where a chain of views starts."""
        return self._origins.get(value, value)

    def base(self, value: Value) -> Value:
        """Where a chain of updates starts. Two tensors with one base share all of their buffers, or nothing."""
        return self._bases.get(value, value)

    def has_contents(self, value: Value) -> bool:
        return value not in self._undefined

    def needs_contents(self, use: Use) -> bool:
        return use in self.reads and self.has_contents(use.value)

    def _find_reads(self) -> None:
        passed_from: dict[Value, list[Use]] = defaultdict(list)
        pending = []
        for op, model in self.timeline.models.items():
            for k, value in enumerate(op.operands):
                if not is_tensor(value):
                    continue
                use = Use(op, k)
                self.operands[use] = operand = Operand(model.writes_operand(k), model.aliases_of(k))
                for alias in operand.aliases:
                    self.sources[alias.value].append(Source(use, alias))
                if model.reads_operand(k):
                    pending.append(use)
                else:
                    for receiver in model.passes_on(k):
                        passed_from[receiver].append(use)
        for use in pending:
            self.reads.add(use)
            self.read_values.add(use.value)
            pending += passed_from.pop(use.value, ())

    def _trace(self, value: Value) -> None:
        if not value.op:
            return
        sources = self.sources.get(value)
        if not sources:
            if not self.timeline.models[value.op].has_contents(value):
                self._undefined.add(value)
            return
        is_written = any(self.operands[use].writes for use, _ in sources)
        if not is_written and all(use.value in self._undefined for use, _ in sources):
            self._undefined.add(value)
        if len(sources) > 1:
            return
        use, alias = sources[0]
        if use.owner is value.op and not is_written:
            self._origins[value] = self.origin(use.value)
        if alias.is_whole and not alias.provided and ir.have_compatible_shapes(use.value.type, value.type):
            self._bases[value] = self.base(use.value)
