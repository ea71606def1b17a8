"""Programs that pass buffers through loops, branches, calls, selects and views, and free none."""

from contextlib import contextmanager

from random_programs.program import Program

WHOLE, BUFFER = "memref<3xi32>", "memref<2xi32, strided<[1], offset: ?>>"


class BufferProgram(Program):
    length = 9

    def begin(self):
        self.depth, self.may_branch, self.callees = 0, True, []
        for type in BUFFER, "i32", "i32":
            self.argument(type)
        self.functions.append(f'memref.global "private" @table : {WHOLE} = dense<[3, 4, 5]>')
        for _ in range(self.random.randint(0, 2)):
            self.function()

    def step(self):
        steps = [self.allocate, self.allocate, self.select, self.view, self.load, self.load, self.store, self.call]
        if self.depth < 2:
            steps += [self.conditional, self.counted_loop, self.while_loop, self.region]
        if self.depth < 2 and self.may_branch:
            steps += [self.diamond, self.back_edge]
        self.choose(steps)()

    def pick(self, wanted):
        return self.recent([name for name, type in self.types.items() if type == wanted])

    def buffers(self, count=2):
        return ", ".join(self.pick(BUFFER) for _ in range(count))

    def condition(self):
        if self.chance(0.15):
            return self.constant(self.choose([0, 1]), "i1")
        test = self.emit(f"arith.trunci {self.pick('i32')} : i32 to i1", "i1")
        self.used.add(test)
        return test

    def index(self, most):
        return self.constant(self.random.randint(0, most), "index")

    def trips(self):
        few = self.emit(f"arith.andi {self.pick('i32')}, {self.constant(3, 'i32')} : i32", "i32")
        trips = self.emit(f"arith.index_cast {few} : i32 to index", "index")
        self.used.add(trips)
        return trips

    def label(self):
        return f"^b{next(self._numbers)}"

    @contextmanager
    def scope(self, may_branch=False):
        saved = dict(self.types), self.may_branch
        self.depth, self.may_branch = self.depth + 1, may_branch
        yield
        self.depth -= 1
        self.types, self.may_branch = saved

    def steps(self):
        for _ in range(self.random.randint(1, 3)):
            self.step()

    @contextmanager
    def giving_two_buffers(self):
        """The first line that is written inside gets their names."""
        start = len(self.lines)
        yield
        self.lines[start] = f"{self.name(BUFFER)}, {self.name(BUFFER)} = {self.lines[start]}"

    def yield_two(self, may_branch=False):
        with self.scope(may_branch):
            self.steps()
            self.emit(f"scf.yield {self.buffers()} : {BUFFER}, {BUFFER}")

    def allocate(self):
        if self.chance(0.15):
            whole = self.emit(f"memref.get_global @table : {WHOLE}", WHOLE)
        else:
            whole = self.emit(f"memref.alloc() : {WHOLE}", WHOLE)
            self.emit(f"linalg.fill ins({self.pick('i32')} : i32) outs({whole} : {WHOLE})")
        self.view()

    def view(self):
        if WHOLE in self.types.values():
            self.emit(f"memref.subview {self.pick(WHOLE)}[{self.index(1)}] [2] [1] : {WHOLE} to {BUFFER}", BUFFER)

    def select(self):
        self.emit(f"arith.select {self.condition()}, {self.buffers()} : {BUFFER}", BUFFER)

    def load(self):
        other = self.pick("i32")
        item = self.emit(f"memref.load {self.buffers(1)}[{self.index(1)}] : {BUFFER}", "i32")
        self.emit(f"arith.addi {item}, {other} : i32", "i32")

    def store(self):
        self.emit(f"memref.store {self.pick('i32')}, {self.buffers(1)}[{self.index(1)}] : {BUFFER}")

    def call(self):
        if self.callees:
            arguments = f"{self.buffers(1)}, {self.pick('i32')}"
            signature = f"({BUFFER}, i32) -> ({BUFFER}, {BUFFER})"
            self.emit(f"func.call {self.choose(self.callees)}({arguments}) : {signature}", BUFFER, BUFFER)

    def conditional(self):
        condition = self.condition()
        with self.giving_two_buffers():
            self.emit(f"scf.if {condition} -> ({BUFFER}, {BUFFER}) {{")
            self.yield_two()
            self.emit("} else {")
            self.yield_two()
            self.emit("}")

    def region(self):
        with self.giving_two_buffers():
            self.emit(f"scf.execute_region -> ({BUFFER}, {BUFFER}) {{")
            self.yield_two(may_branch=True)
            self.emit("}")

    def carried(self):
        initial = self.pick(BUFFER), self.pick(BUFFER)
        return ", ".join(f"{self.name(BUFFER)} = {each}" for each in initial)

    def counted_loop(self):
        bounds = f"{self.constant(0, 'index')} to {self.trips()} step {self.constant(1, 'index')}"
        with self.giving_two_buffers(), self.scope():
            self.emit(f"scf.for {self.name('index')} = {bounds} iter_args({self.carried()}) -> ({BUFFER}, {BUFFER}) {{")
            self.steps()
            self.emit(f"scf.yield {self.buffers()} : {BUFFER}, {BUFFER} }}")

    def count_down(self, left):
        """Whether to go on, and the next count."""
        goes_on = self.emit(f"arith.cmpi sgt, {left}, {self.constant(0, 'index')} : index", "i1")
        fewer = self.emit(f"arith.subi {left}, {self.constant(1, 'index')} : index", "index")
        self.used.update([left, goes_on, fewer])
        return goes_on, fewer

    def while_loop(self):
        trips, start = self.trips(), len(self.lines)
        with self.scope():
            left = self.name("index")
            self.emit(f"scf.while ({left} = {trips}, {self.carried()}) : (index, {BUFFER}, {BUFFER})")
            self.emit(f"-> (index, {BUFFER}) {{")
            self.steps()
            goes_on, fewer = self.count_down(left)
            self.emit(f"scf.condition({goes_on}) {fewer}, {self.buffers(1)} : index, {BUFFER} }} do {{")
        with self.scope():
            self.emit(f"{self.label()}({(left := self.name('index'))}: index, {self.name(BUFFER)}: {BUFFER}):")
            self.steps()
            self.emit(f"scf.yield {left}, {self.buffers()} : index, {BUFFER}, {BUFFER} }}")
        self.lines[start] = f"{self.name('index')}, {self.name(BUFFER)} = {self.lines[start]}"

    def diamond(self):
        side, join = self.label(), self.label()
        shortcut = f"{join}({self.buffers(1)} : {BUFFER})"
        if self.chance(0.3):
            self.emit(f"cf.switch {self.pick('i32')} : i32, [default: {side}, 0: {shortcut}, 1: {shortcut}]")
        else:
            self.emit(f"cf.cond_br {self.condition()}, {side}, {shortcut}")
        with self.scope(may_branch=True):
            self.emit(f"{side}:")
            self.steps()
            self.emit(f"cf.br {join}({self.buffers(1)} : {BUFFER})")
        self.emit(f"{join}({self.name(BUFFER)}: {BUFFER}):")

    def back_edge(self):
        head, body, end = self.label(), self.label(), self.label()
        self.emit(f"cf.br {head}({self.trips()}, {self.buffers(1)} : index, {BUFFER})")
        self.emit(f"{head}({(left := self.name('index'))}: index, {self.name(BUFFER)}: {BUFFER}):")
        goes_on, fewer = self.count_down(left)
        self.emit(f"cf.cond_br {goes_on}, {body}, {end}")
        with self.scope(may_branch=True):
            self.emit(f"{body}:")
            self.steps()
            self.emit(f"cf.br {head}({fewer}, {self.buffers(1)} : index, {BUFFER})")
        self.emit(f"{end}:")

    def function(self):
        name, visibility = f"@f{len(self.callees)}", self.choose(["private ", "private ", ""])
        with self.scope(may_branch=True):
            self.types = {}
            arguments = f"{self.name(BUFFER)}: {BUFFER}, {self.name('i32')}: i32"
            self.emit(f"func.func {visibility}{name}({arguments}) -> ({BUFFER}, {BUFFER}) {{")
            self.steps()
            self.emit(f"return {self.buffers()} : {BUFFER}, {BUFFER} }}")
        self.functions += self.lines
        self.lines = []
        self.callees.append(name)
