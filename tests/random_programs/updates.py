"""Programs that update tensors which are still needed: in loops, branches and calls, whole and in slices."""

from contextlib import contextmanager

from random_programs.program import Program

WHOLE, PART = "tensor<4x4xi32>", "tensor<2x2xi32>"
SAME, TRANSPOSED = "affine_map<(i, j) -> (i, j)>", "affine_map<(i, j) -> (j, i)>"
SPLIT = "[[0, 1]]"


class UpdateProgram(Program):
    length = 9

    def begin(self):
        self.depth, self.callees, self.labels = 0, [], 0
        self.is_in_parallel = False
        self.functions.append(f"ml_program.global private mutable @state(dense<3> : {WHOLE}) : {WHOLE}")
        for _ in range(self.random.randint(0, 2)):
            self.function()
        for type in WHOLE, WHOLE, PART, "i32":
            self.argument(type)
        self.prepare()

    def prepare(self):
        """Every op that overwrites its destination may start from the same empty tensor, as after --cse."""
        self.empty = {type: f"%empty{k}" for k, type in enumerate((WHOLE, PART))}
        self.lines += [f"{name} = tensor.empty() : {type}" for type, name in self.empty.items()]
        self.lines += [f"%c{k} = arith.constant {k} : index" for k in range(4)]

    def step(self):
        steps = [self.insert, self.extract, self.fill, self.elementwise, self.elementwise, self.product, self.slice]
        steps += [self.insert_slice, self.update_slice, self.select, self.reshape, self.transfer, self.create]
        steps += [self.call, self.call] if self.callees and not self.is_in_parallel else []
        steps += [] if self.is_in_parallel else [self.state]
        nested = [self.conditional, self.loop, self.loop, self.while_loop, self.forall, self.blocks, self.switch]
        self.choose(steps + nested if self.depth < 2 else steps)()

    def value(self, type):
        values = [name for name, each in self.types.items() if each == type]
        if self.chance(0.6):
            return self.recent(values)
        return self.choose(values)  # An old one, which may also be returned.

    def kind(self):
        return self.choose([WHOLE, WHOLE, PART])

    def destination(self, type):
        """For an op that overwrites it."""
        return self.empty[type] if self.chance(0.5) else self.value(type)

    def index(self):
        """From 0 to 1."""
        return self.choose(["%c0", "%c1", *[name for name, type in self.types.items() if type == "index"] * 3])

    def condition(self):
        name = self.emit(f"arith.trunci {self.value('i32')} : i32 to i1", "i1")
        self.used.add(name)
        return name

    def window(self):
        offsets = [self.choose([self.index(), "0", "2"]) for _ in range(2)]
        return f"[{', '.join(offsets)}] [2, 2] [1, 1]"

    def insert(self, type=None):
        type = type or self.kind()
        place = f"{self.value(type)}[{self.index()}, {self.index()}]"
        self.emit(f"tensor.insert {self.value('i32')} into {place} : {type}", type)

    def extract(self):
        type = self.kind()
        self.emit(f"tensor.extract {self.value(type)}[{self.index()}, {self.index()}] : {type}", "i32")

    def fill(self, type=None):
        type = type or self.kind()
        self.emit(f"linalg.fill ins({self.value('i32')} : i32) outs({self.destination(type)} : {type}) -> {type}", type)

    def elementwise(self, type=None):
        type, accumulates, count = type or self.kind(), self.chance(0.5), self.choose([1, 1, 2])
        source, maps = self.value(type), [self.choose([SAME, SAME, TRANSPOSED]), *[SAME] * count]
        outs = [self.value(type) if accumulates else self.destination(type) for _ in range(count)]
        types = ", ".join([type] * count)
        arguments = "".join(f", %out{k}: i32" for k in range(count))
        text = f"""linalg.generic {{indexing_maps = [{", ".join(maps)}], iterator_types = ["parallel", "parallel"]}}
            ins({source} : {type}) outs({", ".join(outs)} : {types}) {{
            ^bb0(%in: i32{arguments}):
              %sum = arith.addi %in, {"%out0" if accumulates else self.value("i32")} : i32
              linalg.yield {", ".join(["%sum", "%in"][:count])} : {", ".join(["i32"] * count)}
            }} -> ({types})"""
        self.emit(text, *[type] * count)

    def product(self, type=None):
        type = type or self.kind()
        first, second, third = (self.value(type) for _ in range(3))
        self.emit(f"linalg.matmul ins({first}, {second} : {type}, {type}) outs({third} : {type}) -> {type}", type)

    def slice(self, source=None, window=None):
        source, window = source or self.value(WHOLE), window or self.window()
        return self.emit(f"tensor.extract_slice {source}{window} : {WHOLE} to {PART}", PART)

    def insert_slice(self, dest=None, window=None):
        dest, window = dest or self.value(WHOLE), window or self.window()
        self.emit(f"tensor.insert_slice {self.value(PART)} into {dest}{window} : {PART} into {WHOLE}", WHOLE)

    def update_part(self):
        for _ in range(self.random.randint(0, 2)):
            self.choose([self.insert, self.fill, self.elementwise, self.product, lambda _: self.step()])(PART)

    def update_slice(self):
        whole, window = self.value(WHOLE), self.window()
        self.slice(whole, window)
        self.update_part()
        self.insert_slice(whole, window)

    def select(self):
        type = self.kind()
        if self.chance(0.7):
            self.emit(f"arith.select {self.condition()}, {self.value(type)}, {self.value(type)} : {type}", type)
            return
        either = self.emit(f"arith.select {self.condition()}, {self.empty[type]}, {self.value(type)} : {type}", "blank")
        self.used.add(either)
        self.emit(f"linalg.fill ins({self.value('i32')} : i32) outs({either} : {type}) -> {type}", type)

    def reshape(self):
        type, size = self.choose([(WHOLE, 4), (PART, 2)])
        flat, loose = f"tensor<{size * size}xi32>", "tensor<?x?xi32>"
        if self.chance(0.5):
            middle = self.emit(f"tensor.collapse_shape {self.value(type)} {SPLIT} : {type} into {flat}", flat)
            self.emit(f"tensor.expand_shape {middle} {SPLIT} output_shape [{size}, {size}] : {flat} into {type}", type)
        else:
            middle = self.emit(f"tensor.cast {self.value(type)} : {type} to {loose}", loose)
            self.emit(f"tensor.cast {middle} : {loose} to {type}", type)
        self.used.add(middle)

    def transfer(self):
        vector, source, dest = "vector<2x2xi32>", self.kind(), self.kind()
        read = f"{self.value(source)}[%c0, %c0], {self.value('i32')} : {source}, {vector}"
        self.used.add(lanes := self.emit(f"vector.transfer_read {read}", vector))
        self.emit(f"vector.transfer_write {lanes}, {self.value(dest)}[{self.index()}, %c0] : {vector}, {dest}", dest)

    def create(self):
        fill = f"{{ ^bb0(%i: index, %j: index): tensor.yield {self.value('i32')} : i32 }}"
        texts = [
            (f"arith.constant dense<[[1, 2], [3, 4]]> : {PART}", PART),
            (f"arith.constant dense<7> : {WHOLE}", WHOLE),
            (f"tensor.pad {self.value(PART)} low[1, 0] high[1, 2] {fill} : {PART} to {WHOLE}", WHOLE),
            (f"tensor.splat {self.value('i32')} : {PART}", PART),
        ]
        self.emit(*self.choose(texts))

    def state(self):
        if self.chance(0.6):
            self.emit(f"ml_program.global_load @state : {WHOLE}", WHOLE)
        else:
            self.emit(f"ml_program.global_store @state = {self.value(WHOLE)} : {WHOLE}")

    def kinds(self):
        return [self.kind() for _ in range(self.random.randint(1, 3))]

    def typed_values(self, types):
        return f"{', '.join(map(self.value, types))} : {', '.join(types)}"

    @contextmanager
    def scope(self):
        saved = dict(self.types)
        self.depth += 1
        yield
        self.types = saved
        self.depth -= 1

    @contextmanager
    def region_op(self, types):
        """Gives results to the op whose first line is the next."""
        start = len(self.lines)
        yield
        self.lines[start] = f"{', '.join(map(self.name, types))} = {self.lines[start]}"

    def steps(self):
        for _ in range(self.random.randint(0, 3)):
            self.step()

    def body(self, opening, types):
        with self.scope():
            self.emit(opening)
            self.steps()
            self.emit(f"scf.yield {self.typed_values(types)} }}")

    def carried(self, initial, types):
        return ", ".join(f"{self.name(type)} = {value}" for value, type in zip(initial, types, strict=True))

    def conditional(self):
        types, condition = self.kinds(), self.condition()
        with self.region_op(types):
            self.body(f"scf.if {condition} -> ({', '.join(types)}) {{", types)
            self.body("else {", types)

    def switch(self):
        types = self.kinds()
        with self.region_op(types):
            self.body(f"scf.index_switch {self.index()} -> {', '.join(types)} case 0 {{", types)
            self.body("default {", types)

    def loop(self):
        types, bound = self.kinds(), self.choose(["%c2", "%c2", self.index()])
        initial = list(map(self.value, types))
        with self.region_op(types), self.scope():
            head = f"scf.for {self.name('index')} = %c0 to {bound} step %c1 iter_args({self.carried(initial, types)})"
            self.body(f"{head} -> ({', '.join(types)}) {{", types)

    def counted(self, counter):
        """The next value of a counter, and whether it is still below 3."""
        following = self.emit(f"arith.addi {counter}, %c1 : index", "counter")
        return following, self.emit(f"arith.cmpi ult, {following}, %c3 : index", "i1")

    def while_loop(self):
        inputs = self.kinds()
        outputs = inputs if self.chance(0.7) else self.kinds()
        initial, before, after = list(map(self.value, inputs)), ", ".join(inputs), ", ".join(outputs)
        with self.region_op([*outputs, "counter"]):
            with self.scope():
                head = f"{self.carried(initial, inputs)}, {(counter := self.name('counter'))} = %c0"
                self.emit(f"scf.while ({head}) : ({before}, index) -> ({after}, index) {{")
                self.steps()
                counter, goes_on = self.counted(counter)
                self.emit(f"scf.condition({goes_on}) {', '.join(map(self.value, outputs))}, {counter} : {after}, index")
            with self.scope():
                self.emit(f"}} do {{ ^bb0({self.declared(outputs)}, {(counter := self.name('counter'))}: index):")
                self.steps()
                self.emit(f"scf.yield {', '.join(map(self.value, inputs))}, {counter} : {before}, index }}")
        self.types.popitem()

    def declared(self, types):
        return ", ".join(f"{self.name(type)}: {type}" for type in types)

    def forall(self):
        """Each thread reads only its own part of the shared tensor."""
        initial, was_in_parallel, self.is_in_parallel = self.value(WHOLE), self.is_in_parallel, True
        with self.region_op([WHOLE]), self.scope():
            thread, shared = self.name("index"), self.name("shared")
            self.emit(f"scf.forall ({thread}) in (2) shared_outs({shared} = {initial}) -> ({WHOLE}) {{")
            window = f"[{self.emit(f'arith.muli {thread}, %c2 : index', 'offset')}, 1] [2, 2] [1, 1]"
            self.slice(shared, window)
            self.update_part()
            insertion = f"{self.value(PART)} into {shared}{window} : {PART} into {WHOLE}"
            self.emit(f"scf.forall.in_parallel {{ tensor.parallel_insert_slice {insertion} }} }}")
        self.is_in_parallel = was_in_parallel

    def blocks(self):
        """A loop made of branches, with a way round a part of its body."""
        types, self.labels = self.kinds(), self.labels + 1
        head, side, join, end = (f"^{name}{self.labels}" for name in ("head", "side", "join", "end"))
        listed = ", ".join(types)
        with self.region_op(types), self.scope():
            self.emit(f"scf.execute_region -> ({listed}) {{")
            self.emit(f"cf.br {head}(%c0, {', '.join(map(self.value, types))} : index, {listed})")
            self.emit(f"{head}({(counter := self.name('counter'))}: index, {self.declared(types)}):")
            self.steps()
            self.emit(f"cf.cond_br {self.condition()}, {side}, {join}({self.typed_values(types)})")
            with self.scope():
                self.emit(f"{side}:")
                self.steps()
                self.emit(f"cf.br {join}({self.typed_values(types)})")
            self.emit(f"{join}({self.declared(types)}):")
            counter, goes_on = self.counted(counter)
            again = f"{head}({counter}, {', '.join(map(self.value, types))} : index, {listed})"
            self.emit(f"cf.cond_br {goes_on}, {again}, {end}")
            self.body(f"{end}:", types)

    def call(self, callee=None, fuel="%c2"):
        name, inputs, results = callee or self.choose(self.callees)
        arguments = f"{fuel}, {', '.join(map(self.value, inputs))}"
        self.emit(f"func.call {name}({arguments}) : (index, {', '.join(inputs)}) -> ({', '.join(results)})", *results)

    def function(self):
        """Some call themselves, for as long as their first argument is not zero."""
        callee = name, inputs, results = f"@callee{len(self.callees)}", [WHOLE, PART, "i32", self.kind()], self.kinds()
        self.emit(f"func.func private {name}(%fuel: index, {self.declared(inputs)}) -> ({', '.join(results)}) {{")
        self.prepare()
        self.depth = 1
        self.steps()
        if self.chance(0.3):
            self.lines += ["%less = arith.subi %fuel, %c1 : index", "%more = arith.cmpi ne, %fuel, %c0 : index"]
            with self.region_op(results):
                with self.scope():
                    self.emit(f"scf.if %more -> ({', '.join(results)}) {{")
                    self.call(callee, "%less")
                    self.body("", results)
                self.body("else {", results)
        self.emit(f"return {self.typed_values(results)} }}")
        self.functions += self.lines
        self.callees.append(callee)
        self.types, self.lines, self.depth = {}, [], 0
