"""Ops that evaluate an affine map."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyopt.dialects.affine.syntax import Application
from pyopt.dialects.affine.validity import KeepsDims, is_valid_dim, is_valid_symbol, require_input_count
from pyopt.folding.elementwise import filled_with
from pyopt.folding.poison import POISON
from pyopt.interfaces.safety import (
    divides_safely,
)
from pyopt.interfaces.speculation import KeepsSymbols, Speculatable
from pyopt.ir import (
    AffineConstant,
    AffineDim,
    AffineExpr,
    AffineMap,
    AffineSymbol,
    Value,
    affine_dims,
    affine_symbols,
    constant_int,
    index,
)
from pyopt.opdef import AFFINE_MAP, INDEX, FoldResult, NoMemoryEffect, Op, operands, output, prop
from pyopt.support.diagnostics import require


class MapEvaluation(Op, Speculatable, traits=(NoMemoryEffect, KeepsSymbols)):
    map: AffineMap = prop(AFFINE_MAP)
    map_operands: Sequence[Value] = operands(INDEX)
    result: Value = output(INDEX)

    syntax = "custom<Application>($map, $map_operands) attr-dict"
    directives = (Application,)

    def verify_signature(self) -> None:
        require_input_count(self.map, self.operands)
        require(self.map.results, "affine map expects at least one result")

    def known_results(self) -> list[AffineExpr]:
        """The map's results, with a number for each that constant operands settle."""
        inputs = affine_dims(self.map.dim_count) + affine_symbols(self.map.symbol_count)
        numbers = zip(inputs, map(constant_int, self.operands), strict=True)
        known: dict[AffineExpr, AffineExpr] = {name: AffineConstant(n) for name, n in numbers if n is not None}
        folded = [(expr, expr.replace(known)) for expr in self.map.results]
        return [new if isinstance(new, AffineConstant) else old for old, new in folded]

    def fold_to(self, choose: Callable[[Sequence[int]], int]) -> FoldResult:
        map = self.map.with_results(self.known_results())
        if map.constants:
            return filled_with(choose(map.constants), index)
        if map is self.map:
            return None
        self.map = map
        return self.result

    def is_speculatable(self) -> bool:
        return divides_safely(self.map.results)


class Apply(MapEvaluation, name="affine.apply", traits=(KeepsDims,)):
    """The one result of a map."""

    def verify_signature(self) -> None:
        super().verify_signature()
        require(len(self.map.results) == 1, "mapping must produce one value")

    def verify(self) -> None:
        symbols = self.operands[self.map.dim_count :]
        require(not any(map(is_only_a_dim, symbols)), "dimensional operand cannot be used as a symbol")

    def fold(self) -> FoldResult:
        match self.map.results[0]:
            case AffineDim(position):
                return self.operands[position]
            case AffineSymbol(position):
                return self.operands[self.map.dim_count + position]
        return POISON if self._divides_by_zero() else self.fold_to(min)

    def _divides_by_zero(self) -> bool:
        numbers = [number for number in map(constant_int, self.operands) if number is not None]
        if len(numbers) == len(self.operands):
            try:
                self.map.results[0].evaluate(numbers, numbers[self.map.dim_count :])
            except ZeroDivisionError:
                return True
        return False


class Min(MapEvaluation, name="affine.min"):
    """The least of a map's results."""

    def fold(self) -> FoldResult:
        return self.fold_to(min)


class Max(MapEvaluation, name="affine.max"):
    """The greatest of a map's results."""

    def fold(self) -> FoldResult:
        return self.fold_to(max)


def is_only_a_dim(value: Value) -> bool:
    return is_valid_dim(value) and not is_valid_symbol(value)
