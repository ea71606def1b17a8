"""Affine loop nests with short trip counts, and skewed and in-place accesses to buffers and their views."""

from typing import NamedTuple

from random_programs.program import Program

SIZE = 12
PLAIN = f"memref<{SIZE}x{SIZE}xi32>"
TILED = f"memref<{SIZE}x{SIZE}xi32, affine_map<(i, j) -> (i floordiv 4, j, i mod 4)>>"


class Buffer(NamedTuple):
    name: str
    type: str


class NestProgram(Program):
    """`@main` fills two buffers with different numbers, calls `@kernel` on them or on one twice, and returns them.

    Counters stay within 1 to 6, so that every subscript is in bounds, of views too.
    """

    length = 3

    def begin(self):
        self.buffers = [Buffer("%a", PLAIN), Buffer("%b", PLAIN)]
        self.is_overlapping = self.chance(0.15)
        self.is_regular = self.chance(0.5)
        """With equal ranges and mostly plain subscripts, which more transformations can take."""
        self.range = self.new_range()
        self.last_written = self.buffers[0]
        self.endings = []
        if self.chance(0.5):
            self.nest()

    def step(self):
        if self.chance(0.3):
            self.buffers.append(self.view_of(self.choose(self.buffers[:2]).name))
        elif self.chance(0.4):
            self.buffers.append(self.temporary())
        self.nest()

    def view_of(self, whole):
        row, column = self.choose([(0, 1), (1, 0), (2, 2), (0, 0)])
        window = f"memref<10x10xi32, strided<[{SIZE}, 1], offset: {row * SIZE + column}>>"
        turned = f"memref<{SIZE}x{SIZE}xi32, strided<[1, {SIZE}]>>"
        narrow = "memref<10x10xi32>"
        layout = "offset: [0], sizes: [10, 10], strides: [10, 1]"
        text, type = self.choose(
            [
                (f"memref.subview {whole}[{row}, {column}] [10, 10] [1, 1]", window),
                (f"memref.transpose {whole} (i, j) -> (j, i)", turned),
                (f"memref.cast {whole}", "memref<?x?xi32>"),
                (f"memref.reinterpret_cast {whole} to {layout}", narrow),
            ]
        )
        return Buffer(self.emit(f"{text} : {PLAIN} to {type}", type), type)

    def temporary(self):
        """A new buffer, with every element written."""
        type = TILED if self.chance(0.3) else PLAIN
        buffer = Buffer(self.emit(f"memref.alloc() : {type}", type), type)
        i, j = self.name("index"), self.name("index")
        self.lines.append(f"affine.for {i} = 0 to {SIZE} {{ affine.for {j} = 0 to {SIZE} {{")
        source = self.choose(self.buffers[:2])
        value = self.emit(f"affine.load {source.name}[{i}, {j}] : {PLAIN}", "i32")
        square = self.emit(f"arith.muli {value}, {value} : i32", "i32")
        self.lines.append(f"affine.store {square}, {buffer.name}[{i}, {j}] : {type} }} }}")
        if self.chance(0.3):
            self.endings.append(f"memref.dealloc {buffer.name} : {type}")
        self.last_written = buffer
        return buffer

    def new_range(self):
        return f"{self.choose([1, 1, 2])} to {self.choose([2, 4, 5, 6, 7, 7, 7])} step {self.choose([1] * 5 + [2])}"

    def loop_range(self, counters):
        if self.is_regular:
            return self.range
        odd = ["3 to 3", "1 to %n", *(f"affine_map<(i) -> (i)>({counter}) to 7" for counter in counters)]
        return self.choose(odd) if self.chance(0.2) else self.new_range()

    def nest(self, counters=()):
        bounds, counter = self.loop_range(counters), self.name("index")
        self.lines.append(f"affine.for {counter} = {bounds} {{")
        counters = [*counters, counter]
        if len(counters) < self.choose([1, 2, 2, 2, 2, 2, 3]):
            self.perhaps_statement(counters)
            self.nest(counters)
            self.perhaps_statement(counters)
        else:
            self.statement(counters)
            self.perhaps_statement(counters)
        self.lines.append("}")

    def perhaps_statement(self, counters):
        if self.chance(0.2):
            self.statement(counters)

    def place(self, buffer, counters):
        subscripts = [counters[0], counters[-1]]
        if self.chance(0.3 if self.is_regular else 0.7):
            subscripts = [f"{each} + {self.choose([-1, 0, 0, 1, 2])}" for each in subscripts]
        if self.chance(0.1 if self.is_regular else 0.3):
            odd = ["3", f"7 - {counters[0]}", f"{counters[-1]} floordiv 2", "symbol(%n)", self.choose(counters)]
            subscripts[self.choose([0, 1])] = self.choose(odd)
        return f"{buffer.name}[{', '.join(subscripts)}] : {buffer.type}"

    def load(self, counters):
        buffer = self.last_written if self.chance(0.6) else self.choose(self.buffers)
        if self.chance(0.05):
            return self.emit(f"memref.load {buffer.name}[{counters[-1]}, {counters[0]}] : {buffer.type}", "i32")
        return self.emit(f"affine.load {self.place(buffer, counters)}", "i32")

    def sum(self, counters):
        start, total, counter, result = self.load(counters), self.name("i32"), self.name("index"), self.name("i32")
        self.lines.append(f"{result} = affine.for {counter} = {self.range} iter_args({total} = {start}) -> i32 {{")
        grown = self.emit(f"arith.addi {total}, {self.load([*counters, counter])} : i32", "i32")
        self.lines.append(f"affine.yield {grown} : i32 }}")
        return result

    def statement(self, counters):
        is_guarded = self.chance(0.08)
        if is_guarded:
            self.lines.append(f"affine.if affine_set<(i) : (i - 3 >= 0, i - 1 >= 0)>({self.choose(counters)}) {{")
        value = self.sum(counters) if self.chance(0.12) else self.load(counters)
        value = self.emit(f"arith.muli {value}, {self.constant(self.choose([3, 5, 7]), 'i32')} : i32", "i32")
        if self.chance(0.4):
            value = self.emit(f"arith.addi {value}, {self.load(counters)} : i32", "i32")
        self.last_written = self.choose(self.buffers)
        place = self.place(self.last_written, counters)
        self.lines.append(f"affine.store {value}, {place}")
        if self.chance(0.2):
            self.lines.append(f"affine.store {value}, {self.place(self.choose(self.buffers), counters)}")
            again = self.emit(f"affine.load {place}", "i32")
            self.lines.append(f"affine.store {again}, {self.place(self.choose(self.buffers), counters)}")
        if is_guarded:
            self.lines.append("}")

    def __str__(self):
        tensor, numbers = PLAIN.replace("memref", "tensor"), range(SIZE * SIZE)
        lines = [f"func.func @kernel(%a: {PLAIN}, %b: {PLAIN}, %n: index) {{", *self.lines, *self.endings, "return }"]
        main = [f"func.func @main() -> ({tensor}, {tensor}) {{", f"%n = arith.constant {len(self.lines) % 8} : index"]
        for name, first in ("a", 1), ("b", 1000):
            rows = [[first + k for k in numbers[start : start + SIZE]] for start in numbers[::SIZE]]
            lines.append(f'memref.global "private" @{name} : {PLAIN} = dense<{rows}>')
            main.append(f"%{name} = memref.get_global @{name} : {PLAIN}")
        main.append(f"call @kernel(%a, {'%a' if self.is_overlapping else '%b'}, %n) : ({PLAIN}, {PLAIN}, index) -> ()")
        main += [f"%t{name} = bufferization.to_tensor %{name} : {PLAIN} to {tensor}" for name in "ab"]
        return "\n".join([*lines, *main, f"return %ta, %tb : {tensor}, {tensor} }}\n"])
