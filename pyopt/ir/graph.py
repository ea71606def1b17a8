"""Values, operations, blocks and regions. Nothing here recurses, so regions may nest to any depth."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import ClassVar, NamedTuple, Self, TypeVar

from pyopt import registry
from pyopt.ir.attributes import NO_ATTRIBUTES, Attributes
from pyopt.ir.base import Attribute, Shape, Type
from pyopt.ir.locations import UNKNOWN, Origin, diagnose
from pyopt.support.diagnostics import PyoptError

OpT = TypeVar("OpT", bound="Operation")

_ORDER_GAP = 1 << 32
_USERS = attrgetter("users")


class Use(NamedTuple):
    """One operand of one op."""

    owner: Operation
    position: int

    @property
    def value(self) -> Value:
        return self.owner.operands[self.position]


class Edge(NamedTuple):
    """One successor of one terminator."""

    branch: Operation
    position: int


class Value:
    """The result of an op or the argument of a block."""

    __slots__ = ("index", "op", "type", "users")

    def __init__(self, type: Type, op: Operation | None = None, index: int = 0) -> None:
        self.type = type
        self.op = op
        """The op that defines this value; None for a block argument."""
        self.index = index
        self.users: dict[Operation, int | set[int]] = {}
        """The ops that use the value, oldest first, and where. Most use it once, and so need no set."""

    @property
    def block(self) -> Block | None:
        return self.op.block if self.op else None

    @property
    def owner(self) -> Operation | None:
        """The op that has this value as a result, or as an argument of one of its blocks."""
        return self.op or (self.block.parent if self.block else None)

    @property
    def loc(self) -> Origin:
        return self.op.loc if self.op else UNKNOWN

    @property
    def element(self) -> Type:
        return self.type.element

    @property
    def shape(self) -> Shape:
        return self.type.shape

    @property
    def rank(self) -> int:
        return len(self.type.shape)

    @property
    def constant(self) -> Attribute | None:
        """What this value is, if a constant op defines it."""
        return self.op.constant if self.op else None

    @property
    def has_one_use(self) -> bool:
        return len(self.users) == 1 and isinstance(next(iter(self.users.values())), int)

    def defined_by(self, kind: type[OpT]) -> OpT | None:
        return self.op if isinstance(self.op, kind) else None

    def uses(self) -> list[Use]:
        return [Use(user, position) for user in self.users for position in self.positions_in(user)]

    def positions_in(self, user: Operation) -> Sequence[int]:
        """Which operands of the op are this value."""
        where = self.users.get(user, ())
        return (where,) if isinstance(where, int) else sorted(where)

    def replace_uses(self, new: Value, within: Iterable[Operation] | None = None) -> None:
        """Make all users, or only those given, use `new` instead."""
        for user in list(self.users if within is None else within):
            positions = self.positions_in(user)
            del self.users[user]
            for position in positions:
                user.operands[position] = new
                new._add_use(user, position)

    def _add_use(self, user: Operation, position: int) -> None:
        where = self.users.setdefault(user, position)
        if isinstance(where, set):
            where.add(position)
        elif where != position:
            self.users[user] = {where, position}

    def _drop_use(self, user: Operation, position: int) -> None:
        where = self.users[user]
        if isinstance(where, int):
            del self.users[user]
        else:
            where.remove(position)
            if len(where) == 1:
                self.users[user] = where.pop()

    def __repr__(self) -> str:
        return f"<{f'result {self.index} of {self.op.name}' if self.op else f'argument {self.index}'}: {self.type}>"


class BlockArgument(Value):
    __slots__ = ("block", "loc")
    block: Block
    loc: Origin

    def __init__(self, type: Type, block: Block, index: int, loc: Origin) -> None:
        self.type, self.op, self.index, self.users = type, None, index, {}
        self.block, self.loc = block, loc


class Trait:
    """A fact about every op of a class. Traits are used as classes, and never instantiated."""

    @classmethod
    def verify_signature(cls, op: Operation) -> None:
        """Raise `Invalid` if the op's types or properties contradict the trait."""

    @classmethod
    def verify(cls, op: Operation) -> None:
        """Raise `Invalid` if the op's regions or surroundings contradict the trait."""


