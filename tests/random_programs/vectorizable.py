"""One op of each kind that can be vectorized, with random maps and with sizes that its types may not show."""

from math import prod

import numpy as np

from random_programs.program import Program

KINDS = ["generic"] * 4 + ["contraction", "window", "pack", "unpack", "pad", "insertion"]
COMBINERS = ["addi", "muli", "maxsi", "minui", "xori", "andi"]
# The name, and the dimensions of the image, the kernel and the output.
WINDOWS = [
    ("conv_1d_nwc_wcf", "nic", "kcf", "nwf"),
    ("conv_1d_ncw_fcw", "nci", "fck", "nfw"),
    ("depthwise_conv_1d_nwc_wc", "nic", "kc", "nwc"),
    ("pooling_nwc_max_unsigned", "nic", "k", "nwc"),
    ("pooling_ncw_sum", "nci", "k", "ncw"),
]


class VectorizableProgram(Program):
    """The op is marked `target`. `extents` are the least vector sizes that cover it, and `inputs` fit `@main`."""

    length = 1

    def __init__(self, seed):
        self.kind = KINDS[seed % len(KINDS)]
        super().__init__(seed)

    def begin(self):
        self.dynamism = self.choose([0, 0, 0.5])
        self.inputs, self.extents = [], []

    def step(self):
        getattr(self, self.kind)()

    def sizes(self, count):
        return [self.choose([1, 1, 2, 3, 5]) for _ in range(count)]

    def shape(self, sizes):
        return ["?" if self.chance(self.dynamism) else size for size in sizes]

    def tensor(self, sizes, shape=None, element="i32"):
        """No element is zero, so each may be a divisor."""
        shape = self.shape(sizes) if shape is None else shape
        numbers = [self.choose([-9, -2, 1, 2, 3, 7, 100]) for _ in range(prod(sizes))]
        self.inputs.append(np.array(numbers, np.int32 if element == "i32" else np.int8).reshape(sizes))
        return self.argument(type_of(shape, element))

    def structured(self, head, sources, output, body=""):
        types, result = ", ".join(self.types[each] for each in sources), self.types[output]
        self.emit(
            f"linalg.{head} ins({', '.join(sources)} : {types}) outs({output} : {result}) {body} -> {result}", result
        )

    def some_loops(self, loops):
        return self.random.sample(loops, self.random.randint(0, len(loops)))

    def generic(self):
        self.extents = self.sizes(self.random.randint(1, 3))
        loops = list(range(len(self.extents)))
        reduced = self.some_loops(loops) if self.chance(0.5) else []
        kept = [loop for loop in self.random.sample(loops, len(loops)) if loop not in reduced]
        picks = [self.random.sample(loops, len(loops)), self.some_loops(loops), kept]
        if self.chance(0.3):
            picks[1].insert(0, None)
        *sources, output = [self.tensor([1 if k is None else self.extents[k] for k in each]) for each in picks]
        kinds = ", ".join('"reduction"' if loop in reduced else '"parallel"' for loop in loops)
        body = f"{{\n^bb0(%a: i32, %b: i32, %old: i32):\n{self.term(loops)}\n"
        body += f"%new = arith.{self.choose(COMBINERS)} %term, %old : i32\nlinalg.yield %new : i32\n}}"
        head = f"generic {{indexing_maps = [{maps(len(loops), picks)}], iterator_types = [{kinds}]}}"
        self.structured(head, sources, output, f"attrs = {{target}} {body}")

    def term(self, loops):
        if self.chance(0.5):
            op, constant = self.choose(["muli", "divsi", "remui", "subi"]), self.constant(3, "i32")
            return f"%term = arith.{op} {self.choose(['%a', constant])}, {self.choose(['%b', constant])} : i32"
        lines = [f"%i{loop} = linalg.index {loop} : index" for loop in loops]
        indices, sizes = [], []
        for k in range(self.random.randint(0, 2)):
            x, y = self.choose([loops[-1], *loops]), self.choose(loops)
            expr, size = self.choose(
                [("2", 3), ("x + 1", self.extents[x] + 1), ("x", self.extents[x]), ("x + y", 9), ("x floordiv 2", 3)]
            )
            lines.append(f"%k{k} = affine.apply affine_map<(x, y) -> ({expr})>(%i{x}, %i{y})")
            indices.append(f"%k{k}")
            sizes.append(size)
        table = self.tensor(sizes)
        return "\n".join([*lines, f"%term = tensor.extract {table}[{', '.join(indices)}] : {self.types[table]}"])

    def contraction(self):
        self.extents = self.sizes(3)
        picks = [self.random.sample(each, 2) for each in ([0, 2], [2, 1], [0, 1])]
        elements = [self.choose(["i8", "i32"]), self.choose(["i8", "i32"]), "i32"]
        *sources, output = [
            self.tensor([self.extents[loop] for loop in loops], element=element)
            for loops, element in zip(picks, elements, strict=True)
        ]
        cast = self.choose(["cast_signed", "cast_unsigned"])
        head = f"contract indexing_maps = [{maps(3, picks)}] {{target, cast = #linalg.type_fn<{cast}>}}"
        self.structured(head, sources, output)

    def window(self):
        name, *layouts = self.choose(WINDOWS)
        size, (stride, dilation) = dict(zip("nwcfk", self.sizes(5), strict=True)), self.sizes(2)
        size["i"] = (size["w"] - 1) * stride + (size["k"] - 1) * dilation + self.choose([1, 1, 2])
        is_dynamic = self.dynamism and name.startswith("depthwise")
        self.extents = [size[letter] for letter in "nwck"] if is_dynamic else []
        narrow = self.choose(["i8", "i32"])
        *sources, output = [
            self.tensor(
                [size[x] for x in letters], ["?" if is_dynamic and x == "c" else size[x] for x in letters], element
            )
            for letters, element in zip(layouts, [narrow, narrow, "i32"], strict=True)
        ]
        steps = f"strides = dense<{stride}> : tensor<1xi64>, dilations = dense<{dilation}> : tensor<1xi64>"
        self.structured(f"{name} {{target, {steps}}}", sources, output)

    def layout(self):
        sizes = self.sizes(rank := self.random.randint(1, 3))
        order, tiles = (
            self.random.sample(range(rank), rank),
            {k: self.choose([2, 3]) for k in self.some_loops(range(rank))},
        )
        counts, shape = [-(-sizes[dim] // tiles.get(dim, 1)) for dim in order], self.shape(sizes)
        self.extents = [*counts, *tiles.values()]
        known = ["?" if shape[dim] == "?" else count for dim, count in zip(order, counts, strict=True)]
        text = f"outer_dims_perm = {order} inner_dims_pos = {list(tiles)} inner_tiles = {list(tiles.values())}"
        return self.tensor(sizes, shape), self.tensor(self.extents, [*known, *tiles.values()]), text

    def pack(self):
        plain, packed, text = self.layout()
        head, type = f"linalg.pack {plain} padding_value({self.constant(5, 'i32')} : i32)", self.types[packed]
        self.emit(f"{head} {text} into {packed} {{target}} : {self.types[plain]} -> {type}", type)

    def unpack(self):
        plain, packed, text = self.layout()
        type = self.types[plain]
        self.emit(f"linalg.unpack {packed} {text} into {plain} {{target}} : {self.types[packed]} -> {type}", type)

    def pad(self):
        sizes, low, high = self.sizes(2), [0, self.choose([0, 0, 1])], [self.choose([0, 2]) for _ in range(2)]
        source = self.tensor(sizes, shape := self.shape(sizes))
        self.extents = [sum(parts) for parts in zip(sizes, low, high, strict=True)]
        type = type_of(
            size if old != "?" or self.chance(0.5) else "?" for old, size in zip(shape, self.extents, strict=True)
        )
        region = f"{{\n^bb0(%i: index, %j: index):\ntensor.yield {self.constant(5, 'i32')} : i32\n}}"
        self.emit(f"tensor.pad {source} low{low} high{high} {region} {{target}} : {self.types[source]} to {type}", type)

    def insertion(self):
        sizes, offsets = self.sizes(3), [self.choose([0, 1]) for _ in range(3)]
        shape = self.shape(sizes)
        kept = [k for k in range(3) if shape[k] != 1 or self.chance(0.5)]
        self.extents = [sizes[k] for k in kept]
        part = self.tensor(self.extents, [shape[k] for k in kept])
        whole = self.tensor([size + offset + self.choose([0, 2]) for size, offset in zip(sizes, offsets, strict=True)])
        type = self.types[whole]
        if self.chance(0.5):
            whole = self.emit(
                f"linalg.fill ins({self.constant(4, 'i32')} : i32) outs({whole} : {type}) -> {type}", type
            )
            self.used.add(whole)
        lengths = [
            self.constant(size, "index") if known == "?" else str(size)
            for size, known in zip(sizes, shape, strict=True)
        ]
        window = f"{offsets} [{', '.join(lengths)}] [1, 1, 1]"
        self.emit(f"tensor.insert_slice {part} into {whole}{window} {{target}} : {self.types[part]} into {type}", type)


def type_of(shape, element="i32"):
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


def maps(count, picks):
    """None picks the constant 0."""
    loops = ", ".join(f"d{loop}" for loop in range(count))
    results = (", ".join("0" if loop is None else f"d{loop}" for loop in each) for each in picks)
    return ", ".join(f"affine_map<({loops}) -> ({each})>" for each in results)
