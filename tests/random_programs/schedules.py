"""Random schedules. Each step looks at the program as the last one left it, and picks ops that it can work on.

A step is a method of `Schedule` that returns a pipeline, or None if it finds nothing to do. To add one, write the
method and name it in `STEPS`, or in `FINISHES` if no other step can follow it.
"""

import itertools
import random

import pyopt
from pyopt import ir
from pyopt.dialects import linalg, scf, tensor, vector
from pyopt.interfaces.tiling import Tiling
from pyopt.transforms.linalg.vectorization.bounding import bounding_sizes
from random_programs.chains import ChainProgram

HANDLE = "!transform.any_op"
SCRIPT = f"""module attributes {{transform.with_named_sequence}} {{
  transform.named_sequence @__transform_main(%root: {HANDLE} {{transform.readonly}}) {{
    STEPS
    transform.yield
  }}
}}"""
BUFFERIZE = "one-shot-bufferize{allow-unknown-ops}"
REFUSALS = "failed to ", "could not f", "not a single use", "Attempted to vectorize"

STEPS = {
    **dict.fromkeys(["tile_using_for", "tile_reduction", "split", "tile_and_fuse", "pack", "clean_up"], 1),
    **dict.fromkeys(["tile_using_forall", "fuse", "lower_pack", "lower_unpack", "destination_style"], 2),
    **dict.fromkeys(["pack_transpose", "img2col", "decompose_interface", "pad"], 4),
    **dict.fromkeys(["fuse_into_containing_op", "hoist", "decompose"], 12),
    **dict.fromkeys(["vectorize", "vectorize_children", "vectorize_tiles"], 1),
    "fold_subsets": 4,
}
"""With weights. A step that seldom finds work gets a large one."""
FINISHES = {"bufferize": 1, "bufferize_and_hoist": 2}