class Operation:
    """An op, whatever its dialect. `props` and `attrs` may be shared: replace them, never change them."""

    __slots__ = (
        "_order",
        "attrs",
        "block",
        "loc",
        "next",
        "operands",
        "previous",
        "props",
        "regions",
        "results",
        "successors",
    )

    name: str
    traits: ClassVar[frozenset[type[Trait]]] = frozenset()

    operands: list[Value]
    """Change them with `set_operand` or `set_operands`, which keep the uses right. Copy them to remember them."""
    results: tuple[Value, ...]
    props: Attributes
    """The attributes that the op's definition declares."""
    attrs: Attributes
    """Any other attributes. Passes may drop them."""
    regions: tuple[Region, ...]
    successors: tuple[Block, ...]
    """Change them with `set_successors`, which keeps the predecessors right."""
    loc: Origin
    block: Block | None
    previous: Operation | None
    next: Operation | None
    _order: int

    @classmethod
    def create(
        cls,
        operands: Iterable[Value] = (),
        result_types: Iterable[Type] = (),
        props: Attributes = NO_ATTRIBUTES,
        *,
        attrs: Attributes = NO_ATTRIBUTES,
        regions: Iterable[Region] = (),
        successors: Iterable[Block] = (),
        loc: Origin = UNKNOWN,
    ) -> Self:
        """Make an op from its parts, as generic syntax does."""
        op = cls.__new__(cls)
        op._assemble([*operands], props, attrs, tuple(regions), tuple(successors), loc)
        op.set_result_types(result_types)
        return op

    def _assemble(
        self,
        operands: list[Value],
        props: Attributes,
        attrs: Attributes,
        regions: tuple[Region, ...],
        successors: tuple[Block, ...],
        loc: Origin,
    ) -> None:
        self.operands = operands
        self.results = ()
        self.props = props
        self.attrs = attrs
        self.regions = regions
        self.successors = successors
        self.loc = loc
        self.block = self.previous = self.next = None
        position = 0
        for operand in operands:  # The hottest loop in pyopt, so it calls nothing in the usual case.
            if self in operand.users:
                operand._add_use(self, position)
            else:
                operand.users[self] = position
            position += 1  # noqa: SIM113
        for region in regions:
            region.parent = self
        for successor in successors:
            successor._branches[self] = None

    def set_result_types(self, types: Iterable[Type]) -> None:
        """Give the op new results. The old ones must be unused."""
        results: list[Value] = []
        for type in types:
            results.append(Value(type, self, len(results)))
        self.results = tuple(results)

    def copy(self, operands: Iterable[Value], result_types: Iterable[Type], regions: Iterable[Region] = ()) -> Self:
        """An op of the same kind, with the same attributes, successors and location."""
        return self.create(
            operands,
            result_types,
            self.props,
            attrs=self.attrs,
            regions=regions,
            successors=self.successors,
            loc=self.loc,
        )

    @classmethod
    def has(cls, trait: type[Trait]) -> bool:
        return trait in cls.traits

    @classmethod
    def dialect_name(cls) -> str:
        """Of all ops of this class; empty if they are unregistered."""
        return "" if cls is UnregisteredOp else cls.name.partition(".")[0]

    @property
    def dialect(self) -> str:
        return self.name.partition(".")[0]

    @property
    def constant(self) -> Attribute | None:
        """The value of a constant op; None for any other."""
        return None

    @property
    def is_used(self) -> bool:
        results = self.results
        return bool(results[0].users) if len(results) == 1 else any(map(_USERS, results))

    @property
    def parent(self) -> Operation | None:
        return self.block.region.parent if self.block and self.block.region else None

    def ancestors(self) -> Iterator[Operation]:
        """The ops around this one, innermost first."""
        op = self.parent
        while op:
            yield op
            op = op.parent

    def enclosing(self, kind: type[OpT]) -> OpT | None:
        return next((op for op in self.ancestors() if isinstance(op, kind)), None)

    def encloses(self, other: Operation | Value) -> bool:
        """Whether an op, or the definition of a value, lies inside this op's regions."""
        op = other.block.parent if other.block else None
        return op is not None and (op is self or self in op.ancestors())

    def children(self) -> list[Operation]:
        found = []
        for region in self.regions:
            for block in region.blocks:
                op = block.first
                while op:
                    found.append(op)
                    op = op.next
        return found

    def walk(self, *, post_order: bool = False) -> list[Operation]:
        """This op and all inside it, as they are now: the caller may change the IR while it loops."""
        return _backwards(self)[::-1] if post_order else _forwards(self)

    def find(self, kind: type[OpT]) -> list[OpT]:
        return [op for op in self.walk() if isinstance(op, kind)]

    def is_before(self, other: Operation) -> bool:
        """Whether this op comes before another of the same block, in amortised constant time."""
        assert self.block
        if not self.block._is_numbered:
            self.block._number_ops()
        return self._order < other._order

    def set_operands(self, operands: Iterable[Value]) -> None:
        operands = [*operands]
        for old in self.operands:
            old.users.pop(self, None)
        self.operands = operands
        for position, new in enumerate(operands):
            new._add_use(self, position)

    def set_operand(self, position: int, value: Value) -> None:
        """In constant time, however many operands the op has."""
        self.operands[position]._drop_use(self, position)
        self.operands[position] = value
        value._add_use(self, position)

    def set_successors(self, successors: Iterable[Block]) -> None:
        successors = tuple(successors)
        for old in self.successors:
            old._branches.pop(self, None)
        self.successors = successors
        for new in successors:
            new._branches[self] = None

    def detach(self) -> Self:
        """Take the op out of its block. It keeps its operands, and may be inserted elsewhere."""
        if block := self.block:
            block._link(self.previous, self.next)
            self.block = self.previous = self.next = None
        return self

    def erase(self) -> None:
        """Remove the op for good. Afterwards it, and every op inside it, has no block."""
        for op in self.walk() if self.regions else (self,):
            op.detach()
            for operand in op.operands:
                operand.users.pop(op, None)
            op.operands = []
            if op.successors:
                op.set_successors(())

    def error(self, message: str) -> PyoptError:
        return PyoptError(diagnose(self.loc, f"'{self.name}' op {message}"))

    def __repr__(self) -> str:
        text: str = registry.load("pyopt.preview:preview")(self)
        return text


