"""When a write to a buffer that is still to be read does no harm."""

from __future__ import annotations

from collections import defaultdict
from itertools import chain

from pyopt.analysis.bounds import are_equal
from pyopt.conversions.bufferize.dataflow import Dataflow
from pyopt.conversions.bufferize.timeline import Live
from pyopt.dialects import linalg, tensor
from pyopt.ir import Operation, Use, Value


def insertion_into(use: Use) -> tensor.SliceInsertion | None:
    """The op, if it inserts a slice and the use is its destination."""
    return use.owner if isinstance(use.owner, tensor.SliceInsertion) and use.position == 1 else None


class Exemptions:
    def __init__(self, flow: Dataflow) -> None:
        self._flow = flow
        self._inside: dict[Operation, dict[Value, bool]] = defaultdict(dict)

    def is_harmless(self, live: Live, write: Use) -> bool:
        read = live.use
        if live.is_held:
            return read == write or self._are_both_discarded(read, write)
        if read.owner is write.owner and live.cycle_start is None and self._is_read_in_time(read, write):
            return True
        reader, writer = insertion_into(read), insertion_into(write)
        if isinstance(reader, tensor.ParallelInsertSlice) and isinstance(writer, tensor.ParallelInsertSlice):
            return True  # They all add to the same result.
        if reader and self._flow.base(reader.source) is self._flow.base(reader.dest):
            return True  # The window is as large as the destination.
        if reader and self._lies_in_window(write.value, reader) and self._has_one_window(reader, live):
            return True  # An insertion does not read the window that it overwrites.
        # To put a slice back where it lies changes nothing in it.
        return writer is not None and read.value is writer.source and self._lies_in_window(writer.source, writer)

    def _are_both_discarded(self, first: Use, second: Use) -> bool:
        """Whether they are destinations of one op that never looks back at them, and nothing reads their results."""
        op, flow = first.owner, self._flow
        if op is not second.owner or not isinstance(op, linalg.Structured) or not op.is_parallel:
            return False
        return not any(
            alias.value in flow.read_values for use in (first, second) for alias in flow.operands[use].aliases
        )

    def _is_read_in_time(self, read: Use, write: Use) -> bool:
        """For two operands of one op."""
        if read == write:
            return True
        model = self._flow.timeline.models[read.owner]
        is_same = self._flow.base(read.value) is self._flow.base(write.value)
        return is_same and model.is_elementwise_on(read.position, write.position)

    def _has_one_window(self, insertion: tensor.SliceInsertion, live: Live) -> bool:
        """If the window moves, a later iteration reads what an earlier one wrote."""
        if live.cycle_start is None:
            return True
        variables = [value for value in insertion.operands[2:] if value.constant is None]
        return all(self._flow.timeline.defined_at(value) < live.cycle_start for value in variables)

    def _lies_in_window(self, value: Value, insertion: tensor.SliceInsertion) -> bool:
        """Whether the tensor stems only from slices of the insertion's own window and destination."""
        known, timeline = self._inside[insertion], self._flow.timeline
        earliest = timeline.defined_at(insertion.dest)
        pending = [value]
        while pending:
            top = pending[-1]
            if top not in known:
                known[top] = _is_slice_of(top, insertion)
                if known[top] or timeline.defined_at(top) <= earliest:
                    pending.pop()
                else:  # Come back when its sources are known. Until then it counts as outside, which ends any cycle.
                    pending += [use.value for use, _ in self._flow.sources.get(top, ()) if use.value not in known]
                continue
            sources = self._flow.sources.get(pending.pop())
            if sources and not known[top]:
                known[top] = all(known.get(use.value) for use, _ in sources)
        return known[value]


def _is_slice_of(value: Value, insertion: tensor.SliceInsertion) -> bool:
    part = value.defined_by(tensor.ExtractSlice)
    if not part or part.source is not insertion.dest:
        return False
    return all(map(are_equal, chain(*part.window), chain(*insertion.window)))
