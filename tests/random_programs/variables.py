"""Programs that keep variables on the stack, branch and loop between blocks, and compute much that nothing needs."""

from random_programs.control import BUFFER, ControlProgram

SLOT = "memref<i32>"


class VariableProgram(ControlProgram):
    block_depth = 0
    """How many of the scopes around are only blocks of `@main`."""

    def __init__(self, seed):
        super().__init__(seed)
        for k in range(2):
            self.emit(f"memref.load {self.buffer}[{self.constant(k, 'index')}] : {BUFFER}", "i32")

    def begin(self):
        super().begin()
        for _ in range(3):
            self.variable()

    def step(self):
        in_blocks = [self.jump_over, self.repeat] * (self.depth == self.block_depth < 3)
        simple = [self.read, self.write, self.call, self.one_sided]
        self.choose([super().step, super().step, self.count_up, *simple, *in_blocks])()
        if self.chance(0.4):
            self.used.update(list(self.types)[-2:])  # They are not returned, so they may be dead.

    def variable(self):
        initial = self.value()
        self.used.add(slot := self.emit(f"memref.alloca() : {SLOT}", SLOT))
        self.emit(f"memref.store {initial}, {slot}[] : {SLOT}")
        return slot

    def slot(self):
        """Mostly one that no region uses, since that one cannot be promoted."""
        slots = [name for name, type in self.types.items() if type == SLOT]
        return self.choose(slots if self.depth == self.block_depth else slots[:1]) if slots else self.variable()

    def read(self):
        self.emit(f"memref.load {self.slot()}[] : {SLOT}", "i32")

    def write(self):
        self.emit(f"memref.store {self.value()}, {self.slot()}[] : {SLOT}")

    def call(self):
        if self.callees:
            argument = self.constant(7, "i32") if self.chance(0.6) else self.value()
            callee = self.choose(self.callees)
            self.emit(f"func.call {callee}({self.buffer}, {argument}) : ({BUFFER}, i32) -> i32", "i32")

    def one_sided(self):
        """A value that only a branch uses, and between them a write, perhaps to where it was read."""
        self.choose([self.arithmetic, self.arithmetic, self.read])()
        early = next(name for name in reversed(self.types) if self.types[name] == "i32")
        del self.types[early]
        self.write()
        yields = f"{{ scf.yield {early} : i32 }} else {{ scf.yield {self.value()} : i32 }}"
        self.emit(f"scf.if {self.condition()} -> i32 {yields}", "i32")

    def function(self):
        with self.scope():
            super().function()

    def count_up(self):
        """A `while` loop that carries a counter and one more value."""
        if self.depth >= 2:
            return
        zero, one, most, initial = *(self.constant(n, "index") for n in (0, 1, self.random.randint(0, 2))), self.value()
        start = len(self.lines)
        with self.scope():
            count, carried = self.name("index"), self.name("i32")
            self.emit(f"scf.while ({count} = {zero}, {carried} = {initial}) : (index, i32) -> (index, i32) {{")
            goes_on = self.emit(f"arith.cmpi slt, {count}, {most} : index", "i1")
            self.emit(f"scf.condition({goes_on}) {count}, {self.value()} : index, i32\n}} do {{")
        with self.scope():
            self.emit(f"^bb0({(count := self.name('index'))}: index, {self.name('i32')}: i32):")
            self.body(f"scf.yield {self.emit(f'arith.addi {count}, {one} : index', 'index')}, {{}} : index, i32")
        self.emit("}")
        self.lines[start] = f"{self.name('index')}, {self.name('i32')} = {self.lines[start]}"

    def label(self):
        return f"^b{next(self._numbers)}"

    def blocks(self):
        """Returns a value for the branch that ends them."""
        self.block_depth += 1
        with self.scope():
            for _ in range(self.random.randint(1, 3)):
                self.step()
            value = self.value()
        self.block_depth -= 1
        return value

    def jump_over(self):
        inside, behind = self.label(), self.label()
        self.emit(f"cf.cond_br {self.condition()}, {inside}, {behind}({self.value()} : i32)\n{inside}:")
        self.emit(f"cf.br {behind}({self.blocks()} : i32)")
        self.emit(f"{behind}({self.name('i32')}: i32):")
        self.read()

    def repeat(self):
        head, behind = self.label(), self.label()
        zero, one, most = (self.constant(n, "index") for n in (0, 1, 2))
        self.emit(f"cf.br {head}({zero}, {self.value()} : index, i32)")
        self.emit(f"{head}({(count := self.name('index'))}: index, {self.name('i32')}: i32):")
        carried = self.blocks()
        following = self.emit(f"arith.addi {count}, {one} : index", "index")
        goes_on = self.emit(f"arith.cmpi slt, {following}, {most} : index", "i1")
        self.emit(f"cf.cond_br {goes_on}, {head}({following}, {carried} : index, i32), {behind}\n{behind}:")
        self.read()