class UnregisteredOp(Operation):
    """An op of a dialect that pyopt does not know. Passes assume the worst of it."""

    __slots__ = ("name", "properties")
    properties: Attribute | None
    """What stood between `<` and `>`, which need not be a dictionary."""

    def copy(self, operands: Iterable[Value], result_types: Iterable[Type], regions: Iterable[Region] = ()) -> Self:
        op = super().copy(operands, result_types, regions)
        op.name, op.properties = self.name, self.properties
        return op


class Block:
    """Ops in a doubly linked list."""

    __slots__ = ("_branches", "_is_numbered", "arguments", "first", "last", "region")

    def __init__(self, argument_types: Iterable[Type] = (), loc: Origin = UNKNOWN) -> None:
        self.arguments: list[BlockArgument] = []
        self.region: Region | None = None
        self.first: Operation | None = None
        self.last: Operation | None = None
        self._is_numbered = False
        self._branches: dict[Operation, None] = {}
        for type in argument_types:
            self.add_argument(type, loc)

    @property
    def parent(self) -> Operation | None:
        return self.region.parent if self.region else None

    @property
    def argument_types(self) -> tuple[Type, ...]:
        return types_of(self.arguments)

    @property
    def terminator(self) -> Operation:
        """The last op, which a verified block of a region with terminators always has."""
        assert self.last
        return self.last

    @property
    def successors(self) -> tuple[Block, ...]:
        return self.last.successors if self.last else ()

    @property
    def incoming(self) -> list[Edge]:
        """Every edge that leads here, oldest branch first."""
        return [
            Edge(branch, k)
            for branch in self._branches
            if branch.block
            for k, successor in enumerate(branch.successors)
            if successor is self
        ]

    @property
    def predecessors(self) -> list[Block]:
        """The source of each incoming edge."""
        return [edge.branch.block for edge in self.incoming if edge.branch.block]

    @property
    def has_one_predecessor(self) -> bool:
        """Whether exactly one edge leads here."""
        return len(self._branches) == 1 and len(self.incoming) == 1

    def __iter__(self) -> Iterator[Operation]:
        """The op in hand may be erased or moved."""
        op = self.first
        while op:
            following = op.next
            yield op
            op = following

    def add_argument(self, type: Type, loc: Origin = UNKNOWN) -> BlockArgument:
        argument = BlockArgument(type, self, len(self.arguments), loc)
        self.arguments.append(argument)
        return argument

    def set_arguments(self, arguments: Iterable[BlockArgument]) -> None:
        """Drop, reorder or adopt arguments."""
        self.arguments = list(arguments)
        for k, argument in enumerate(self.arguments):
            argument.block, argument.index = self, k

    def insert(self, op: OpT, before: Operation | None = None) -> OpT:
        """Put an op before another, or at the end. An op that is in a block already moves."""
        if op is before:
            return op
        if op.block:
            op.detach()
        after = before.previous if before else self.last
        op.block, op.previous, op.next = self, after, before
        if after:
            after.next = op
        else:
            self.first = op
        if before:
            before.previous = op
        else:
            self.last = op
        if self._is_numbered:
            low = after._order if after else (before._order if before else 0) - 2 * _ORDER_GAP
            op._order = (low + before._order) // 2 if before else low + _ORDER_GAP
            self._is_numbered = op._order != low
        return op

    def _link(self, left: Operation | None, right: Operation | None) -> None:
        if left:
            left.next = right
        else:
            self.first = right
        if right:
            right.previous = left
        else:
            self.last = left

    def _number_ops(self) -> None:
        for k, op in enumerate(self):
            op._order = k * _ORDER_GAP
        self._is_numbered = True


