"""IR as it is shown in a diff: a value keeps its name from pass to pass, so that only real changes stand out."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from itertools import count
from typing import Final
from zlib import crc32

from pyopt.asm import PrintOptions
from pyopt.asm.naming import Naming
from pyopt.asm.printer import Printer
from pyopt.ir import Operation, Region, Value
from pyopt.support.blob import Blob

_LARGEST_CONSTANT_SHOWN: Final = 16
_STEM = re.compile(r"%[^#:, ]+")


class Lister:
    """Lists one op again and again as passes change it. Any listing is a faithful one; only the names are chosen."""

    def __init__(self, options: PrintOptions) -> None:
        # Aliases get renumbered just as values do, so they are written out.
        self._options = PrintOptions(options.generic, options.debug_info, True, _LARGEST_CONSTANT_SHOWN)
        self._names: dict[Value, str] = {}
        self._listed: list[Value] = []
        self._operands: dict[Operation, tuple[Value, ...]] = {}
        self._checksums: dict[Blob, str] = {}

    def list_before(self, op: Operation, *, generic: bool) -> list[str]:
        self._listed, self._operands = [], {}
        return self.list_after(op, generic=generic)

    def list_after(self, op: Operation, *, generic: bool) -> list[str]:
        """New values take the names of those that they stand for in the last listing."""
        printer = _ChecksumPrinter(op, self._options._replace(generic=generic or self._options.generic))
        printer.checksums = self._checksums
        self._inherit_names(printer.naming)
        _Renaming(printer.naming, self._names).run(op)
        self._listed = list(printer.naming.values)
        self._operands = {each: tuple(each.operands) for each in op.walk()}
        printer.run(op)
        return b"".join(printer.holes.fill(printer.pages)).decode("utf-8", "replace").split("\n")[:-1]

    def _inherit_names(self, naming: Naming) -> None:
        gone = {value: self._names.pop(value) for value in self._listed if value not in naming.values}
        for user, old_operands in self._operands.items():
            for old, new in zip(old_operands, user.operands, strict=False):
                is_successor = old in gone and new in naming.values and new not in self._names
                if is_successor and _family(gone[old]) == _family(naming.values[new]):
                    self._names[new] = gone.pop(old)
        originals: defaultdict[Hashable, deque[str]] = defaultdict(deque)
        for value, name in gone.items():
            originals[_lineage(value, name)].append(name)
        for value, name in naming.values.items():
            if value not in self._names and (names := originals.get(_lineage(value, name))):
                self._names[value] = names.popleft()


def _family(name: str) -> str:
    """What a name says about its value: nothing for `%7` and `%arg2`, but `%c0` is a zero."""
    return re.sub(r"(^%(arg)?|_)[0-9]+$", "", name.partition("#")[0])


def _lineage(value: Value, name: str) -> Hashable:
    """What a copy of a value shares with it."""
    return value.loc, value.index, value.op and value.op.name, _family(name)


class _Renaming:
    """Gives each value the name that it had, if no other value in sight has that one."""

    def __init__(self, naming: Naming, names: dict[Value, str]) -> None:
        self._naming = naming
        self._names = names
        self._held = {names[value] for value in naming.values if value in names}
        self._is_first = not self._held
        numbers = [int(name[1:]) for name in self._held if name[1:].isdigit()]
        self._fresh = count(max(numbers, default=-1) + 1)
        self._in_sight: dict[str, None] = {}

    def run(self, root: Operation) -> None:
        self._rename([list(root.results)] if root.results else [])
        pending = [(region, len(self._in_sight)) for region in reversed(root.regions)]
        while pending:
            region, visible = pending.pop()
            while len(self._in_sight) > visible:
                self._in_sight.popitem()
            self._rename(list(self._groups(region)))
            inner = [each for block in region.blocks for op in block for each in op.regions]
            pending += [(each, len(self._in_sight)) for each in reversed(inner)]
        for op, declared in self._naming.result_lists.items():
            stems = iter(dict.fromkeys(self._names[result] for result in op.results))
            self._naming.result_lists[op] = ", ".join(_STEM.sub(next(stems), each) for each in declared.split(", "))

    def _groups(self, region: Region) -> Iterator[list[Value]]:
        """The values that share each name: `%0#0` and `%0#1` do."""
        for block in region.blocks:
            groups = defaultdict(list)
            for value in (*block.arguments, *(result for op in block for result in op.results)):
                groups[self._usual_name(value)].append(value)
            yield from groups.values()

    def _usual_name(self, value: Value) -> str:
        return self._naming.values[value].partition("#")[0]

    def _rename(self, groups: list[list[Value]]) -> None:
        for group in sorted(groups, key=lambda group: group[0] not in self._names):
            name = self._choose(group[0])
            self._in_sight[name] = None
            for value in group:
                self._names[value] = name
                self._naming.values[value] = name + "".join(self._naming.values[value].partition("#")[1:])

    def _choose(self, value: Value) -> str:
        if (name := self._names.get(value)) and name not in self._in_sight:
            return name
        name = usual = self._usual_name(value)
        is_number = usual[1:].isdigit()
        if self._is_first or not (name in self._in_sight or is_number or (value.op and name in self._held)):
            return name
        stem = "%" if is_number else "%arg" if not _family(usual) else f"{_family(usual)}_"
        while (name := f"{stem}{next(self._fresh)}") in self._held or name in self._in_sight:
            pass
        return name


class _ChecksumPrinter(Printer):
    """A large constant shows only as a checksum, which is enough to see that it changed."""

    checksums: dict[Blob, str]

    def hex(self, blob: Blob) -> str:
        if blob not in self.checksums:
            checksum = 0
            for digits in blob.hex_chunks():
                checksum = crc32(digits, checksum)
            self.checksums[blob] = f"... {len(blob):,} bytes, crc {checksum:08x}"
        return self.checksums[blob]
