"""What all the generators share."""

import itertools
import random


class Program:
    """`str(Kind(seed))` is a module whose `@main` returns every value that nothing else uses."""

    length = 8

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.arguments, self.lines, self.functions = [], [], []
        self.types = {}
        """Of the values in scope, oldest first."""
        self.used = set()
        self._numbers = itertools.count()
        self.begin()
        for _ in range(self.length):
            self.step()

    def begin(self):
        raise NotImplementedError

    def step(self):
        raise NotImplementedError

    def choose(self, options):
        return self.random.choice(list(options))

    def chance(self, probability):
        return self.random.random() < probability

    def recent(self, values):
        """Mostly one of the last few."""
        value = values[-1 - int(self.random.expovariate(0.9)) % len(values)]
        self.used.add(value)
        return value

    def name(self, type):
        self.types[name := f"%v{next(self._numbers)}"] = type
        return name

    def argument(self, type):
        self.used.add(name := self.name(type))
        self.arguments.append(f"{name}: {type}")
        return name

    def emit(self, text, *types):
        """Add an op, and return its first result."""
        names = [self.name(type) for type in types]
        self.lines.append(f"{', '.join(names)} = {text}" if names else text)
        return next(iter(names), None)

    def constant(self, literal, type):
        self.used.add(name := self.emit(f"arith.constant {literal} : {type}", type))
        return name

    def __str__(self):
        results = {name: type for name, type in self.types.items() if name not in self.used}
        types = ", ".join(results.values())
        header = f"func.func @main({', '.join(self.arguments)}) -> ({types}) {{"
        footer = f"return {', '.join(results)} : {types}" if results else "return"
        return "\n".join([*self.functions, header, *self.lines, footer, "}\n"])
