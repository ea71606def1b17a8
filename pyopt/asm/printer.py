"""Writes a file with the same bytes as mlir-opt."""

from __future__ import annotations

from collections.abc import Iterator

from pyopt import ir
from pyopt.asm.aliases import Chunk
from pyopt.asm.format import syntax_of
from pyopt.asm.op_printer import OpPrinter, RegionToPrint
from pyopt.asm.options import PrintOptions
from pyopt.asm.resources import Sections, spell_sections
from pyopt.ir import Block, Operation, UnregisteredOp
from pyopt.opdef import Op, Terminator
from pyopt.support.strings import quote

_Steps = Iterator[RegionToPrint]


def print_file(root: Operation, options: PrintOptions, resources: Sections | None = None) -> Iterator[Chunk]:
    """The text of an op, with its aliases and resources. Large constants come as views of the input."""
    printer = Printer(root, options)
    printer.run(root)
    body = "".join(printer.pieces)
    if options.local_scope:
        return printer.holes.fill(body)
    without_locations = (
        "".join([piece for piece in printer.pieces if not piece.startswith(" loc(")]) if options.debug_info else body
    )
    before, after = printer.alias_definitions(without_locations + "".join(printer.unused_aliases))
    sections = spell_sections(printer.used_resources, resources or {}, printer, options.elide_resources_above)
    return printer.holes.fill(f"{before}{body}{after}{sections}\n")


class Printer(OpPrinter):
    def run(self, root: Operation) -> None:
        """Each op and region is a generator, suspended while a region inside it prints. So nothing recurses."""
        active = [self._op(root, "builtin")]
        while active:
            if nested := next(active[-1], None):
                active.append(self._region(nested))
            else:
                active.pop()

    def _op(self, op: Operation, default_dialect: str) -> _Steps:
        location = self.location(op.loc.location) if self.options.debug_info else None
        results = op.results
        declared = (
            "" if not results else f"{self.value(results[0]) if len(results) == 1 else self.naming.result_lists[op]} = "
        )
        if isinstance(op, Op) and op.syntax is not None and not self.options.generic:
            dialect, _, rest = op.name.partition(".")
            self.write(f"{self.indent}{declared}{rest if dialect == default_dialect and '.' not in rest else op.name}")
            yield from syntax_of(type(op)).print(self, op) or ()
        else:
            self.write(f"{self.indent}{declared}{quote(op.name)}({self.values(op.operands)})")
            yield from self._generic_form(op)
        self.write(f" loc({location})\n" if location else "\n")

    def _generic_form(self, op: Operation) -> _Steps:
        if op.successors:
            self.write(f"[{', '.join(map(self.label, op.successors))}]")
        # Aliases are numbered as mlir-opt meets them: in regions, then types, then attributes by name.
        properties_slot = len(self.pieces)
        self.write("")
        for k, region in enumerate(op.regions):
            self.write(", " if k else " (")
            yield RegionToPrint(region, empty_block=True)
        signature = self.signature(op.operands, op.results)
        attrs = op.generic_attrs() if isinstance(op, Op) else op.attrs
        if isinstance(op, UnregisteredOp) and op.properties:
            self.pieces[properties_slot] = f" <{self._without_new_aliases(op.properties)}>"
        elif op.props:
            self.dictionary({**op.props, **attrs} if attrs else {})
            self.pieces[properties_slot] = f" <{ir.spell_dictionary(sorted(op.props.items()), self)}>"
        self.write(f"{')' * bool(op.regions)}{self.dictionary(attrs)} : {signature}")

    def _region(self, request: RegionToPrint) -> _Steps:
        region, outer = request.region, self.indent
        default_dialect = region.parent.default_dialect if isinstance(region.parent, Op) else ""
        predecessors = region.predecessors() if len(region.blocks) > 1 else {}
        self.write("{\n")
        self.indent = outer + "  "
        for k, block in enumerate(region.blocks):
            if k or (request.arguments and block.arguments) or (request.empty_block and not block.first):
                self.write(
                    f"{outer}{self._header(block)}{self._predecessor_comment(predecessors[block]) if k else ''}\n"
                )
            for op in block:
                if op.next or k or request.terminators or not op.has(Terminator):
                    yield from self._op(op, default_dialect)
        self.indent = outer
        self.write(f"{outer}}}")

    def _header(self, block: Block) -> str:
        arguments = f"({', '.join(map(self.argument, block.arguments))})" if block.arguments else ""
        return f"{self.label(block)}{arguments}:"

    def _predecessor_comment(self, predecessors: list[Block]) -> str:
        labels = ", ".join(map(self.label, predecessors))
        count = len(predecessors)
        return "  // " + (
            "no predecessors" if count == 0 else f"pred: {labels}" if count == 1 else f"{count} preds: {labels}"
        )
