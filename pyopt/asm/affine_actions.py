"""The actions of `affine.lark`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyopt import ir
from pyopt.asm.literals import parse_integer
from pyopt.asm.tokens import Token
from pyopt.ir import AffineExpr, Attribute
from pyopt.support.diagnostics import require
from pyopt.support.integers import fits_int64

Binder = Callable[[Token, bool], AffineExpr]
"""Says what a name stands for. The flag is set where it was written `symbol(...)`."""

UnboundExpr = Callable[[Binder], AffineExpr]
UnboundConstraint = tuple[UnboundExpr, bool]


class AffineActions:
    def affine_inputs(self, children: list[Any]) -> tuple[int, int, Binder]:
        dims, symbols = children[0], children[1] or ()
        inputs = dict(zip(dims + symbols, ir.affine_dims(len(dims)) + ir.affine_symbols(len(symbols)), strict=True))
        require(len(inputs) == len(dims + symbols), "redefinition of identifier")

        def bind(name: Token, is_symbol: bool) -> AffineExpr:
            require(name.value in inputs, "use of undeclared identifier '{}'", name.value)
            return inputs[name.value]

        return len(dims), len(symbols), bind

    def affine_map(self, children: list[Any]) -> Attribute:
        (dim_count, symbol_count, bind), *results = children
        return ir.AffineMap.of(dim_count, [result(bind) for result in results], symbol_count)

    def affine_set(self, children: list[Any]) -> Attribute:
        (dim_count, symbol_count, bind), *constraints = children
        bound = tuple((expr(bind), is_equality) for expr, is_equality in constraints)
        return ir.IntegerSet(dim_count, symbol_count, bound or ((ir.AffineConstant(0), True),))

    def at_least(self, sides: list[UnboundExpr]) -> UnboundConstraint:
        return self.affine_subtract(sides), False

    def at_most(self, sides: list[UnboundExpr]) -> UnboundConstraint:
        return self.affine_subtract(sides[::-1]), False

    def equal(self, sides: list[UnboundExpr]) -> UnboundConstraint:
        return self.affine_subtract(sides), True

    def affine_add(self, terms: list[UnboundExpr]) -> UnboundExpr:
        return lambda bind: terms[0](bind) + terms[1](bind)

    def affine_subtract(self, terms: list[UnboundExpr]) -> UnboundExpr:
        return lambda bind: terms[0](bind) - terms[1](bind)

    def affine_scale(self, children: list[Any]) -> UnboundExpr:
        def bound(bind: Binder) -> AffineExpr:
            left, operator, right = children[0](bind), children[1], children[2](bind)
            is_affine = right.is_symbolic or (operator == "*" and left.is_symbolic)
            require(is_affine, "non-affine expression: '{}' needs a constant or symbolic operand", operator)
            return ir.combine(operator, left, right)

        return bound

    def affine_negate(self, children: list[UnboundExpr]) -> UnboundExpr:
        return lambda bind: -children[0](bind)

    def affine_constant(self, children: list[Token]) -> UnboundExpr:
        value = parse_integer(children[0].value)
        require(fits_int64(value), "constant too large for index")
        return lambda bind: ir.AffineConstant(value)

    def affine_name(self, children: list[Token]) -> UnboundExpr:
        return lambda bind: bind(children[0], False)

    def affine_symbol(self, children: list[Token]) -> UnboundExpr:
        return lambda bind: bind(children[0], True)