class Schedule:
    """Iterating gives the name of each step that applied, and the program after it."""

    length = 4

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.program = ChainProgram(seed)
        self.module = pyopt.parse(str(self.program))
        self.log = []
        """The steps so far, as they were written."""
        self._tags = (f"pick{k}" for k in itertools.count())

    def __iter__(self):
        for weights in [STEPS] * self.length + [FINISHES]:
            waits = {name: self.random.expovariate(weight) for name, weight in weights.items()}
            for name in sorted(waits, key=waits.get):
                if self._apply(name):
                    yield name, self.module
                    break

    def _apply(self, name):
        """A script may refuse an op. Any other error is a fault."""
        self._lines = []
        pipeline = getattr(self, name)()
        if pipeline is None:
            return False
        lines, before = "\n".join(self._lines), str(self.module)
        self.log.append(lines or pipeline)
        try:
            after = pyopt.optimize(before.rstrip().removesuffix("}") + SCRIPT.replace("STEPS", lines) + "}", pipeline)
        except pyopt.PyoptError as error:
            if not any(refusal in str(error) for refusal in REFUSALS):
                raise
            self.log.pop()
            return False
        after.op.children()[-1].erase()
        self.module = after
        return str(self.module) != before

    def pick(self, kind, test=lambda op: True):
        """An op whose results are used."""
        ops = [op for op in self.module.op.walk() if isinstance(op, kind) and op.is_used and test(op)]
        return self.random.choice(ops) if ops else None

    def pick_tileable(self):
        return self.pick(ir.Operation, lambda op: Tiling.of(op) and Tiling.of(op).iterator_types())

    def sizes(self, op, choices=(0, 0, 1, 2, 3, 4)):
        """One for each loop, and not all 0. Few loops are cut, so that nests stay quick to run."""
        count = len(Tiling.of(op).iterator_types())
        sizes = [self.random.choice(choices) if self.random.random() < 3 / count else 0 for _ in range(count)]
        sizes[self.random.randrange(count)] = self.random.choice([2, 3, 4])
        return sizes

    def permutation(self, count):
        return self.random.sample(range(count), count)

    def script(self, text, targets, results=1):
        """Run `transform.structured.TEXT`, in which `%0` and `%1` are handles to the targets."""
        if None in targets:
            return None
        for k, op in enumerate(targets):
            op.attrs = {**op.attrs, (tag := next(self._tags)): ir.UNIT}
            self._lines.append(
                f"%{k} = transform.structured.match attributes {{{tag}}} in %root : ({HANDLE}) -> {HANDLE}"
            )
        types = f"({', '.join([HANDLE] * len(targets))}) -> ({', '.join([HANDLE] * results)})"
        self._lines.append(
            f"transform.structured.{text} : {HANDLE if text.startswith(('split', 'vectorize ')) else types}"
        )
        return "transform-interpreter"

    def tile_using_for(self):
        if op := self.pick_tileable():
            sizes = self.sizes(op)
            text = f"tile_using_for %0 tile_sizes {sizes} interchange = {self.permutation(len(sizes))}"
            return self.script(text, [op], 1 + sum(map(bool, sizes)))
        return None

    def tile_using_forall(self):
        if op := self.pick_tileable():
            keyword = self.random.choice(["num_threads", "tile_sizes"])
            return self.script(f"tile_using_forall %0 {keyword} {self.sizes(op)}", [op], 2)
        return None

    def tile_reduction(self):
        op = self.pick(linalg.Structured, lambda op: not op.is_parallel)
        return op and self.script(f"tile_reduction_using_for %0 by tile_sizes = {self.sizes(op, (0, 2, 3))}", [op], 4)

    def split(self):
        if op := self.pick(linalg.Structured, lambda op: op.iterators):
            point, loop = self.random.randint(1, 5), self.random.randrange(len(op.iterators))
            return self.script(f"split %0 after {point} {{dimension = {loop}}}", [op])
        return None

    def fuse(self):
        if op := self.pick_tileable():
            sizes, flags = (
                self.sizes(op),
                [flag for flag in ("apply_cleanup", "use_forall") if self.random.random() < 0.4],
            )
            text = f"fuse %0 tile_sizes {sizes} interchange {self.permutation(len(sizes))} {{{', '.join(flags)}}}"
            return self.script(text, [op], 2 if "use_forall" in flags else 1 + sum(map(bool, sizes)))
        return None

    def fuse_into_containing_op(self):
        def producers(loop):
            values = [value for op in loop.walk() for value in op.operands if isinstance(value.type, ir.TensorType)]
            return [value.op for value in values if Tiling.of(value.op) and not loop.encloses(value)]

        loop = self.pick(scf.For | scf.Forall, producers)
        return loop and self.script(
            "fuse_into_containing_op %0 into %1", [self.random.choice(producers(loop)), loop], 2
        )

    def tile_and_fuse(self):
        sizes = ",".join(str(self.random.randint(2, 5)) for _ in range(self.random.randint(1, 3)))
        is_first = not self.module.op.find(scf.For)
        return (
            f"linalg-tile-and-fuse{{sizes={sizes} forall={self.random.choice(['true', 'false'])}}}"
            if is_first
            else None
        )

    def pad(self):
        return "linalg-pad{nofold=0}" if self.module.op.find(scf.For) else None

    def hoist(self):
        pad = self.pick(tensor.Pad, lambda op: isinstance(op.parent, scf.For))
        return pad and self.script(f"hoist_pad %0 by {self.random.randint(1, 2)} loops", [pad])

    def pack(self):
        def is_plain(op):
            return 0 < len(op.iterators) < 5 and all(map.projected_dims is not None for map in op.maps)

        op = self.pick(linalg.Structured, is_plain)
        return op and self.script(f"pack %0 packed_sizes = {self.sizes(op)}", [op])

    def pack_transpose(self):
        def computation(op):
            other = next(iter(op.result.users)) if isinstance(op, linalg.Pack) else op.source.op
            return other if isinstance(other, linalg.Structured) else None

        if op := self.pick(linalg.Relayout, computation):
            outer, inner = self.permutation(op.unpacked.rank), self.permutation(len(op.tiles))
            text = f"pack_transpose %0 with_compute_op(%1) outer_perm = {outer} inner_perm = {inner}"
            return self.script(text, [op, computation(op)], 3)
        return None

    def lower_pack(self):
        return self.script("lower_pack %0", [self.pick(linalg.Pack)], 3)

    def lower_unpack(self):
        return self.script("lower_unpack %0", [self.pick(linalg.UnPack)], 4)

    def img2col(self):
        return self.script("convert_conv2d_to_img2col %0", [self.pick(linalg.Convolution)], 2)

    def decompose(self):
        return self.script("decompose %0", [self.pick(linalg.SlidingWindow | linalg.Conv2D)])

    def decompose_interface(self):
        return self.script("decompose_interface %0", [self.pick(linalg.Softmax)])

    def destination_style(self):
        return self.script("rewrite_in_destination_passing_style %0", [self.pick(tensor.Pad | tensor.Generate)])

    def clean_up(self):
        return "canonicalize,cse" if self.log else None

    def vectorize(self):
        """With sizes that cover the op, and often more."""
        op = self.pick(
            linalg.Structured | linalg.Relayout | tensor.Pad, lambda op: isinstance(bounding_sizes(op), list)
        )
        if op is None:
            return None
        sizes = [dim.size + self.random.choice([0, 0, 1]) for dim in bounding_sizes(op)]
        flag = self.random.choice(["", ", create_named_contraction"])
        return self.script(f"vectorize %0 vector_sizes {sizes} {{vectorize_nd_extract{flag}}}", [op], 0)

    def vectorize_children(self):
        text = "vectorize_children_and_apply_patterns %0 {vectorize_padding, vectorize_nd_extract}"
        return self.script(text, self.module.op.children()[:1])

    def vectorize_tiles(self):
        return "linalg-vectorize" if self.module.op.find(scf.For) else None

    def fold_subsets(self):
        return "fold-tensor-subset-ops" if self.module.op.find(vector.TransferRead) else None

    def bufferize(self):
        return BUFFERIZE

    def bufferize_and_hoist(self):
        if not self.module.op.find(vector.TransferRead):
            return None
        self.script("hoist_redundant_vector_transfers %0", self.module.op.children()[:1])
        self._lines.append(f"transform.memref.erase_dead_alloc_and_stores %root : ({HANDLE}) -> ()")
        return f"{BUFFERIZE},canonicalize,cse,transform-interpreter"
