"""Programs of vector ops: rearrangements, products and reductions, and transfers that overhang under masks."""

from math import prod

from random_programs.program import Program

SIZES = (1, 1, 2, 2, 3, 4)
INTEGER_KINDS = ("add", "add", "mul", "minsi", "maxui", "xor", "and")


def spell(kind, shape, element):
    return f"{kind}<{'x'.join([*map(str, shape), element])}>"


def affine_map(rank, axes):
    results = ", ".join("0" if axis is None else f"d{axis}" for axis in axes)
    return f"affine_map<({', '.join(f'd{k}' for k in range(rank))}) -> ({results})>"


class VectorProgram(Program):
    """Integers, so that every lowering must keep every bit."""

    length = 6
    base_kinds = ("memref", "memref", "tensor")

    def begin(self):
        self.shapes = {}
        self.unknown = self.argument("index")
        self.scalar = self.argument("i32")
        self.base_shape = [self.choose((3, 4, 5)) for _ in range(self.choose((1, 2, 2, 3)))]
        self.base_type = spell(self.choose(self.base_kinds), self.base_shape, "i32")
        self.base = self.argument(self.base_type)
        self.vector(self.shape())

    def step(self):
        moves = [self.transpose, self.reshape, self.broadcast, self.extract, self.insert, self.cut, self.paste]
        mixes = [self.shuffle, self.interleave, self.elements, self.select, self.add, self.bitcast, self.gather]
        sums = [self.contract, self.contract, self.outer_product, self.reduce, self.reduce]
        self.choose([*moves, *mixes, *sums, *[self.read, self.write] * 3])()

    def type(self, shape, element="i32"):
        return spell("vector", shape, element) if shape else element

    def shape(self, least=1):
        return [self.choose(SIZES) for _ in range(self.random.randint(least, 3))]

    def shuffled(self, items):
        return self.random.sample(list(items), len(items))

    def make(self, text, shape):
        """`$T` stands for the type of the result."""
        name = self.emit(text.replace("$T", self.type(shape)), self.type(shape))
        if shape:
            self.shapes[name] = list(shape)
        return name

    def any_vector(self):
        name = self.recent(list(self.shapes))
        return name, self.shapes[name], self.types[name]

    def vector(self, shape):
        if not shape:
            return self.scalar
        alike = [name for name in self.shapes if self.shapes[name] == list(shape)]
        if alike and self.chance(0.7):
            return self.recent(alike)
        if self.chance(0.15):
            numbers = "".join(f"{self.random.randrange(9):02x}000000" for _ in range(prod(shape)))
            name = self.make(f'arith.constant dense<"0x{numbers}"> : $T', shape)
        elif self.chance(0.2) and len(shape) > 1:
            name = self.make(f"vector.broadcast {self.vector(shape[1:])} : {self.type(shape[1:])} to $T", shape)
        elif self.chance(0.2):
            order = self.shuffled(range(len(shape)))
            old = [shape[order.index(dim)] for dim in range(len(shape))]
            name = self.make(f"vector.transpose {self.vector(old)}, {order} : {self.type(old)} to $T", shape)
        else:
            self.shapes[name := self.argument(self.type(shape))] = list(shape)
        self.used.add(name)
        return name

    def index(self, limit):
        """One below the limit, which passes may or may not know."""
        if self.chance(0.6):
            return self.constant(self.choose((0, self.random.randrange(limit))), "index")
        self.used.add(
            name := self.emit(f"arith.remui {self.unknown}, {self.constant(limit, 'index')} : index", "index")
        )
        return name

    def mask(self, shape):
        type = self.type(shape, "i1")
        if self.chance(0.4):
            return self.argument(type)
        if self.chance(0.3):
            name = self.emit(f"vector.constant_mask {[self.random.randint(1, size) for size in shape]} : {type}", type)
        else:
            name = self.emit(f"vector.create_mask {', '.join(self.index(size + 2) for size in shape)} : {type}", type)
        self.used.add(name)
        return name

    def maybe_masked(self, text, lanes, result="$T"):
        if self.chance(0.7):
            return text
        return f"vector.mask {self.mask(lanes)} {{ {text} }} : {self.type(lanes, 'i1')}" + (result and f" -> {result}")

    def position(self, shape):
        indices = [self.index(size) if self.chance(0.2) else str(self.random.randrange(size)) for size in shape]
        return f"[{', '.join(indices)}]"

    def transpose(self):
        source, shape, type = self.any_vector()
        order = self.shuffled(range(len(shape)))
        self.make(f"vector.transpose {source}, {order} : {type} to $T", [shape[dim] for dim in order])

    def reshape(self):
        source, shape, type = self.any_vector()
        rest, new = prod(shape), []
        for _ in range(self.random.randrange(3)):
            new.append(self.choose(size for size in range(1, rest + 1) if rest % size == 0))
            rest //= new[-1]
        self.make(f"vector.shape_cast {source} : {type} to $T", [*new, rest])

    def broadcast(self):
        source, shape, type = self.any_vector()
        new = [self.choose(SIZES) if size == 1 else size for size in [1, *shape][-3:]]
        self.make(f"vector.broadcast {source} : {type} to $T", [*shape[:-3], *new])

    def extract(self):
        source, shape, type = self.any_vector()
        depth = self.random.randint(1, len(shape))
        self.make(f"vector.extract {source}{self.position(shape[:depth])} : $T from {type}", shape[depth:])

    def insert(self):
        dest, shape, _ = self.any_vector()
        depth = self.random.randint(1, len(shape))
        part, position = self.vector(shape[depth:]), self.position(shape[:depth])
        self.make(f"vector.insert {part}, {dest}{position} : {self.type(shape[depth:])} into $T", shape)

    def box(self, shape):
        sizes = [self.random.randint(1, size) for size in shape]
        return [self.random.randint(0, whole - size) for whole, size in zip(shape, sizes, strict=True)], sizes

    def cut(self):
        source, shape, type = self.any_vector()
        offsets, sizes = self.box(shape[: self.random.randint(1, len(shape))])
        box = f"{{offsets = {offsets}, sizes = {sizes}, strides = {[1] * len(sizes)}}}"
        self.make(f"vector.extract_strided_slice {source} {box} : {type} to $T", sizes + shape[len(sizes) :])

    def paste(self):
        dest, shape, _ = self.any_vector()
        offsets, sizes = self.box(shape)
        sizes = sizes[self.random.randrange(len(sizes)) :]
        part, box = self.vector(sizes), f"{{offsets = {offsets}, strides = {[1] * len(sizes)}}}"
        self.make(f"vector.insert_strided_slice {part}, {dest} {box} : {self.type(sizes)} into $T", shape)

    def shuffle(self):
        first, shape, type = self.any_vector()
        other = [self.choose(SIZES), *shape[1:]]
        picks = [self.random.randrange(shape[0] + other[0]) for _ in range(self.choose(SIZES))]
        text = f"vector.shuffle {first}, {self.vector(other)} {picks} : {type}, {self.type(other)}"
        self.make(text, [len(picks), *shape[1:]])

    def interleave(self):
        first, (*rows, length), type = self.any_vector()
        if length % 2:
            self.make(f"vector.interleave {first}, {self.vector([*rows, length])} : {type} -> $T", [*rows, 2 * length])
        else:
            half = self.type([*rows, length // 2])
            self.emit(f"vector.deinterleave {first} : {type} -> {half}", half, half)

    def elements(self):
        shape = self.shape()[:2]
        self.emit(f"vector.to_elements {self.vector(shape)} : {self.type(shape)}", *["i32"] * prod(shape))
        self.used.update(names := list(self.types)[-prod(shape) :])
        picked = self.choose((names, self.shuffled(names)))
        self.make(f"vector.from_elements {', '.join(picked)} : $T", self.shuffled(shape))

    def select(self):
        first, shape, _ = self.any_vector()
        self.make(
            f"arith.select {self.mask(shape)}, {first}, {self.vector(shape)} : {self.type(shape, 'i1')}, $T", shape
        )

    def add(self):
        first, shape, _ = self.any_vector()
        self.make(f"arith.{self.choose(('addi', 'muli'))} {first}, {self.vector(shape)} : $T", shape)

    def bitcast(self):
        source, (*rows, length), type = self.any_vector()
        halves = self.type([*rows, 2 * length], "i16")
        self.emit(f"vector.bitcast {source} : {type} to {halves}", halves)

    def contract(self):
        roles = self.choose(
            (["l", "r", "k"], ["l", "r", "k"], ["l", "k"], ["r", "k"], ["b", "l", "r", "k"], ["k", "k"])
        )
        roles = self.shuffled(roles) if self.chance(0.4) else roles
        sizes = [self.choose(SIZES[:-1]) for _ in roles]
        loops = [self.shuffled([k for k, role in enumerate(roles) if role in own]) for own in ("blk", "brk", "blr")]
        lhs, rhs, acc = ([sizes[k] for k in each] for each in loops)
        maps = ", ".join(affine_map(len(roles), each) for each in loops)
        iterators = ", ".join('"reduction"' if role == "k" else '"parallel"' for role in roles)
        kind = self.choose(INTEGER_KINDS) if self.chance(0.2) else "add"
        traits = f"{{indexing_maps = [{maps}], iterator_types = [{iterators}], kind = #vector.kind<{kind}>}}"
        operands = ", ".join(map(self.vector, (lhs, rhs, acc)))
        text = f"vector.contract {traits} {operands} : {self.type(lhs)}, {self.type(rhs)} into $T"
        self.make(self.maybe_masked(text, sizes), acc)

    def outer_product(self):
        shape = self.shape()[:2]
        operands = ", ".join(map(self.vector, (shape[:1], shape[1:], shape)))
        kind = f"{{kind = #vector.kind<{self.choose(INTEGER_KINDS)}>}}"
        text = f"vector.outerproduct {operands} {kind} : {self.type(shape[:1])}, {self.type(shape[1:])}"
        self.make(self.maybe_masked(text, shape), shape)

    def reduce(self):
        if self.chance(0.3):
            self.add()
        (source, shape, type), kind = self.any_vector(), self.choose(INTEGER_KINDS)
        dims = sorted(self.random.sample(range(len(shape)), self.random.randint(1, len(shape))))
        kept = [size for dim, size in enumerate(shape) if dim not in dims]
        if len(shape) == 1 and self.chance(0.5):
            text = f"vector.reduction <{kind}>, {source}, {self.scalar} : {type} into i32"
        else:
            text = f"vector.multi_reduction <{kind}>, {source}, {self.vector(kept)} {dims} : {type} to $T"
        self.make(self.maybe_masked(text, shape), kept)

    def gather(self):
        shape, origin = self.shape(), ", ".join([self.constant(0, "index")] * len(self.base_shape))
        indices = self.constant(f"dense<{self.random.randrange(prod(self.base_shape))}>", self.type(shape))
        operands = f"{self.base}[{origin}][{indices}], {self.mask(shape)}, {self.vector(shape)}"
        text = f"vector.gather {operands} : {self.base_type}, $T, {self.type(shape, 'i1')}, $T into $T"
        self.make(self.maybe_masked(text, shape), shape)

    def transfer(self, *, may_repeat):
        """The shape of the vector and of its mask, the place, and the text that follows the operands."""
        rank = len(self.base_shape)
        axes = list(range(self.choose((0, self.random.randrange(rank))), rank))
        if self.chance(0.5):
            axes = self.random.sample(range(rank), len(axes))
        if may_repeat and self.chance(0.3):
            axes.insert(self.random.randint(0, len(axes)), None)
        shape = [self.choose(SIZES[:-1]) for _ in axes]
        in_bounds = [axis is None or self.chance(0.5) for axis in axes]
        limits = list(self.base_shape)
        for axis, size, is_inside in zip(axes, shape, in_bounds, strict=True):
            if axis is not None:
                limits[axis] += 1 - size if is_inside else 2
        lanes = [shape[axes.index(axis)] for axis in range(rank) if axis in axes]
        mask = f", {self.mask(lanes)}" if self.chance(0.3) else ""
        settings = f"{{in_bounds = {str(in_bounds).lower()}, permutation_map = {affine_map(rank, axes)}}}"
        return shape, lanes, f"{self.base}[{', '.join(map(self.index, limits))}]", f"{mask} {settings}"

    def read(self):
        shape, lanes, place, rest = self.transfer(may_repeat=True)
        text = f"vector.transfer_read {place}, {self.scalar}{rest} : {self.base_type}, $T"
        self.make(self.maybe_masked(text, lanes), shape)

    def write(self):
        shape, lanes, place, rest = self.transfer(may_repeat=False)
        text = f"vector.transfer_write {self.vector(shape)}, {place}{rest} : {self.type(shape)}, {self.base_type}"
        if self.base_type.startswith("memref"):
            self.emit(self.maybe_masked(text, lanes, ""))
        else:
            self.used.add(self.base)
            self.base = self.emit(self.maybe_masked(text, lanes, self.base_type), self.base_type)


class BufferVectorProgram(VectorProgram):
    base_kinds = ("memref",)
