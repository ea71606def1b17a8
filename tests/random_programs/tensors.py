"""Programs of tensor ops. The generator knows every true shape, so each is defined though types hide sizes."""

import itertools
from math import prod

from random_programs.program import Program


class TensorProgram(Program):
    length = 5

    def begin(self):
        self.shapes, self.indices = {}, {}
        self.zero = self.emit("arith.constant 0 : i32", "i32")
        self.scalar = self.argument("i32")
        self.used.add(self.zero)
        self.opaque_share = self.choose([0, 0.3])
        self.new_tensor([self.random.randint(1, 4) for _ in range(self.random.randint(1, 3))])
        reshapes, slices = [self.collapse, self.expand], [self.extract_slice, self.insert_slice]
        queries = [self.dim, self.extract, self.insert]
        others = self.choose([reshapes, slices, [self.pad, self.pad, self.extract_slice], [self.concat, *queries]])
        self.steps = [self.cast, *others, *others, self.choose([*reshapes, *slices, *queries, self.pad])]

    def step(self):
        tensor = self.recent(list(self.shapes))
        self.choose(self.steps)(tensor, self.shapes[tensor])

    def tensor(self, text, shape, shown):
        """`text` ends where the result's type is due."""
        type = tensor_type(shown)
        self.shapes[name := self.emit(text + type, type)] = list(shape)
        return name

    def shown(self, tensor):
        return [size if size == "?" else int(size) for size in self.types[tensor][len("tensor<") :].split("x")[:-1]]

    def index(self, number):
        """A constant, or a value that equals it only at run time."""
        if number not in self.indices:
            self.indices[number] = value = self.constant(number, "index")
            if self.chance(self.opaque_share):
                nothing = self.emit(
                    f"arith.remui {self.argument('index')}, {self.constant(2, 'index')} : index", "index"
                )
                self.used.add(nothing)
                nothing = self.emit(f"arith.shrui {nothing}, {self.constant(1, 'index')} : index", "index")
                self.indices[number] = self.emit(f"arith.addi {nothing}, {value} : index", "index")
                self.used.update([nothing, self.indices[number]])
        return self.indices[number]

    def mixed(self, numbers):
        return [self.index(number) if self.chance(0.25) else number for number in numbers]

    def new_tensor(self, shape, shown=None):
        static, count = tensor_type(shape), prod(shape)
        match self.choose(["argument", "argument", "argument", "dense", "splat", "generate", "from_elements"]):
            case "dense" if count:
                data = b"".join(k.to_bytes(4, "little") for k in range(self.choose([1, count])))
                tensor = self.tensor(f'arith.constant dense<"0x{data.hex()}"> : ', shape, shape)
            case "splat":
                tensor = self.tensor(f"tensor.splat {self.scalar} : ", shape, shape)
            case "from_elements" if 0 < count < 7:
                elements = [self.choose([self.scalar, self.zero]) for _ in range(count)]
                tensor = self.tensor(f"tensor.from_elements {', '.join(elements)} : ", shape, shape)
            case "generate" if shape:
                sizes = self.mixed(shape)
                body = "%item = arith.index_cast %i0 : index to i32\ntensor.yield %item : i32"
                extents = ", ".join(size for size in sizes if isinstance(size, str))
                tensor = self.tensor(f"tensor.generate {extents} {region(shape, body)} : ", shape, hidden(sizes))
            case _:
                self.shapes[tensor := self.argument(static)] = list(shape)
        return self.cast(tensor, shape, shown) if shown is not None or self.chance(0.4) else tensor

    def cast(self, tensor, shape, shown=None):
        shown = [self.choose([size, "?"]) for size in shape] if shown is None else shown
        self.used.add(tensor)
        return self.tensor(f"tensor.cast {tensor} : {self.types[tensor]} to ", shape, shown)

    def collapse(self, tensor, shape):
        ends = [end for end in range(1, len(shape)) if self.chance(0.5)]
        groups = [list(range(*pair)) for pair in itertools.pairwise([0, *ends, len(shape)])]
        if len(groups) < len(shape):
            text = f"tensor.collapse_shape {tensor} {groups} : {self.types[tensor]} into "
            self.tensor(text, products(shape, groups), products(self.shown(tensor), groups))

    def expand(self, tensor, shape):
        groups, sizes, written = [], [], []
        for size, shown in zip(shape, self.shown(tensor), strict=True):
            factor = self.choose(k for k in range(1, max(size, 1) + 1) if size % k == 0)
            parts = [factor, size // factor] if self.chance(0.5) else [size]
            groups.append(list(range(len(sizes), len(sizes) + len(parts))))
            sizes += parts
            if shown == "?":
                k = self.random.randrange(len(parts))
                parts = [*self.mixed(parts[:k]), self.index(parts[k]), *self.mixed(parts[k + 1 :])]
            written += parts
        if len(shape) < len(sizes) < 6:
            text = f"tensor.expand_shape {tensor} {groups} output_shape {spell(written)} : {self.types[tensor]} into "
            self.tensor(text, sizes, hidden(written))

    def window(self, shape):
        """Its text, and the true and the written shape of what it holds."""
        rows = []
        for extent in shape:
            offset, stride = self.choose([0, 0, self.random.randrange(extent)]), self.choose([1, 1, 1, 2])
            most = -((offset - extent) // stride)
            rows.append((offset, self.choose([most, most, self.random.randint(1, most)]), stride))
        offsets, sizes, strides = (self.mixed(row[k] for row in rows) for k in range(3))
        kept = [k for k, size in enumerate(sizes) if size != 1 or self.chance(0.6)]
        text = " ".join(map(spell, [offsets, sizes, strides]))
        return text, [rows[k][1] for k in kept], hidden(sizes[k] for k in kept)

    def extract_slice(self, tensor, shape):
        window, sizes, shown = self.window(shape)
        part = self.tensor(f"tensor.extract_slice {tensor}{window} : {self.types[tensor]} to ", sizes, shown)
        if self.chance(0.15):
            text = f"tensor.insert_slice {part} into {tensor}{window} : {self.types[part]} into "
            self.tensor(text, shape, self.shown(tensor))

    def insert_slice(self, tensor, shape):
        window, sizes, shown = self.window(shape)
        for _ in range(self.choose([1, 1, 2])):
            self.used.update([tensor, part := self.new_tensor(sizes, shown)])
            text = f"tensor.insert_slice {part} into {tensor}{window} : {self.types[part]} into "
            tensor = self.tensor(text, shape, self.shown(tensor))
        if self.chance(0.3):
            self.tensor(f"tensor.extract_slice {tensor}{window} : {self.types[tensor]} to ", sizes, shown)

    def pad(self, tensor, shape):
        low = [self.choose([0, 0, 0, 0, 1]) for _ in shape]
        high = [self.choose([0, 0, 1, 2]) for _ in shape]
        sizes = [sum(parts) for parts in zip(shape, low, high, strict=True)]
        low, high = self.mixed(low), self.mixed(high)
        known = [all(isinstance(each, int) for each in row) for row in zip(self.shown(tensor), low, high, strict=True)]
        shown = [size if is_known or self.chance(0.3) else "?" for size, is_known in zip(sizes, known, strict=True)]
        body = region(shape, f"tensor.yield {self.choose([self.zero, self.zero, self.scalar])} : i32")
        flag = "nofold" if self.chance(0.1) else ""
        text = f"tensor.pad {tensor} {flag} low{spell(low)} high{spell(high)} {body} : {self.types[tensor]} to "
        self.tensor(text, sizes, shown)

    def concat(self, tensor, shape):
        if shape:
            k, inputs = self.random.randrange(len(shape)), [tensor]
            inputs += [self.new_tensor([*shape[:k], 2, *shape[k + 1 :]]) for _ in range(self.choose([0, 1, 1, 2]))]
            self.used.update(inputs)
            sizes = [*shape[:k], shape[k] + 2 * (len(inputs) - 1), *shape[k + 1 :]]
            text = f"tensor.concat dim({k}) {', '.join(inputs)} : ({', '.join(map(self.types.get, inputs))}) -> "
            self.tensor(text, sizes, [self.choose([size, "?"]) for size in sizes])

    def dim(self, tensor, shape):
        if shape:
            k = self.index(self.random.randrange(len(shape)))
            self.emit(f"tensor.dim {tensor}, {k} : {self.types[tensor]}", "index")

    def position(self, shape):
        return spell(self.index(self.choose([0, size - 1])) for size in shape)

    def extract(self, tensor, shape):
        self.emit(f"tensor.extract {tensor}{self.position(shape)} : {self.types[tensor]}", "i32")

    def insert(self, tensor, shape):
        text = f"tensor.insert {self.choose([self.scalar, self.zero])} into {tensor}{self.position(shape)} : "
        self.tensor(text, shape, self.shown(tensor))


def tensor_type(shape):
    return f"tensor<{''.join(f'{size}x' for size in shape)}i32>"


def hidden(sizes):
    return [size if isinstance(size, int) else "?" for size in sizes]


def products(shape, groups):
    return ["?" if "?" in (sizes := [shape[k] for k in group]) else prod(sizes) for group in groups]


def spell(items):
    return f"[{', '.join(map(str, items))}]"


def region(shape, body):
    return f"{{\n^bb0({', '.join(f'%i{k}: index' for k in range(len(shape)))}):\n{body}\n}}"
