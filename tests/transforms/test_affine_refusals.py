"""What the affine passes cannot prove, or cannot afford, they leave, and say why."""

import subprocess
import sys

import pytest

import pyopt

MATRIX = "memref<8x8xi32>"


def nest(body, header=f"func.func @f(%a: {MATRIX}, %b: {MATRIX}, %x: i32)"):
    return f"""{header} {{
      affine.for %i = 1 to 7 {{ affine.for %j = 1 to 7 {{
        {body}
      }} }}
      return
    }}"""


def copy(source, target):
    return f"%v = affine.load {source} : {MATRIX}\naffine.store %v, {target} : {MATRIX}"


def parallel_loops(text):
    return str(pyopt.optimize(pyopt.parse(text, allow_unregistered=True), "affine-parallelize")).count("parallel")


@pytest.mark.parametrize(
    ("flag", "distance"),
    [
        ("--affine-loop-tile=tile-size=2", "(1, -1)"),
        ("--affine-loop-unroll-jam", "(1, -1)"),
        ("--affine-parallelize", "(1, -1)"),
    ],
)
def test_explain_names_both_accesses_and_their_distance(cli, tmp_path, flag, distance):
    (path := tmp_path / "skewed.mlir").write_text(nest(copy("%a[%i + 1, %j - 1]", "%a[%i, %j]")))
    status, _, err = cli(path, flag, "--explain")
    wanted = f"the affine.load on line 3 and the affine.store on line 4 touch one element at distance {distance}"
    assert status == 0
    assert wanted in " ".join(err.split())


@pytest.mark.parametrize(
    ("body", "count"),
    [
        (copy("%a[%i, %j]", "%b[%j, %i]"), 2),
        (copy("%a[%i, %j]", "%a[%j, %i]"), 1),
        (copy("%a[%i, 0]", "%a[%i, %j]"), 2),
        (copy("%a[%i, 1]", "%a[%i, %j]"), 1),
        (f"memref.store %x, %a[%i, %j] : {MATRIX}", 2),
        (f"%k = arith.muli %i, %j : index\nmemref.store %x, %a[%i, %k] : {MATRIX}", 1),
        (f"%v = vector.broadcast %x : i32 to vector<2xi32>\nvector.store %v, %a[%i, %j] : {MATRIX}, vector<2xi32>", 1),
        (f"memref.copy %a, %b : {MATRIX} to {MATRIX}", 0),
        ("%t = memref.alloca() : memref<i32>\naffine.store %x, %t[] : memref<i32>", 2),
        ("vector.print %x : i32", 0),
        ('"other.op"() : () -> ()', 0),
        (
            f"%flat = memref.reinterpret_cast %a to offset: [0], sizes: [8, 8], strides: [0, 1] : {MATRIX} to "
            "memref<8x8xi32, strided<[0, 1]>>\naffine.store %x, %flat[%i, %j] : memref<8x8xi32, strided<[0, 1]>>",
            0,
        ),
    ],
)
def test_every_kind_of_effect_counts(body, count):
    assert parallel_loops(nest(body)) == count


@pytest.mark.parametrize(
    ("call", "count"),
    [
        ("call @f(%a, %b, %x)", 2),
        ("call @f(%a, %a, %x)", 0),
        (f"%f = constant @f : ({MATRIX}, {MATRIX}, i32) -> ()\ncall_indirect %f(%a, %a, %x)", 0),
    ],
)
def test_arguments_overlap_if_a_call_may_make_them(call, count):
    caller = f"func.func @g(%a: {MATRIX}, %b: {MATRIX}, %x: i32) {{ {call} : ({MATRIX}, {MATRIX}, i32) -> () return }}"
    assert parallel_loops(nest(copy("%a[%i - 1, %j - 1]", "%b[%i, %j]")) + caller) == count


def test_nothing_is_forwarded_across_what_may_be_a_barrier():
    text = """func.func @f(%x: i32) {
      %shared = memref.alloc() : memref<i32>
      "other.threads"() ({
        affine.store %x, %shared[] : memref<i32>
        "other.barrier"() : () -> ()
        %y = affine.load %shared[] : memref<i32>
        "other.end"(%y) : (i32) -> ()
      }) : () -> ()
      return
    }"""
    assert "affine.load" in str(pyopt.optimize(pyopt.parse(text, allow_unregistered=True), "affine-scalrep"))


@pytest.mark.parametrize(
    "passes",
    [
        "affine-loop-unroll{unroll-factor=-1}",
        "affine-loop-unroll{unroll-factor=1000000}",
        "affine-loop-unroll-jam{unroll-jam-factor=1000000}",
        f"affine-loop-tile{{tile-size={2**62}}}",
        f"affine-super-vectorize{{virtual-vector-size={2**62}}}",
    ],
)
def test_growth_has_limits(passes):
    module = pyopt.parse("""func.func @f(%a: memref<?xi32>, %x: i32) {
      affine.for %i = 0 to 1000000000 { affine.store %x, %a[%i] : memref<?xi32> }
      return
    }""")
    assert str(pyopt.optimize(module, passes)) == str(module)


@pytest.mark.parametrize(
    "passes",
    [
        "affine-loop-unroll{unroll-factor=0}",
        "affine-loop-tile{tile-sizes=4,0}",
        "affine-super-vectorize{virtual-vector-size=-1}",
    ],
)
def test_sizes_must_be_positive(passes):
    with pytest.raises(pyopt.PyoptError, match="must be positive"):
        pyopt.optimize(nest(""), passes)


def test_only_dependences_need_islpy():
    script = f"""import sys, pyopt
text = {nest(copy("%a[%i, %j]", "%b[%i, %j]"))!r}
pyopt.optimize(text, "canonicalize,affine-loop-normalize,affine-loop-unroll,affine-loop-coalescing")
assert "islpy" not in sys.modules
sys.modules["islpy"] = None
try:
    pyopt.optimize(text, "affine-parallelize")
except pyopt.PyoptError as error:
    print(error)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "islpy, which is not installed" in done.stdout
