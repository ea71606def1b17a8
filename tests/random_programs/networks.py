"""Small networks in linalg, with layers, views and paddings in any order and of any size."""

from math import prod

import numpy as np

from random_programs.program import Program

BINARY = ["arith.addf", "arith.subf", "arith.mulf", "arith.maximumf", "arith.minimumf", "arith.maxnumf"]
COMBINERS = {"arith.addf": 0.5, "arith.maximumf": -9.0, "arith.minnumf": 9.0, "arith.mulf": 1.0}
MULTIPLY_ADD = "%p = arith.mulf %a0, %a1 : $E\n%r = arith.addf %out, %p : $E"


class NetworkProgram(Program):
    sizes = (1, 2, 3, 4, 5, 6, 9)
    widths = (1, 2, 3, 4, 8, 9, 17)
    most_elements = 400

    def begin(self):
        self.element, self.shapes = self.choose(["f32", "f32", "f32", "f64"]), {}
        self.input([self.choose([1, 1, 2]), *(self.choose(self.sizes) for _ in range(2)), self.choose(self.widths)])

    def step(self):
        layers = [self.convolve, self.convolve, self.depthwise, self.matmul, self.reduce, self.pool]
        views = [self.transpose, self.reshape, self.slice, self.pad, self.concat, self.look_up, self.foreign]
        x = self.recent(list(self.shapes))
        kinds = self.choose([layers, views, [self.binary, self.binary, self.scale, self.unary]])
        if prod(self.shapes[x]) > self.most_elements:
            kinds = [self.slice, self.reduce]
        self.choose(kinds)(x, self.shapes[x])
        if self.chance(0.1):
            self.used.discard(x)

    def type(self, shape):
        return f"tensor<{''.join(f'{size}x' for size in shape)}{self.element}>"

    def tensor(self, text, shape):
        """`text` ends where the result's type is due."""
        self.shapes[name := self.emit(text + self.type(shape), self.type(shape))] = list(shape)
        return name

    def input(self, shape):
        self.shapes[name := self.argument(self.type(shape))] = list(shape)
        return name

    def weights(self, shape, scale=1.0):
        if self.chance(0.12):
            return self.argument(self.type(shape))
        values = np.random.default_rng(self.random.getrandbits(32)).normal(0, scale, 1 if self.chance(0.1) else shape)
        return self.constant(
            f'dense<"0x{values.astype(f"<f{int(self.element[1:]) // 8}").tobytes().hex()}">', self.type(shape)
        )

    def generic(self, loops, inputs, written, shape, body, init=None):
        """`inputs` pairs each tensor with its indices. The body computes `%r` of `%a0`, `%a1` and `%out`."""
        start = (
            self.emit(f"tensor.empty() : {self.type(shape)}", self.type(shape))
            if init is None
            else self.constant(f"dense<{init}>", self.type(shape))
        )
        self.used.update([start, *(value for value, _ in inputs)])
        dims = ", ".join(loops)
        maps = ", ".join(
            f"affine_map<({dims}) -> ({', '.join(each)})>" for each in [*(at for _, at in inputs), written]
        )
        kinds = ", ".join('"parallel"' if loop in written else '"reduction"' for loop in loops)
        ins = (
            f"ins({', '.join(v for v, _ in inputs)} : {', '.join(self.types[v] for v, _ in inputs)})" if inputs else ""
        )
        arguments = "".join(f"%a{k}: $E, " for k in range(len(inputs)))
        text = f"""linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}}
            {ins} outs({start} : {self.type(shape)}) {{
            ^bb0({arguments}%out: $E):\n{body}\nlinalg.yield {"%r" if body else "%a0"} : $E }} -> """
        return self.tensor(text.replace("$E", self.element), shape)

    def loops(self, shape):
        return [f"d{k}" for k in range(len(shape))]

    def shuffled(self, items):
        return self.random.sample(list(items), len(items))

    def window(self, shape, count):
        """The indices, the result's shape, and the size of each new loop."""
        indices, shape, taps = self.loops(shape), list(shape), {}
        is_plain = self.chance(0.5)
        for dim in self.shuffled(range(len(shape)))[:count]:
            size, stride, dilation = (3, 1, 1) if is_plain else map(self.choose, ([1, 2, 3, 5], [1, 2], [1, 1, 2]))
            if (reach := (size - 1) * dilation + 1) <= shape[dim]:
                indices[dim], taps[f"k{dim}"] = f"d{dim} * {stride} + k{dim} * {dilation}", size
                shape[dim] = (shape[dim] - reach) // stride + 1
        return indices, shape, taps

    def product(self, x, indices, result, others, factor):
        """`result` and `others` give the size of each loop, and `factor` names those of the weights."""
        sizes, factor, written = result | others, self.shuffled(factor), list(result)
        weights = self.weights([sizes[loop] for loop in factor], prod(others.values()) ** -0.5)
        inputs = self.shuffled([(x, indices), (weights, factor)])
        self.generic(self.shuffled(sizes), inputs, written, [sizes[each] for each in written], MULTIPLY_ADD, 0.25)

    def convolve(self, x, shape, count=2):
        if not shape:
            return self.unary(x, shape)
        channel = self.choose([len(shape) - 1, self.random.randrange(len(shape))])
        indices, sizes, taps = self.window([1 if dim == channel else size for dim, size in enumerate(shape)], count + 1)
        taps.pop(f"k{channel}", None)
        indices[channel], sizes[channel] = "c", self.choose(self.widths)
        result = dict(zip(self.loops(shape), sizes, strict=True))
        groups = [loop for loop in result if loop in indices and self.chance(0.15)]
        return self.product(x, indices, result, taps | {"c": shape[channel]}, [*taps, "c", f"d{channel}", *groups])

    def matmul(self, x, shape):
        self.convolve(x, shape, -1)

    def depthwise(self, x, shape):
        indices, sizes, taps = self.window(shape, 2)
        result = dict(zip(self.loops(shape), sizes, strict=True))
        self.product(x, indices, result, taps, [*taps, *(loop for loop in result if loop in indices)])

    def pool(self, x, shape):
        (indices, sizes, taps), (combiner, init) = self.window(shape, 2), self.choose(list(COMBINERS.items())[:3])
        inputs = [(x, indices), (self.constant("dense<0.0>", self.type(taps.values())), list(taps))]
        self.generic(
            [*self.loops(shape), *taps], inputs, self.loops(shape), sizes, f"%r = {combiner} %out, %a0 : $E", init
        )

    def reduce(self, x, shape):
        loops, (combiner, init) = self.loops(shape), self.choose(COMBINERS.items())
        kept = [dim for dim in range(len(shape)) if self.chance(0.65)]
        body = f"%t = math.tanh %a0 : $E\n%r = {combiner} %t, %out : $E"
        self.generic(loops, [(x, loops)], [loops[dim] for dim in kept], [shape[dim] for dim in kept], body, init)

    def binary(self, x, shape):
        """With any tensor whose dimensions can be matched with some of these."""
        loops = self.loops(shape)
        for y in self.shuffled(self.shapes):
            free, indices = self.shuffled(loops) if self.chance(0.3) else list(loops), []
            for size in self.shapes[y]:
                if fitting := [loop for loop in free if shape[loops.index(loop)] == size]:
                    free.remove(fitting[0])
                indices += fitting[:1] or (["0"] if size == 1 else [])
            if len(indices) == len(self.shapes[y]):
                self.generic(
                    loops, [(x, loops), (y, indices)], loops, shape, f"%r = {self.choose(BINARY)} %a0, %a1 : $E"
                )
                return

    def scale(self, x, shape):
        loops = self.loops(shape)
        dims = self.choose([list(range(len(shape)))[-1:], [dim for dim in range(len(shape)) if self.chance(0.4)]])
        inputs = [(x, loops), (self.weights([shape[dim] for dim in dims]), [loops[dim] for dim in dims])]
        self.generic(loops, self.shuffled(inputs), loops, shape, f"%r = {self.choose(BINARY[:3])} %a0, %a1 : $E")

    def unary(self, x, shape):
        bodies = [
            "%r = math.tanh %a0 : $E",
            "%r = math.erf %a0 : $E",
            "%m = math.absf %a0 : $E\n%n = arith.negf %m : $E\n%r = math.exp %n : $E",
            "%z = arith.constant 0.0 : $E\n%c = arith.cmpf ugt, %a0, %z : $E\n%r = arith.select %c, %a0, %z : $E",
        ]
        if shape:
            bodies.append(
                f"%i = linalg.index {self.random.randrange(len(shape))} : index\n"
                "%j = arith.index_cast %i : index to i32\n"
                "%f = arith.sitofp %j : i32 to $E\n%r = arith.addf %a0, %f : $E"
            )
        self.generic(self.loops(shape), [(x, self.loops(shape))], self.loops(shape), shape, self.choose(bodies))

    def transpose(self, x, shape):
        loops, order = self.loops(shape), self.shuffled(range(len(shape)))
        body = "%r = arith.negf %a0 : $E" if self.chance(0.3) else ""
        self.generic(loops, [(x, loops)], [loops[dim] for dim in order], [shape[dim] for dim in order], body)

    def reshape(self, x, shape):
        if len(shape) < 2:
            return
        k = self.random.randrange(len(shape) - 1)
        groups = [[dim] for dim in range(k)] + [[k, k + 1]] + [[dim] for dim in range(k + 2, len(shape))]
        size = shape[k] * shape[k + 1]
        x = self.tensor(
            f"tensor.collapse_shape {x} {groups} : {self.types[x]} into ", [*shape[:k], size, *shape[k + 2 :]]
        )
        if self.chance(0.6):
            self.used.add(x)
            first = self.choose([each for each in range(1, size + 1) if size % each == 0])
            new = [*shape[:k], first, size // first, *shape[k + 2 :]]
            self.tensor(f"tensor.expand_shape {x} {groups} output_shape {new} : {self.types[x]} into ", new)

    def slice(self, x, shape):
        offsets = [self.random.randrange(size) // 2 if self.chance(0.5) else 0 for size in shape]
        steps = [self.choose([1, 1, 2]) for _ in shape]
        sizes = [len(range(*each)) for each in zip(offsets, shape, steps, strict=True)]
        self.tensor(f"tensor.extract_slice {x}{offsets} {sizes} {steps} : {self.types[x]} to ", sizes)

    def pad(self, x, shape):
        low, high = ([self.choose([0, 0, 1, 2]) for _ in shape] for _ in range(2))
        arguments, value = ", ".join(f"%{loop}: index" for loop in self.loops(shape)), self.constant(0.5, self.element)
        text = f"tensor.pad {x} low{low} high{high} {{\n^bb0({arguments}):\ntensor.yield {value} : {self.element}\n}}"
        self.tensor(f"{text} : {self.types[x]} to ", list(map(sum, zip(low, shape, high, strict=True))))

    def concat(self, x, shape):
        if not shape:
            return
        dim = self.random.randrange(len(shape))
        fitting = [
            y
            for y, other in self.shapes.items()
            if other[:dim] + other[dim + 1 :] == shape[:dim] + shape[dim + 1 :] and len(other) == len(shape)
        ]
        self.used.update(pieces := self.shuffled([x, self.choose(fitting)]))
        whole = [*shape[:dim], sum(self.shapes[each][dim] for each in pieces), *shape[dim + 1 :]]
        self.tensor(
            f"tensor.concat dim({dim}) {', '.join(pieces)} : ({', '.join(map(self.types.get, pieces))}) -> ", whole
        )

    def look_up(self, x, shape):
        """Doubles some dimensions, as a resize does."""
        factors = [self.choose([1, 1, 2]) for _ in shape]
        body = ["%two = arith.constant 2 : index"]
        for dim in range(len(shape)):
            body += [f"%i{dim}_1 = linalg.index {dim} : index", f"%i{dim}_2 = arith.divui %i{dim}_1, %two : index"]
        indices = ", ".join(f"%i{dim}_{factor}" for dim, factor in enumerate(factors))
        body.append(f"%r = tensor.extract {x}[{indices}] : {self.types[x]}")
        self.generic(self.loops(shape), [], self.loops(shape), np.multiply(shape, factors).tolist(), "\n".join(body))

    def foreign(self, x, shape):
        """An op that gets no kernel, and that bufferization would like to do in place."""
        zero, value = self.constant(0, "index"), self.constant(2.0, self.element)
        self.tensor(f"tensor.insert {value} into {x}[{', '.join([zero] * len(shape))}] : ", shape)
