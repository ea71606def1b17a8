"""Work grows in step with the input. Calls are counted, since times differ from run to run."""

import gc

import pytest
from growing import SHAPES, work
from scaling import calls
from steps import STEPS
from steps.layers import Layer

import pyopt
from pyopt import registry
from pyopt.analysis.aliases import Aliases
from pyopt.dialects import memref
from pyopt.ir import Operation
from pyopt.support import limits


def test_the_benchmark_runs_every_pass():
    assert STEPS.keys() == registry.passes().keys()


@pytest.mark.parametrize(
    ("shape", "name"),
    [
        *((shape, name) for shape in SHAPES for name in ("parse", "print", "canonicalize", "cse", "inline")),
        *(("A deep nest", name) for name in ("loop-invariant-code-motion", "symbol-dce", "linalg-pad")),
        *(("A deep nest", name) for name in ("scf-for-loop-peeling", "scf-for-loop-canonicalization")),
        ("A deep nest", "eliminate-empty-tensors"),
        *(("A deep nest", name) for name in ("sccp", "remove-dead-values", "control-flow-sink")),
        *(("Many blocks", name) for name in ("sccp", "mem2reg")),
    ],
)
def test_each_further_layer_costs_the_same(shape, name):
    work(shape, name, 150)()  # This fills the memos.
    small, middle, large = (calls(work(shape, name, count)) for count in (70, 110, 150))
    assert large - middle <= 1.03 * (middle - small)


def test_erased_ops_are_freed_between_passes(monkeypatch):
    def count_ops():
        return sum(isinstance(each, Operation) for each in gc.get_objects())

    monkeypatch.setattr(limits, "_FEWEST_OBJECTS_SWEPT", 0)
    monkeypatch.setattr(limits, "_GROWTH_BETWEEN_SWEEPS", 0)
    dead = "".join(f"%{k} = arith.addi %x, %x : i32\n" for k in range(500))
    with limits.room_to_work():
        gc.collect()
        before = count_ops()
        pyopt.optimize(f"func.func @f(%x: i32) {{ {dead} return }}", "cse")
        assert count_ops() - before < 10


@pytest.mark.parametrize(
    "name",
    [
        "loop-invariant-subset-hoisting",
        "scf-for-loop-peeling",
        "scf-for-loop-canonicalization",
        "resolve-shaped-type-result-dims",
        "linalg-fold-unit-extent-dims",
    ],
)
def test_no_size_is_followed_up_a_chain_again_and_again(name):
    work("One long chain", name, 2)()  # This imports the pass.
    small, large = (calls(work("One long chain", name, count)) for count in (20, 40))
    assert large <= 2.1 * small


@pytest.mark.parametrize(
    ("shape", "name"), [("One long chain", "lower-vector-scan"), ("Many blocks", "linalg-fold-unit-extent-dims")]
)
def test_users_do_not_move_up_a_chain_one_op_at_a_time(shape, name):
    work(shape, name, 2)()  # This imports the pass.
    small, large = (calls(work(shape, name, count)) for count in (100, 200))
    assert large <= 2.1 * small


def test_a_long_chain_fuses_in_nearly_linear_time():
    small, large = (calls(work("One long chain", "linalg-fuse-elementwise-ops", count)) for count in (300, 1200))
    assert large <= 6 * small


def test_the_origins_of_a_buffer_that_a_nest_carries_are_found_in_one_search():
    layer, depth = Layer("memref<4xf32>", "%OUT = memref.cast %IN : $T to $T"), 200
    casts = pyopt.parse(SHAPES["A deep nest"](layer, depth)).op.find(memref.Cast)
    aliases, found = Aliases(), set()
    assert calls(lambda: found.update(aliases.origins(op.results[0]) for op in casts)) < 300 * depth
    assert found == {frozenset(casts[0].operands)}