class Region:
    __slots__ = ("blocks", "parent")

    def __init__(self, *blocks: Block) -> None:
        self.parent: Operation | None = None
        self.set_blocks(blocks)

    @property
    def entry(self) -> Block:
        return self.blocks[0]

    def append(self, block: Block) -> Block:
        block.region = self
        self.blocks.append(block)
        return block

    def set_blocks(self, blocks: Iterable[Block]) -> None:
        self.blocks = list(blocks)
        for block in self.blocks:
            block.region = self

    def adopt(self, other: Region) -> None:
        """Move all the blocks of another region to the end of this one."""
        self.set_blocks(self.blocks + other.take().blocks)

    def take(self) -> Region:
        """Move the blocks to a new region, for another op to own."""
        blocks, self.blocks = self.blocks, []
        return Region(*blocks)


def _forwards(root: Operation) -> list[Operation]:
    """Each op before those inside it, and the first of a block before the last."""
    found: list[Operation] = []
    pending: list[Operation | None] = [root]
    while pending:
        op = pending.pop()
        while op:
            found.append(op)
            regions = op.regions
            op = None if op is root else op.next
            if regions:
                pending.append(op)
                for region in regions[::-1]:
                    for block in region.blocks[::-1]:
                        pending.append(block.first)
                break
    return found


def _backwards(root: Operation) -> list[Operation]:
    """Each op before those inside it, and the last of a block before the first."""
    found, pending = [], [root]
    while pending:
        op = pending.pop()
        found.append(op)
        if op.regions:
            pending += op.children()
    return found


def types_of(values: Sequence[Value]) -> tuple[Type, ...]:
    types = []
    for value in values:  # Until Python 3.12, a comprehension costs a call, which is more than a short loop does.
        types.append(value.type)
    return tuple(types)
