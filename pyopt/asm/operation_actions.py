"""The actions of `operations.lark`."""

from __future__ import annotations

from typing import Any

from pyopt import ir
from pyopt.asm.resources import Entry
from pyopt.asm.scopes import Argument, ParsedOp, Scope
from pyopt.asm.tokens import value_of
from pyopt.ir import Region
from pyopt.support.diagnostics import PyoptError, counted


class OperationActions:
    def close_scope(self, children: list[Scope]) -> Region:
        return children[0].close()

    def add_op(self, children: list[Any]) -> Any:
        children[0].add_op(children[1])
        return children[0]

    def add_block(self, children: list[Any]) -> Any:
        scope, label, *arguments = children
        scope.add_block((label.value, label.position), arguments)
        return scope

    def block_argument(self, children: list[Any]) -> Argument:
        name, type, location = children
        return Argument((name.value, name.position), type.value, location and location.value(None))

    def generic_op(self, children: list[Any]) -> ParsedOp:
        name, operands, successors, properties, regions, attributes, type, location = children
        op: ParsedOp = name.value
        signature = type.value
        if not isinstance(signature, ir.FunctionType):
            raise _error(op, "expected a function type after ':'")
        if len(operands) != len(signature.inputs):
            raise _error(op, f"expected {counted(len(operands), 'operand type')} but had {len(signature.inputs)}")
        op.operands, op.operand_types, op.result_types = operands, signature.inputs, signature.results
        op.successors, op.regions = successors, regions
        properties = value_of(properties)
        if attributes:
            op.take_attributes(attributes.value)
        if op.definition is None:
            op.properties = properties
        elif isinstance(properties, ir.DictionaryAttr | None):
            op.take_properties(properties.mapping if properties else ir.NO_ATTRIBUTES)
        else:
            raise _error(op, "expected a dictionary of properties")
        if location:
            location.value(op.loc)
        return op

    def resource(self, children: list[Any]) -> Entry:
        key, value = children
        return Entry(key.value, key.position, value if isinstance(value, str) else value.value)

    def keyed(self, children: list[Any]) -> Entry:
        return Entry(children[0].value, children[0].position, entries=children[1:])

    def add_resources(self, children: list[Any]) -> Any:
        children[0].sections += children[1:]
        return children[0]


def _error(op: ParsedOp, message: str) -> PyoptError:
    return PyoptError(ir.diagnose(op.loc, message))
