"""Loops and branches of transfers that overlap, through views, and beyond the ends of their buffers."""

from random_programs.program import Program

VECTOR = "vector<4xi32>"


class TransferProgram(Program):
    length = 3

    def begin(self):
        self.zero = self.constant(0, "i32")
        self.numbers = {number: self.constant(number, "index") for number in (0, 1, 2, 4, 6)}
        self.trips = self.emit(f"affine.apply affine_map<(n) -> (n mod 3)>({self.argument('index')})", "index")
        self.flag, self.depth, self.last_place = self.argument("i1"), 0, None
        first, second = self.argument("memref<8xi32>"), self.argument("memref<8xi32>")
        view = self.emit(f"memref.cast {first} : memref<8xi32> to memref<?xi32>", "memref<?xi32>")
        local = self.emit("memref.alloca() : memref<8xi32>", "memref<8xi32>")
        self.emit(f"linalg.fill ins({self.zero} : i32) outs({local} : memref<8xi32>)")
        self.used.update([self.trips, view, local])
        self.buffers = [first, first, second, second, view, local]
        self.argument(VECTOR)

    def step(self):
        nested = [self.loop] * 4 + [self.branch] if self.depth < 2 else []
        self.choose([self.update, self.update, self.read, self.write, *nested])()

    def place(self):
        """Often the one before."""
        if not self.last_place or self.chance(0.6):
            self.last_place = self.new_place()
        return self.last_place

    def new_place(self):
        buffer, start = self.choose(self.buffers), self.choose([0, 0, 2, 4, 6])
        promise = "{in_bounds = [true]}" if start <= 4 and self.chance(0.8) else ""
        return f"{buffer}[{self.numbers[start]}]", promise, self.types[buffer]

    def vector(self):
        return self.recent([name for name, type in self.types.items() if type == VECTOR])

    def read(self, place=None):
        at, promise, type = place or self.place()
        return self.emit(f"vector.transfer_read {at}, {self.zero} {promise} : {type}, {VECTOR}", VECTOR)

    def write(self, place=None, value=None):
        at, promise, type = place or self.place()
        self.emit(f"vector.transfer_write {value or self.vector()}, {at} {promise} : {VECTOR}, {type}")

    def update(self):
        other, value = self.vector(), self.read(place := self.place())
        if self.chance(0.3):
            value = self.emit(f"vector.shuffle {value}, {value} [3, 2, 1, 0] : {VECTOR}, {VECTOR}", VECTOR)
        self.write(place, self.emit(f"arith.addi {value}, {other} : {VECTOR}", VECTOR))

    def loop(self):
        index, stop = f"%i{next(self._numbers)}", self.choose([self.numbers[2], self.trips])
        if self.chance(0.3):
            self.region(f"affine.for {index} = 0 to {stop}")
        else:
            self.region(f"scf.for {index} = {self.numbers[0]} to {stop} step {self.numbers[1]}")

    def branch(self):
        self.region(f"scf.if {self.flag}")

    def region(self, head):
        outside = dict(self.types)
        self.lines.append(f"{head} {{")
        self.depth += 1
        for _ in range(self.random.randint(1, 2)):
            self.step()
        self.depth -= 1
        self.lines.append("}")
        self.types = outside
