"""Operators whose effects reach outside the graph: state that outlives a call, and custom operators."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.tosa.constants import INDICES, as_indices
from pyopt.dialects.tosa.syntax import PLAIN_SYNTAX
from pyopt.dialects.tosa.types import NUMBERS
from pyopt.ir import Attribute, DenseElements, Symbol, Symbols, Type, Value
from pyopt.opdef import ATTRIBUTE, SYMBOL_NAME, TEXT, Op, TypeKind, operand, operands, output, outputs, prop
from pyopt.support.diagnostics import Invalid, require


class TypeOrValue(Directive):
    """`: tensor<2xi32>` or `= dense<1> : tensor<2xi32>`"""

    def parse(self, p: OpParser, draft: Draft) -> None:
        if p.one_of("=", ":") == "=":
            value = p.attribute()
            draft.set("initial_value", value)
            type = ir.type_of(value)
        else:
            type = p.type()
        if not isinstance(type, ir.RankedType):
            raise Invalid("expected a ranked type")
        draft.set("var_shape", as_indices(type.shape))
        draft.set("element_type", type.element)

    def print(self, p: OpPrinter, op: Variable) -> None:
        p.write(f"= {p(op.initial_value)}" if op.initial_value else f": {p(op.tensor_type)}")


class Variable(Op, name="tosa.variable", traits=(Symbol,)):
    """A tensor that keeps its value from one call to the next."""

    sym_name: str = prop(SYMBOL_NAME)
    var_shape: DenseElements = prop(INDICES)
    element_type: Type = prop(TypeKind(), key="type")
    initial_value: Attribute | None = prop(ATTRIBUTE, default=None)

    syntax = "$sym_name attr-dict custom<TypeOrValue>($var_shape, $element_type, $initial_value)"
    directives = (TypeOrValue,)

    @property
    def tensor_type(self) -> Type:
        sizes = self.var_shape.integers()
        return ir.TensorType(tuple(ir.DYNAMIC if size == -1 else size for size in sizes), self.element_type)

    def verify_signature(self) -> None:
        require(self.tensor_type.is_ranked, "expected a ranked type")


class VariableAccess(Op):
    variable: str = prop(SYMBOL_NAME, key="name")

    def verify_symbols(self, symbols: Symbols) -> None:
        found = symbols.lookup(self, self.variable)
        if not isinstance(found, Variable):
            raise Invalid(f"'{self.variable}' has not been declared by 'tosa.variable'")
        (value,), declared = (*self.operands, *self.results), found.tensor_type
        is_alike = value.element is declared.element and ir.have_compatible_shapes(value.type, declared)
        require(is_alike, "require the type of the variable, '{}', but got '{}'", declared, value.type)


class VariableRead(VariableAccess, name="tosa.variable_read"):
    """The value that a variable has now."""

    output1: Value = output(NUMBERS)

    syntax = "$variable attr-dict `:` type($output1)"


class VariableWrite(VariableAccess, name="tosa.variable_write"):
    """Gives a variable a new value."""

    input1: Value = operand(NUMBERS)

    syntax = "$variable attr-dict `,` $input1 `:` type($input1)"


class Custom(Op, name="tosa.custom"):
    """An operator that only some backend knows."""

    operator_name: str = prop(TEXT)
    domain_name: str = prop(TEXT)
    implementation_attrs: str = prop(TEXT)
    input_list: Sequence[Value] = operands(NUMBERS)
    output_list: Sequence[Value] = outputs(NUMBERS)

    syntax = PLAIN_SYNTAX
