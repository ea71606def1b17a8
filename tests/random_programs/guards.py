"""Programs that are defined only because a branch is not taken or a loop never runs, and whose types hide sizes."""

from random_programs.program import Program

ROW, TILES = "tensor<?xi32>", "tensor<?x2xi32>"
COPY = '{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}'


class GuardProgram(Program):
    """Each hazard builds what stands before the guard, and returns a function that builds what stands inside."""

    length = 3

    def begin(self):
        self.scalar, self.source = self.argument("i32"), self.argument("tensor<8xi32>")
        bit = self.value(f"arith.remui {self.argument('index')}, {self.index(2)} : index", "index")
        self.hidden_zero = self.value(f"arith.shrui {bit}, {self.index(1)} : index", "index")

    def step(self):
        if self.chance(0.15):
            self.repack()
            return
        runs = self.chance(0.3)
        hazard = self.choose([self.division, self.access, self.cast, self.cast, self.expansion])
        inside = hazard(is_valid=runs)
        self.choose([self.branch, self.loop, self.loop])(runs, inside)

    def value(self, text, type):
        """One that `@main` does not return."""
        self.used.add(name := self.emit(text, type))
        return name

    def index(self, number):
        return self.constant(number, "index")

    def hidden(self, number):
        """A value that equals the number only at run time."""
        return self.value(f"arith.addi {self.hidden_zero}, {self.index(number)} : index", "index")

    def row(self, size):
        text = f"tensor.extract_slice {self.source}[0] [{self.hidden(size)}] [1] : tensor<8xi32> to {ROW}"
        return self.value(text, ROW)

    def computed_row(self, size):
        """The result of an op that would take a size from its only user."""
        if self.chance(0.4):
            body = f"{{\n^bb0(%i: index):\ntensor.yield {self.scalar} : i32\n}}"
            return self.value(f"tensor.pad {self.row(size - 1)} low[0] high[1] {body} : {ROW} to {ROW}", ROW)
        body = "{\n^bb0(%x: i32, %y: i32):\n%sum = arith.addi %x, %y : i32\nlinalg.yield %sum : i32\n}"
        operands = f"ins({self.row(size)} : {ROW}) outs({self.row(size)} : {ROW})"
        return self.value(f"linalg.generic {COPY} {operands} {body} -> {ROW}", ROW)

    def first(self, tensor):
        indices = ", ".join([self.index(0)] * self.types[tensor].count("x"))
        return self.value(f"tensor.extract {tensor}[{indices}] : {self.types[tensor]}", "i32")

    def branch(self, runs, inside):
        condition = self.value(f"arith.cmpi eq, {self.hidden(int(runs))}, {self.index(1)} : index", "i1")
        self.guard(f"scf.if {condition} -> i32", inside, f"}} else {{\nscf.yield {self.scalar} : i32\n}}")

    def loop(self, runs, inside):
        stop = self.choose([self.hidden, self.hidden, self.index])(2 if runs else 0)
        bounds = f"{self.index(0)} to {stop} step {self.index(1)}"
        self.guard(f"scf.for %counter = {bounds} iter_args(%carried = {self.scalar}) -> i32", inside, "}")

    def guard(self, header, inside, footer):
        self.emit(f"{header} {{", "i32")
        harmless = self.value(f"arith.muli {self.scalar}, {self.scalar} : i32", "i32")
        total = self.value(f"arith.addi {inside()}, {harmless} : i32", "i32")
        self.emit(f"scf.yield {total} : i32")
        self.emit(footer)

    def division(self, is_valid):
        dividend, divisor = self.hidden(7), self.hidden(3 if is_valid else 0)
        operator = self.choose(["mod", "floordiv", "ceildiv"])
        mapped = f"affine_map<()[s0, s1] -> (s0 {operator} s1)>()[{dividend}, {divisor}]"
        name = self.choose(["divsi", "divui", "remsi", "remui", "floordivsi", "ceildivsi"])
        text = self.choose([f"arith.{name} {dividend}, {divisor} : index", f"affine.apply {mapped}"])
        return lambda: self.value(f"arith.index_cast {self.value(text, 'index')} : index to i32", "i32")

    def access(self, is_valid):
        row, at = self.row(3), self.hidden(2 if is_valid else 5)
        read = f"tensor.extract {row}[{at}] : {ROW}"
        text, type = self.choose(
            [
                (f"tensor.insert {self.scalar} into {row}[{at}] : {ROW}", ROW),
                (f"tensor.extract_slice {row}[{at}] [1] [1] : {ROW} to tensor<1xi32>", "tensor<1xi32>"),
                (f"arith.addi {row}, {self.row(3 if is_valid else 4)} : {ROW}", ROW),
            ]
        )
        return self.choose([lambda: self.value(read, "i32"), lambda: self.first(self.value(text, type))])

    def cast(self, is_valid):
        row, type = self.computed_row(4 if is_valid else 5), "tensor<4xi32>"
        if self.chance(0.4):
            self.used.remove(row)  # So that `@main` returns it.
        return lambda: self.through_call(self.value(f"tensor.cast {row} : {ROW} to {type}", type))

    def expansion(self, is_valid):
        row, count = self.computed_row(4 if is_valid else 5), self.hidden(2)
        text = f"tensor.expand_shape {row} [[0, 1]] output_shape [{count}, 2] : {ROW} into {TILES}"
        return lambda: self.first(self.value(text, TILES))

    def through_call(self, tensor):
        """Nothing can look through the cast that made an argument."""
        name, type = f"@first{len(self.functions)}", self.types[tensor]
        self.functions.append(
            f"func.func private {name}(%t: {type}) -> i32 {{\n%at = arith.constant 0 : index\n"
            f"%item = tensor.extract %t[%at] : {type}\nreturn %item : i32\n}}"
        )
        return self.value(f"func.call {name}({tensor}) : ({type}) -> i32", "i32")

    def repack(self):
        """Both rows have one type, but the second may lack the end of the last tile."""
        row, tiling = self.row(6), "inner_dims_pos = [0] inner_tiles = [2]"
        tiles = self.value(f"tensor.empty({self.hidden(3)}) : {TILES}", TILES)
        packed = self.value(f"linalg.pack {row} {tiling} into {tiles} : {ROW} -> {TILES}", TILES)
        destination = self.choose([row, self.row(5), self.row(6)])
        self.emit(f"linalg.unpack {packed} {tiling} into {destination} : {TILES} -> {ROW}", ROW)
