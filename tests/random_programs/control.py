"""Programs with loops, branches, calls and a buffer, in which the same op often stands twice."""

from contextlib import contextmanager

from random_programs.program import Program

BUFFER = "memref<2xi32>"


class ControlProgram(Program):
    length = 10

    def begin(self):
        self.buffer, self.depth, self.callees = self.argument(BUFFER), 0, []
        self.argument("i32")
        self.argument("i32")
        for _ in range(self.random.randint(0, 2)):
            self.function()

    def step(self):
        simple = [self.arithmetic, self.arithmetic, self.load, self.load, self.store, self.call]
        self.choose(simple + [self.conditional, self.loop, self.branches] * (self.depth < 2))()

    def value(self):
        if self.chance(0.15):
            return self.constant(self.choose([0, 1, 7]), "i32")
        return self.recent([name for name, type in self.types.items() if type == "i32"])

    def condition(self):
        if self.chance(0.25):
            return self.constant(self.choose([0, 1]), "i1")
        return self.emit(f"arith.cmpi slt, {self.value()}, {self.value()} : i32", "i1")

    def index(self, most):
        return self.constant(self.random.randint(0, most), "index")

    @contextmanager
    def scope(self):
        saved = dict(self.types)
        self.depth += 1
        yield
        self.types = saved
        self.depth -= 1

    def body(self, terminator):
        """`terminator` has a gap for one value."""
        for _ in range(self.random.randint(0, 3)):
            self.step()
        self.emit(terminator.format(self.value()))

    def arithmetic(self):
        op, operands = self.choose(["addi", "subi", "muli", "xori"]), [self.value(), self.value()]
        for _ in range(self.choose([1, 2])):
            self.emit(f"arith.{op} {', '.join(operands)} : i32", "i32")
            self.random.shuffle(operands)

    def load(self):
        text = f"memref.load {self.buffer}[{self.index(1)}] : {BUFFER}"
        self.emit(text, "i32")
        if self.chance(0.5):
            self.step()
            self.emit(text, "i32")

    def store(self):
        self.emit(f"memref.store {self.value()}, {self.buffer}[{self.index(1)}] : {BUFFER}")

    def call(self):
        if self.callees:
            callee = self.choose(self.callees)
            self.emit(f"func.call {callee}({self.buffer}, {self.value()}) : ({BUFFER}, i32) -> i32", "i32")

    def finish_region_op(self, start):
        """Give a result to the op whose text begins at this line."""
        self.emit("}")
        self.lines[start] = f"{self.name('i32')} = {self.lines[start]}"

    def conditional(self):
        self.emit(f"scf.if {self.condition()} -> i32 {{")
        start = len(self.lines) - 1
        with self.scope():
            self.body("scf.yield {} : i32\n}} else {{")
        with self.scope():
            self.body("scf.yield {} : i32")
        self.finish_region_op(start)

    def loop(self):
        bounds, initial = f"{self.index(1)} to {self.index(3)} step {self.constant(1, 'index')}", self.value()
        start = len(self.lines)
        with self.scope():
            self.emit(f"scf.for {self.name('index')} = {bounds} iter_args({self.name('i32')} = {initial}) -> i32 {{")
            self.body("scf.yield {} : i32")
        self.finish_region_op(start)

    def branches(self):
        start = len(self.lines)
        self.emit("scf.execute_region -> i32 {")
        self.diamond("scf.yield {} : i32")
        self.finish_region_op(start)

    def diamond(self, terminator):
        with self.scope():
            self.emit(f"cf.cond_br {self.condition()}, ^left({self.value()} : i32), ^right({self.value()} : i32)")
            for label in "^left", "^right":
                with self.scope():
                    self.emit(f"{label}({self.name('i32')}: i32):")
                    self.body("cf.br ^join({} : i32)")
            self.emit(f"^join({self.name('i32')}: i32):")
            self.body(terminator)

    def function(self):
        name, saved = f"@callee{len(self.callees)}", (self.types, self.lines, self.buffer)
        self.types, self.lines = {}, []
        self.buffer = self.name(BUFFER)
        self.emit(f"func.func private {name}({self.buffer}: {BUFFER}, {self.name('i32')}: i32) -> i32 {{")
        self.choose([self.body, self.diamond])("return {} : i32")
        self.functions += [*self.lines, "}"]
        self.callees.append(name)
        self.types, self.lines, self.buffer = saved
