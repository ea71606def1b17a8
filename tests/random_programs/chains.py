"""Chains of linalg ops on matrices of ragged and dynamic sizes, for schedules to work on."""

import numpy as np

from random_programs.program import Program

EACH, ROW, COLUMN = "(i, j)", "(i)", "(j)"


def tensor(shape, element):
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


class ChainProgram(Program):
    """`inputs` are arguments for `@main` that fit each other. Floats hold small integers, so most sums are exact."""

    length = 3

    def begin(self):
        self.element = self.choose(["i32", "i32", "f32"])
        self.suffix = self.element[0]
        self.dynamism = self.choose([0, 0, 0.5, 1])
        self.inputs, self.sizes = [], {}
        self.last = self.convolution() if self.chance(0.25) else self.operand(self.size(), self.size())

    def step(self):
        kinds = [self.matmul] * 3 + [self.elementwise, self.reduce, self.pad, self.repack, self.window, self.reshape]
        kinds += [self.shuffle]
        self.used.add(self.last)
        self.last = self.choose(kinds + [self.softmax] * (self.element == "f32"))(self.last)

    def size(self):
        return self.random.randint(2, 9)

    def type_for(self, sizes):
        return tensor(["?" if self.chance(self.dynamism) else size for size in sizes], self.element)

    def operand(self, *sizes, type=None):
        name = self.argument(type or self.type_for(sizes))
        numbers = [self.random.randint(-4, 3) for _ in range(np.prod(sizes))]
        self.inputs.append(np.array(numbers, np.int32 if self.element == "i32" else np.float32).reshape(sizes))
        self.sizes[name] = sizes
        return name

    def result(self, text, sizes, type):
        self.sizes[name := self.emit(text, type)] = tuple(sizes)
        return name

    def number(self, value):
        return self.constant(value if self.element == "i32" else float(value), self.element)

    def structured(self, head, inputs, output, tail="-> {}"):
        self.used.update([*inputs, output])
        type = self.types[output]
        operands = f"ins({', '.join(inputs)} : {', '.join(self.types[each] for each in inputs)})"
        text = f"linalg.{head} {operands} outs({output} : {type}) {tail.replace('{}', type)}"
        return self.result(text, self.sizes[output], type)

    def destination(self, *sizes, type=None):
        """An argument, or what an op has made of one."""
        value = self.operand(*sizes, type=type)
        if self.chance(0.5):
            return self.structured("fill", [self.number(self.random.randint(-9, 2))], value)
        if self.chance(0.3):
            return self.structured("add", [value, self.operand(*sizes)], value)
        return value

    def generic(self, inputs, output, maps, body, iterators=("parallel", "parallel")):
        maps = ", ".join(f"affine_map<(i, j) -> {each}>" for each in maps)
        kinds = ", ".join(f'"{each}"' for each in iterators)
        arguments = ", ".join(f"%{name}: {self.element}" for name in [*"ab"[: len(inputs)], "old"])
        region = f"{{\n^bb0({arguments}):\n{body}\nlinalg.yield %new : {self.element}\n}} -> {{}}"
        head = f"generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}"
        return self.structured(head, inputs, output, region)

    def arith(self, name, op, *operands):
        return f"%{name} = arith.{op} {', '.join(f'%{each}' for each in operands)} : {self.element}\n"

    def from_index(self, name, index):
        if self.element == "i32":
            return f"%{name} = arith.index_cast %{index} : index to i32\n"
        cast = f"%{name}_ = arith.index_cast %{index} : index to i32\n"
        return f"{cast}%{name} = arith.sitofp %{name}_ : i32 to f32\n"

    def matmul(self, value):
        (rows, terms), columns = self.sizes[value], self.size()
        return self.structured("matmul", [value, self.operand(terms, columns)], self.destination(rows, columns))

    def elementwise(self, value):
        """With a bias, and perhaps transposed. It may ask where it is, or divide by what padding would make zero."""
        rows, columns = self.sizes[value]
        layout, sizes = self.choose([(EACH, (rows, columns)), ("(j, i)", (columns, rows))])
        if self.element == "i32" and self.chance(0.3):
            bias = self.operand(columns)
            self.inputs[-1][self.inputs[-1] == 0] = 2
            body = self.arith("new", "divsi", "a", "b")
        else:
            bias, body = self.operand(columns), f"%k = linalg.index {self.choose('01')} : index\n"
            body += self.from_index("at", "k") + self.arith("sum", f"add{self.suffix}", "a", "b")
            body += self.arith("new", f"sub{self.suffix}", "sum", self.choose(["at", "old"]))
        return self.generic([value, bias], self.destination(*sizes), [EACH, COLUMN, layout], body)

    def reduce(self, value):
        """Each element less a reduction of its row, which uses the value twice."""
        rows, columns = self.sizes[value]
        combiner = self.choose(["addi", "maxsi", "minui", "xori"] if self.element == "i32" else ["addf", "maximumf"])
        body, term = "", "a"
        if self.chance(0.3):
            body = "%k = linalg.index 1 : index\n" + self.from_index("at", "k")
            body, term = body + self.arith("term", f"add{self.suffix}", "a", "at"), "term"
        body += self.arith("new", combiner, term, "old")
        totals = self.generic([value], self.destination(rows), [EACH, ROW], body, ["parallel", "reduction"])
        body = self.arith("new", f"sub{self.suffix}", "a", "b")
        return self.generic([value, totals], self.operand(rows, columns), [EACH, ROW, EACH], body)

    def shape_of(self, value):
        return self.types[value].removeprefix("tensor<").split("x")[:-1]

    def pad(self, value):
        low, high = ([self.choose([0, 0, 1, 4]) for _ in range(2)] for _ in range(2))
        sizes = [sum(parts) for parts in zip(self.sizes[value], low, high, strict=True)]
        shape = [old if old == "?" else new for old, new in zip(self.shape_of(value), sizes, strict=True)]
        body, filler = (self.from_index("at", "j"), "%at") if self.chance(0.3) else ("", self.number(7))
        region = f"{{\n^bb0(%i: index, %j: index):\n{body}tensor.yield {filler} : {self.element}\n}}"
        type = tensor(shape, self.element)
        return self.result(
            f"tensor.pad {value} low{low} high{high} {region} : {self.types[value]} to {type}", sizes, type
        )

    def repack(self, value):
        sizes, order = self.sizes[value], self.random.sample(range(2), 2)
        tiles = {dim: self.random.randint(2, 4) for dim in self.random.sample(range(2), self.choose([1, 2]))}
        counts = [-(-sizes[dim] // tiles.get(dim, 1)) for dim in order]
        shape = ["?" if self.shape_of(value)[dim] == "?" else count for dim, count in zip(order, counts, strict=True)]
        type = tensor([*shape, *tiles.values()], self.element)
        layout = f"outer_dims_perm = {order} inner_dims_pos = {list(tiles)} inner_tiles = {list(tiles.values())}"
        dest, plain = self.destination(*counts, *tiles.values(), type=type), self.types[value]
        text = f"linalg.pack {value} padding_value({self.number(5)} : {self.element}) {layout} into {dest}"
        packed, unpacked = self.emit(f"{text} : {plain} -> {type}", type), self.destination(*sizes, type=plain)
        self.used.update([dest, packed, unpacked])
        return self.result(f"linalg.unpack {packed} {layout} into {unpacked} : {type} -> {plain}", sizes, plain)

    def window(self, value):
        taps = [self.random.randint(1, min(size, 3)) for size in self.sizes[value]]
        sizes = [size - tap + 1 for size, tap in zip(self.sizes[value], taps, strict=True)]
        return self.structured("conv_2d", [value, self.operand(*taps)], self.destination(*sizes))

    def shuffle(self, value):
        """Reads the rows backwards or repeats them, which no slice of the input can do."""
        rows, columns = self.sizes[value]
        index, count = self.choose([(f"{rows - 1} - i", rows), ("i floordiv 2", 2 * rows), ("i mod 2", rows)])
        body = self.arith("new", f"sub{self.suffix}", "a", "old")
        return self.generic([value], self.destination(count, columns), [f"({index}, j)", EACH], body)

    def softmax(self, value):
        return self.structured(f"softmax dimension({self.choose('01')})", [value], self.operand(*self.sizes[value]))

    def reshape(self, value):
        sizes, type = self.sizes[value], self.types[value]
        if "?" in type:
            return self.elementwise(value)
        flat, sizes = tensor([sizes[0] * sizes[1]], self.element), list(sizes[::-1])
        self.used.add(line := self.emit(f"tensor.collapse_shape {value} [[0, 1]] : {type} into {flat}", flat))
        type = tensor(sizes, self.element)
        return self.result(
            f"tensor.expand_shape {line} [[0, 1]] output_shape {sizes} : {flat} into {type}", sizes, type
        )

    def convolution(self):
        """A convolution or a pooling of images, as a matrix."""
        pixels, taps, strides, gaps = (
            [self.choose(each) for _ in range(2)] for each in [[1, 3], [1, 2]] + [[1, 2]] * 2
        )
        if self.chance(0.5):
            pixels[0] = taps[0] = 1
        spans = [(pixels[k] - 1) * strides[k] + (taps[k] - 1) * gaps[k] + 1 for k in range(2)]
        n, c, f = self.choose([1, 2]), 2, 3
        name, image, filter, output = self.choose(
            [
                ("conv_2d_nhwc_hwcf", [n, *spans, c], [*taps, c, f], [n, *pixels, f]),
                ("conv_2d_nhwc_fhwc", [n, *spans, c], [f, *taps, c], [n, *pixels, f]),
                ("conv_2d_nchw_fchw", [n, c, *spans], [f, c, *taps], [n, f, *pixels]),
                ("depthwise_conv_2d_nhwc_hwc", [n, *spans, c], [*taps, c], [n, *pixels, c]),
                ("pooling_nhwc_max", [n, *spans, c], taps, [n, *pixels, c]),
            ]
        )
        steps = f"{{strides = dense<{strides}> : tensor<2xi64>, dilations = dense<{gaps}> : tensor<2xi64>}}"
        whole = tensor(output, self.element)
        inputs = [self.operand(*image), self.operand(*filter)]
        self.used.add(value := self.structured(f"{name} {steps}", inputs, self.destination(*output, type=whole)))
        sizes = output[0] * output[1], output[2] * output[3]
        type = tensor(sizes, self.element)
        return self.result(f"tensor.collapse_shape {value} [[0, 1], [2, 3]] : {whole} into {type}", sizes, type)
