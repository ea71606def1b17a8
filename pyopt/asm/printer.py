"""Writes a file with the same bytes as mlir-opt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from pyopt import ir
from pyopt.asm.aliases import Alias, Chunk
from pyopt.asm.directives import Directive
from pyopt.asm.format import syntax_of
from pyopt.asm.op_printer import OpPrinter, RegionToPrint
from pyopt.asm.options import PrintOptions
from pyopt.asm.resources import Sections, spell_sections
from pyopt.ir import Attributes, Block, Operation, UnregisteredOp
from pyopt.opdef import IsolatedFromAbove, Op, Terminator
from pyopt.support.memo import Memo
from pyopt.support.strings import quote

_Steps = Iterator[RegionToPrint]
_PIECES_PER_PAGE = 10_000
_quoted = cache(quote)


def print_file(root: Operation, options: PrintOptions, resources: Sections | None = None) -> Iterator[Chunk]:
    """The text of an op, with its aliases and resources. Large constants come as views of the input."""
    printer = Printer(root, options)
    printer.run(root)
    if options.local_scope:
        return printer.holes.fill(printer.pages)
    before, after = printer.alias_definitions([*printer.pages_without_locations, *printer.unused_aliases])
    sections = spell_sections(printer.used_resources, resources or {}, printer, options.elide_resources_above)
    return printer.holes.fill([before, *printer.pages, f"{after}{sections}\n"])


def spell_op(
    op: Operation, options: PrintOptions | None = None, *, local_scope: bool = False, skip_regions: bool = False
) -> str:
    """One op, with the names that its values have in the whole program, or with `local_scope` in their function."""
    around = [op, *op.ancestors()]
    scope = next((each for each in around if local_scope and each.has(IsolatedFromAbove)), around[-1])
    options = (options or PrintOptions())._replace(local_scope=True)
    printer = (_OutlinePrinter if skip_regions else Printer)(scope, options)
    printer.run(op)
    return b"".join(printer.holes.fill(printer.pages)).decode().removesuffix("\n")


class Printer(OpPrinter):
    def __init__(self, root: Operation, options: PrintOptions) -> None:
        super().__init__(root, options)
        self.pages: list[str] = []
        """The text so far. Joined, it takes a fraction of the memory of its pieces."""
        self.pages_without_locations: list[str] = [] if options.debug_info else self.pages
        self._syntaxes = Memo(self._syntax)

    def run(self, root: Operation) -> None:
        """Each region is a generator, suspended while a region inside it prints. So nothing recurses."""
        active = [self._ops([root], "builtin")]
        while active:
            if nested := next(active[-1], None):
                active.append(self._region(nested))
            else:
                active.pop()
        self._turn_page()

    def _turn_page(self) -> None:
        self.pages.append("".join(self._pieces))
        if self.options.debug_info:
            self.pages_without_locations.append(
                "".join([each for each in self._pieces if not each.startswith(" loc(")])
            )
        self._pieces.clear()

    def _syntax(self, kind: type[Operation]) -> Directive | None:
        return (
            syntax_of(kind) if issubclass(kind, Op) and kind.syntax is not None and not self.options.generic else None
        )

    def _ops(self, ops: Iterable[Operation], default_dialect: str) -> _Steps:
        write, indent, has_locations = self.write, self.indent, self.options.debug_info
        for op in ops:
            end = f" loc({self.location(op.loc.location)})\n" if has_locations else "\n"
            start = indent
            if results := op.results:
                start = f"{indent}{self.names[results[0]] if len(results) == 1 else self.naming.result_lists[op]} = "
            if syntax := self._syntaxes[type(op)]:
                write(start + (_without_dialect(op.name, default_dialect) if default_dialect else op.name))
                if regions := syntax.print(self, op):
                    yield from regions
            else:
                write(f"{start}{_quoted(op.name)}({self.values(op.operands)})")
                yield from self._generic_form(op)
            write(end)
            if len(self._pieces) > _PIECES_PER_PAGE:
                self._turn_page()

    def _generic_form(self, op: Operation) -> _Steps:
        if op.successors:
            self.write(f"[{', '.join(map(self.label, op.successors))}]")
        # Aliases are numbered as mlir-opt meets them: in regions, then types, then attributes by name.
        if op.regions:
            later = Alias("")
            self.write(self.holes.hole(later))
            for k, region in enumerate(op.regions):
                self.write(", " if k else " (")
                yield RegionToPrint(region, empty_block=True)
        signature = self.signature(op.operands, op.results)
        attrs = op.generic_attrs() if isinstance(op, Op) else op.attrs
        properties = self._properties(op, attrs)
        if op.regions:
            later.text, properties = properties, ")"
        self.write(f"{properties}{self.dictionary(attrs) if attrs else ''} : {signature}")

    def _properties(self, op: Operation, attrs: Attributes) -> str:
        if isinstance(op, UnregisteredOp) and op.properties:
            return f" <{self._without_new_aliases(op.properties)}>"
        if op.props and attrs:
            self.dictionary({**op.props, **attrs})
        return f" <{ir.spell_dictionary(sorted(op.props.items()), self)}>" if op.props else ""

    def _region(self, request: RegionToPrint) -> _Steps:
        region, outer = request.region, self.indent
        default_dialect = region.parent.default_dialect if isinstance(region.parent, Op) else ""
        self.write("{\n")
        self.indent = self.holes.indented(outer)
        for k, block in enumerate(region.blocks):
            if k or (request.arguments and block.arguments) or (request.empty_block and not block.first):
                self.write(f"{outer}{self._header(block)}{self._predecessor_comment(block) if k else ''}\n")
            hides_last = not (k or request.terminators) and block.last and block.last.has(Terminator)
            yield from self._ops(list(block)[:-1] if hides_last else block, default_dialect)
        self.indent = outer
        self.write(f"{outer}}}")

    def _header(self, block: Block) -> str:
        arguments = f"({', '.join(map(self.argument, block.arguments))})" if block.arguments else ""
        return f"{self.label(block)}{arguments}:"

    def _predecessor_comment(self, block: Block) -> str:
        in_order = sorted(map(self.label, block.predecessors), key=lambda label: (len(label), label))
        labels, count = ", ".join(in_order), len(in_order)
        return "  // " + (
            "no predecessors" if count == 0 else f"pred: {labels}" if count == 1 else f"{count} preds: {labels}"
        )


class _OutlinePrinter(Printer):
    def _region(self, request: RegionToPrint) -> _Steps:
        self.write("{...}")
        yield from ()


@cache
def _without_dialect(name: str, default_dialect: str) -> str:
    dialect, _, rest = name.partition(".")
    return rest if dialect == default_dialect and "." not in rest else name
