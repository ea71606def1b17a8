"""Rows of `scf.parallel` loops. Each is free of races, but may depend on any iteration of those before it."""

from random_programs.nests import PLAIN, Buffer, NestProgram


class ParallelProgram(NestProgram):
    """Counters stay within 1 to 6. A loop writes to `%a` or to a buffer of its own, or to a view of either."""

    length = 3

    def begin(self):
        self.is_overlapping, self.endings = self.chance(0.15), []
        self.numbers = [self.constant(number, "index") for number in range(8)]
        own = Buffer(self.emit(f"memref.alloc() : {PLAIN}", PLAIN), PLAIN)
        self.lines.append(f"memref.copy %b, {own.name} : {PLAIN} to {PLAIN}")
        self.endings.append(f"memref.copy {own.name}, %b : {PLAIN} to {PLAIN}")
        self.families = [[whole, whole, self.view_of(whole.name)] for whole in (Buffer("%a", PLAIN), own)]
        self.cut = self.emit("affine.min affine_map<()[n] -> (5, n)>()[%n]", "index")
        self.range = self.new_range()

    def new_range(self):
        stops = [self.cut] if self.chance(0.4) else ["%n", *self.numbers[1:]]
        starts, steps = self.numbers[1:3], self.numbers[1:2] * 2 + self.numbers[2:4]
        return "({}) to ({}) step ({})".format(
            *(f"{self.choose(each)}, {self.choose(each)}" for each in (starts, stops, steps))
        )

    def step(self):
        counters, total = [self.name("index"), self.name("index")], self.name("i32")
        bounds = self.new_range() if self.chance(0.15) else self.range
        header = f"scf.parallel ({', '.join(counters)}) = {bounds}"
        reduces = self.chance(0.2)
        self.lines.append(
            f"{total} = {header} init ({self.constant(1, 'i32')}) -> i32 {{" if reduces else header + " {"
        )
        written, read = self.random.sample(self.families, 2)
        target = self.place(self.choose(written), counters)
        value = self.emit(f"memref.load {self.place(self.choose(read), counters)}", "i32")
        for name in "muli", "addi":
            value = self.emit(f"arith.{name} {value}, {self.emit(f'memref.load {target}', 'i32')} : i32", "i32")
        self.lines.append(f"memref.store {value}, {target}")
        if reduces:
            self.reduce(value, total)
        else:
            self.lines.append("}")

    def place(self, buffer, counters):
        subscripts = self.random.sample(counters, 2) if self.chance(0.1) else list(counters)
        if self.chance(0.15):
            k, name = self.choose([0, 1]), self.choose(["addi", "subi"])
            subscripts[k] = self.emit(f"arith.{name} {subscripts[k]}, {self.numbers[1]} : index", "index")
        return f"{buffer.name}[{', '.join(subscripts)}] : {buffer.type}"

    def reduce(self, value, total):
        self.lines.append(f"""scf.reduce({value} : i32) {{ ^bb0(%x: i32, %y: i32):
            %sum = arith.addi %x, %y : i32
            scf.reduce.return %sum : i32 }} }}""")
        self.endings.append(f"memref.store {total}, %a[{self.numbers[0]}, {self.numbers[len(self.endings)]}] : {PLAIN}")
