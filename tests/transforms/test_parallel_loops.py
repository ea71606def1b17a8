"""Random `scf.parallel` loops keep their results through each pass, in whichever order their iterations run."""

import numpy as np
import pytest
from random_programs.parallel import ParallelProgram

import pyopt
from pyopt.interp import scf

# The passes, the number of programs, and how many of each hundred must change.
TRIALS = [
    ("scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,3}", 12, 90),
    ("scf-parallel-loop-tiling{parallel-loop-tile-sizes=3 no-min-max-bounds}", 12, 90),
    ("scf-parallel-loop-specialization", 16, 30),
    ("scf-parallel-loop-fusion", 60, 30),
    ("scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,2},canonicalize,scf-parallel-loop-specialization", 8, 90),
]


@pytest.mark.parametrize(("passes", "count", "share"), TRIALS)
def test_results_stay_the_same(monkeypatch, passes, count, share):
    changed, forwards = 0, scf._points
    for seed in range(count):
        before = pyopt.parse(str(ParallelProgram(seed)))
        after = pyopt.optimize(before, passes)
        if str(after) == str(before):
            continue
        changed += 1
        expected = pyopt.evaluate(before)
        for points in lambda *bounds: list(forwards(*bounds))[::-1], forwards:
            monkeypatch.setattr(scf, "_points", points)
            assert np.array_equal(pyopt.evaluate(after), expected), f"seed {seed}:\n{before}\n{after}"
    assert 100 * changed >= share * count


def two_loops(first, second, between=""):
    loop = "scf.parallel (%i) = (%c0) to (%n) step (%c1) {{\n{}\n}}\n"
    return f"""func.func @f(%a: memref<?xi32>, %b: memref<?xi32>, %n: index, %x: i32) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      {loop.format(first)}{between}{loop.format(second)} return
    }}"""


STORE = "memref.store %x, %a[%i] : memref<?xi32>"
NEXT = "%k = arith.addi %i, %c1 : index\n%y = memref.load %a[%k] : memref<?xi32>"


@pytest.mark.parametrize(
    ("first", "second", "between", "reason"),
    [
        (
            STORE,
            NEXT,
            "",
            "store on line 5 and the memref.load on line 9 may touch the same memory at distance (-1)",
        ),
        (
            NEXT,
            STORE,
            "",
            "load on line 6 and the memref.store on line 9 may touch the same memory at distance (1)",
        ),
        (STORE, STORE.replace("%a", "%b"), "", "may touch the same memory"),
        ("vector.print %i : index", "vector.print %x : i32", "", "may touch the same memory"),
        (STORE, STORE, "memref.store %x, %a[%c0] : memref<?xi32>\n", "memref.store must run between the loops"),
    ],
)
def test_fusion_says_what_forbids_it(cli, tmp_path, first, second, between, reason):
    (path := tmp_path / "loops.mlir").write_text(two_loops(first, second, between))
    status, out, err = cli(path, "--scf-parallel-loop-fusion", "--explain")
    assert (status, out.count("scf.parallel")) == (0, 2)
    assert reason in " ".join(err.split())


def test_tile_sizes_must_be_positive():
    with pytest.raises(pyopt.PyoptError, match="must be positive"):
        pyopt.optimize(two_loops("", ""), "scf-parallel-loop-tiling{parallel-loop-tile-sizes=0}")


def test_specializing_a_deep_nest_ends_at_its_limit(monkeypatch):
    monkeypatch.setattr("pyopt.transforms.scf.parallel.specialization.MAX_COPIED_OPS", 100)
    depth = 30
    loops = "".join(f"scf.parallel (%i{k}) = (%n) to (%size) step (%n) {{" for k in range(depth))
    text = f"""func.func @f(%n: index) {{
      %size = affine.min affine_map<()[n] -> (4, n)>()[%n]
      {loops} {"}" * depth}
      return
    }}"""
    assert depth < str(pyopt.optimize(text, "scf-parallel-loop-specialization")).count("scf.parallel") < 30 * depth


@pytest.mark.parametrize("output", ["vector.print %k : index", "func.call @out(%k) : (index) -> ()"])
def test_the_check_leaves_the_order_of_a_parallel_loops_output_open(output):
    text = f"""func.func private @out(index)
    func.func @main() {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      scf.parallel (%i, %j) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {{
        %k = affine.apply affine_map<(i, j) -> (i * 4 + j)>(%i, %j)
        {output}
      }}
      return
    }}"""
    tiled = pyopt.optimize(text, "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,2}")
    assert pyopt.compare(text, tiled)
    assert not pyopt.compare(text.replace("i * 4", "i * 5"), tiled)
    assert not pyopt.compare(pyopt.optimize(text, "convert-scf-to-cf"), tiled)
