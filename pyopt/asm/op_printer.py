"""What the printer of an op's custom syntax works with."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pyopt import ir
from pyopt.asm.aliases import FileSpeller
from pyopt.asm.naming import Naming
from pyopt.asm.options import PrintOptions
from pyopt.ir import AffineExpr, Attributes, Block, BlockArgument, Operation, Region, Type, Value
from pyopt.opdef import SEGMENT_SIZES, Op


class RegionToPrint(NamedTuple):
    """A custom printer yields one of these where a region stands."""

    region: Region
    arguments: bool = True
    terminators: bool = True
    empty_block: bool = False


class OpPrinter(FileSpeller):
    """Call it to spell a type or attribute. Its methods return text, and `write` puts that out."""

    def __init__(self, root: Operation, options: PrintOptions) -> None:
        super().__init__(options)
        self.naming = Naming(root, generic=options.generic)
        self.names = self.naming.values
        self._pieces: list[str] = []
        self.write = self._pieces.append
        self.indent = ""
        self._without_new_aliases = FileSpeller(options, self)
        """For the places where mlir-opt does not look for aliases."""
        self.unused_aliases: list[str] = []
        """mlir-opt defines an alias for the location of an argument, and then writes the location out."""

    @property
    def newline(self) -> str:
        """A line break, and the indentation of the current op."""
        return f"\n{self.indent}"

    def value(self, value: Value) -> str:
        return self.names[value]

    def values(self, values: Iterable[Value]) -> str:
        names = []
        for value in values:
            names.append(self.names[value])
        return ", ".join(names)

    def label(self, block: Block) -> str:
        return self.naming.blocks[block]

    def types(self, values: Iterable[Value]) -> str:
        texts = []
        for value in values:
            texts.append(self.texts[value.type])
        return ", ".join(texts)

    def arrow_types(self, types: Sequence[Type]) -> str:
        """` -> type`, or nothing if there are none."""
        return f" -> {ir.spell_results(types, self)}" if types else ""

    def signature(self, inputs: Sequence[Value], results: Sequence[Value]) -> str:
        if len(results) == 1 and not isinstance(results[0].type, ir.FunctionType):
            return f"({self.types(inputs)}) -> {self.texts[results[0].type]}"
        return f"({self.types(inputs)}) -> ({self.types(results)})"

    def dictionary(self, attributes: Attributes) -> str:
        """` {...}`, or nothing if there are none."""
        return f" {ir.spell_dictionary(sorted(attributes.items()), self)}" if attributes else ""

    def attr_dict(self, op: Op, elided: Collection[str] = (), *, keyword: bool = False) -> str:
        """The attributes and properties, less those with these keys and those that have their default."""
        fields, shown = op.schema.props, {}
        for key, value in op.props.items():
            if key not in elided and key != SEGMENT_SIZES and value is not fields[key].default_attribute:
                shown[key] = value
        if op.attrs:
            shown |= {key: value for key, value in op.attrs.items() if key not in elided}
        return f"{' attributes' if keyword else ''}{self.dictionary(shown)}" if shown else ""

    def argument(
        self, argument: BlockArgument, attributes: Attributes = ir.NO_ATTRIBUTES, *, typed: bool = True
    ) -> str:
        text = f"{self.names[argument]}: {self.texts[argument.type]}" if typed else self.names[argument]
        if attributes:
            text += f" {ir.spell_dictionary(sorted(attributes.items()), self._without_new_aliases)}"
        if self.options.debug_info:
            location = argument.loc.location
            self.unused_aliases.append(self(location))
            text += f" {location.spell(self)}"
        return text

    def subscripts(self, exprs: Iterable[AffineExpr], dims: Sequence[Value], symbols: Sequence[Value]) -> str:
        """Affine expressions with values for their inputs: `%i + 1, symbol(%n)`."""

        def name(input: AffineExpr) -> str:
            if isinstance(input, ir.AffineDim):
                return self.value(dims[input.position])
            assert isinstance(input, ir.AffineSymbol)
            return f"symbol({self.value(symbols[input.position])})"

        return ", ".join(expr.spell(name) for expr in exprs)

    def region(self, region: Region, *, arguments: bool = True, terminators: bool = True) -> RegionToPrint:
        """To be yielded. Leave out the entry block's arguments if the op's own syntax has named them."""
        return RegionToPrint(region, arguments, terminators)
