"""Programs of arith and math ops, on scalars or on small vectors or tensors."""

import struct

from random_programs.program import Program

WIDTHS = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64, "index": 64, "f16": 16, "f32": 32, "f64": 64}
FLOATS = {"f16": ">e", "f32": ">f", "f64": ">d"}
INTEGERS = ("i1", "i8", "i16", "i32", "i64")

INTEGER_FAMILIES = (
    "addi subi",
    "addi subi muli",
    "andi ori xori",
    "maxsi maxui minsi minui",
    "shli shrsi shrui",
    "muli divsi divui ceildivsi ceildivui floordivsi remsi remui",
)
FLOAT_FAMILIES = ("addf subf mulf divf remf", "mulf divf", "maximumf minimumf maxnumf minnumf")
INTEGER_PREDICATES = "eq ne eq ne slt sle sgt sge ult ule ugt uge"
FLOAT_PREDICATES = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno"
FLOAT_FUNCTIONS = "absf ceil floor round roundeven trunc sqrt"
SPECIAL_FLOATS = "0 -0 1 -1 0.5 2.5 -2.5 3 127 -128.5 255.5 2049 65504 1e-7 inf -inf nan"


class NumberProgram(Program):
    def begin(self):
        self.wrapper = self.choose(["{}", "{}", "{}", "vector<2x{}>", "tensor<3x{}>"])
        self.integer, self.float = self.choose([*INTEGERS, "i8", "index"]), self.choose(FLOATS)
        self.integer_ops = self.choose(INTEGER_FAMILIES).split()
        self.float_ops = self.choose(FLOAT_FAMILIES).split()
        self.constant_share = self.choose([0.1, 0.3, 0.7])
        self.steps = self.choose(
            [
                [self.integer_binary],
                [self.integer_binary, self.integer_binary, self.integer_unary, self.extended],
                [self.integer_binary, self.compare_integers, self.select, self.negate_condition],
                [self.integer_binary, self.cast, self.cast, self.extend_both],
                [self.cast],
                [self.float_binary, self.float_binary, self.float_unary, self.negate],
                [self.float_binary, self.cast, self.compare_floats, self.compare_converted, self.select],
            ]
        )

    def step(self):
        self.choose(self.steps)()

    def type(self, element):
        return self.wrapper.format(element)

    def literal(self, element):
        if element in FLOATS:
            return "0x" + struct.pack(FLOATS[element], float(self.choose(SPECIAL_FLOATS.split()))).hex()
        half = 1 << WIDTHS[element] - 1
        number = self.choose([0, 0, 1, 1, -1, -1, 2, 3, 8, -5, 100, half - 1, -half])
        return str((number + half) % (2 * half) - half)

    def number(self, element, literal=None):
        if self.wrapper == "{}":
            return self.constant(literal or self.literal(element), element)
        count = 1 if literal or self.chance(0.6) else 2 if "vector" in self.wrapper else 3
        literals = [literal or self.literal(element) for _ in range(count)]
        return self.constant(f"dense<{literals[0] if count == 1 else literals}>".replace("'", ""), self.type(element))

    def value(self, element):
        known = [name for name, type in self.types.items() if type == self.type(element)]
        if self.chance(self.constant_share):
            return self.number(element)
        return self.recent(known) if known and self.chance(0.85) else self.argument(self.type(element))

    def apply(self, op, element, *operands, result=None):
        return self.emit(f"{op} {', '.join(operands)} : {self.type(element)}", self.type(result or element))

    def integer_binary(self):
        op, element = self.choose(self.integer_ops), self.integer
        lhs, rhs = self.value(element), self.value(element)
        if "div" in op or "rem" in op:
            rhs = self.number(element, "1" if element == "i1" else self.choose(["1", "2", "3", "-5"]))
        if op in ("addi", "subi", "muli", "shli") and self.chance(0.4):
            rhs += f" overflow<{self.choose(['nsw', 'nuw', 'nsw, nuw'])}>"
        self.apply(f"arith.{op}", element, lhs, rhs)

    def integer_unary(self):
        self.apply(f"math.{self.choose(['absi', 'ctlz', 'cttz', 'ctpop'])}", self.integer, self.value(self.integer))

    def extended(self):
        element = self.choose(INTEGERS[:3]) if self.integer == "index" else self.integer
        type, operands = self.type(element), f"{self.value(element)}, {self.value(element)}"
        if self.chance(0.4):
            self.emit(f"arith.addui_extended {operands} : {type}, {self.type('i1')}", type, self.type("i1"))
        else:
            self.emit(f"arith.mul{self.choose('su')}i_extended {operands} : {type}", type, type)
        if self.chance(0.4):
            self.types.popitem()

    def compare_integers(self):
        op, element = f"arith.cmpi {self.choose(INTEGER_PREDICATES.split())},", self.integer
        self.apply(op, element, self.value(element), self.value(element), result="i1")

    def negate_condition(self):
        self.apply("arith.xori", "i1", self.value("i1"), self.number("i1", "1"))

    def select(self):
        element = self.float if self.compare_floats in self.steps else self.integer
        types = ", ".join(map(self.type, ["i1", element])) if self.wrapper != "{}" else element
        operands = self.value("i1"), self.value(element), self.value(element)
        self.emit(f"arith.select {', '.join(operands)} : {types}", self.type(element))

    def convert(self, op, value, source, target):
        return self.emit(f"arith.{op} {value} : {self.type(source)} to {self.type(target)}", self.type(target))

    def cast(self):
        elements = [element for type in self.types.values() for element in WIDTHS if type == self.type(element)]
        source = elements[-1] if elements and self.chance(0.8) else self.choose(WIDTHS)
        op, target = self.choose((op, target) for target in WIDTHS for op in casts_between(source, target))
        value = self.value(source)
        if op == "trunci" and self.chance(0.3):
            value += f" overflow<{self.choose(['nsw', 'nuw'])}>"
        self.convert(op, value, source, target)

    def extend_both(self):
        narrow, op = self.choose(INTEGERS[:3]), self.choose(["extsi", "extui"])
        wide = [self.convert(op, self.value(narrow), narrow, "i32") for _ in range(2)]
        self.used.update(wide)
        if self.chance(0.5):
            self.apply(f"arith.{self.choose(['andi', 'ori', 'xori'])}", "i32", *wide)
        else:
            self.apply(f"arith.cmpi {self.choose(INTEGER_PREDICATES.split())},", "i32", *wide, result="i1")

    def float_binary(self):
        self.apply(f"arith.{self.choose(self.float_ops)}", self.float, self.value(self.float), self.value(self.float))

    def float_unary(self):
        self.apply(f"math.{self.choose(FLOAT_FUNCTIONS.split())}", self.float, self.value(self.float))

    def negate(self):
        self.apply("arith.negf", self.float, self.value(self.float))

    def compare_floats(self, lhs=None, rhs=None):
        op, element = f"arith.cmpf {self.choose(FLOAT_PREDICATES.split())},", self.float
        self.apply(op, element, lhs or self.value(element), rhs or self.value(element), result="i1")

    def compare_converted(self):
        source = self.choose(INTEGERS)
        converted = self.convert(self.choose(["sitofp", "uitofp"]), self.value(source), source, self.float)
        self.compare_floats(converted, self.number(self.float))


def casts_between(source, target):
    change = WIDTHS[target] - WIDTHS[source]
    if "index" in (source, target):
        return ["index_cast", "index_castui"] if source in INTEGERS or target in INTEGERS else []
    if source in INTEGERS and target in INTEGERS:
        return ["extsi", "extui"] if change > 0 else ["trunci", "trunci"] if change else []
    if source in FLOATS and target in FLOATS:
        return ["extf", "extf"] if change > 0 else ["truncf", "truncf"] if change else []
    if source in FLOATS:  # Not bitcast, which would show the payload of a NaN.
        return ["fptosi", "fptoui"] if target in ("i8", "i32") else []
    return ["sitofp", "uitofp"] + ["bitcast"] * (change == 0)
