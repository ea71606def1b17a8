"""Writes the results of the analysis into the IR, in the attributes that MLIR's tests read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from pyopt import ir
from pyopt.conversions.bufferize.analysis import Analysis
from pyopt.conversions.bufferize.escapes import returns_of
from pyopt.conversions.bufferize.program import Summary
from pyopt.conversions.bufferize.reasons import Reason
from pyopt.conversions.bufferize.summaries import ACCESS, ACCESSES, tensor_positions
from pyopt.conversions.bufferize.types import is_tensor
from pyopt.interfaces.functions import Function
from pyopt.ir import ArrayAttr, Attribute, Operation, StringAttr, Use, Value


def annotate_operands(analysis: Analysis) -> None:
    for op in analysis.timeline.models:
        marks = ["none"] * len(op.operands)
        for k, value in enumerate(op.operands):
            if is_tensor(value):
                marks[k] = "false" if Use(op, k) in analysis.copies else "true"
        if set(marks) - {"none"}:
            _set(op, "__inplace_operands_attr__", _strings(marks))


def annotate_function(function: Function, summary: Summary) -> None:
    names = {access: name for name, access in ACCESSES.items()}
    inputs, results = function.function_type.inputs, function.function_type.results
    dictionaries = [dict(each) for each in function.arg_attrs or [{}] * len(inputs)]
    for k in tensor_positions(inputs):
        dictionaries[k][ACCESS] = StringAttr(names[k in summary.read, k in summary.written])
    if any(dictionaries):
        function.arg_attrs = dictionaries
    if summary.equivalents:
        arguments = [ir.IntegerAttr(summary.equivalents.get(k, -1), ir.i64) for k in range(len(results))]
        _set(returns_of(function)[0], "__equivalent_func_args__", ArrayAttr(tuple(arguments)))


class ConflictMarks:
    """Gives each conflict a number, and marks the ops that take part in it."""

    def __init__(self) -> None:
        self._conflicts: Iterator[int] = count()
        self._read_only: Iterator[int] = count()

    def add(self, analysis: Analysis, reason: Reason) -> None:
        if reason.read_only:
            _mark_definition(reason.read_only, f"W_{next(self._read_only)}", "NOT-WRITABLE")
        elif reason.read and reason.write:
            name = f"C_{next(self._conflicts)}"
            _set(reason.write.owner, f"{name}[CONFL-WRITE: {reason.write.position}]", ir.UNIT)
            _set(reason.read.owner, f"{name}[READ: {reason.read.position}]", ir.UNIT)
            _mark_definition(analysis.flow.origin(reason.read.value), name, "DEF")


def _mark_definition(value: Value, name: str, role: str) -> None:
    assert value.owner
    _set(value.owner, f"{name}[{role}: {'result' if value.op else 'bbArg'} {value.index}]", ir.UNIT)


def annotate_alias_sets(analysis: Analysis, names: Mapping[Value, str]) -> None:
    def sets_of(values: Sequence[Value]) -> ArrayAttr:
        sets = [analysis.sets[value].members for value in values if is_tensor(value)]
        ordered = [sorted(members, key=analysis.timeline.defined_at, reverse=True) for members in sets]
        return ArrayAttr(tuple(_strings([names[member] for member in members]) for members in ordered))

    for op in analysis.timeline.models:
        if any(map(is_tensor, op.results)):
            _set(op, "__opresult_alias_set_attr__", sets_of(op.results))
        if any(is_tensor(each) for region in op.regions for block in region.blocks for each in block.arguments):
            regions = [ArrayAttr(tuple(sets_of(block.arguments) for block in region.blocks)) for region in op.regions]
            _set(op, "__bbarg_alias_set_attr__", ArrayAttr(tuple(regions)))


def _strings(texts: Sequence[str]) -> ArrayAttr:
    return ArrayAttr(tuple(map(StringAttr, texts)))


def _set(op: Operation, key: str, attribute: Attribute) -> None:
    op.attrs = {**op.attrs, key: attribute}
