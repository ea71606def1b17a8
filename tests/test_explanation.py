"""`--explain` and the report lead with what changed."""

import re

PROGRAM = """func.func @main(%x: f32, %n: i32) -> (f32, i32, i32) {
  %one = arith.constant 1 : i32
  %0 = arith.mulf %x, %x : f32
  %1 = arith.muli %n, %one : i32
  %2 = arith.addi %n, %n : i32
  return %0, %1, %2 : f32, i32, i32
}"""


def left_alone(err):
    return set(re.findall(r"(arith\.\w+) +(\w+): ", err))


def test_patterns_that_had_no_reason_to_fire_are_left_out(cli):
    err = cli("--canonicalize", "--explain", stdin=PROGRAM).err
    assert re.search(r"arith.muli +fold", err)
    assert "Left alone" not in err
    assert "--why-not OP" in err


def test_they_are_shown_for_one_op_or_pattern(cli):
    by_op = left_alone(cli("--canonicalize", "--why-not", "arith.addi", stdin=PROGRAM).err)
    assert {op for op, _ in by_op} == {"arith.addi"}
    by_pattern = left_alone(cli("--canonicalize", "--why-not=cancel_negations", stdin=PROGRAM).err)
    assert by_pattern == {("arith.mulf", "cancel_negations")}


def test_a_name_that_nothing_has_is_pointed_out(cli):
    assert "did you mean 'arith.mulf'?" in cli("--canonicalize", "--why-not=arith.mulff", stdin=PROGRAM).err


def test_the_report_opens_with_the_passes_that_changed_something(cli, tmp_path):
    page = tmp_path / "report.html"
    assert cli(*["--symbol-dce"] * 30, "--canonicalize", "--report", page, stdin=PROGRAM).status == 0
    in_sight, _, folded = page.read_text().partition("<details><summary>Other passes: 30 changed nothing")
    assert "1 of 31 passes changed the IR" in in_sight
    assert "--canonicalize" in in_sight
    assert "--symbol-dce" not in in_sight
    assert "--symbol-dce" in folded
    assert '<details open="open"><summary class="pass"' not in in_sight


def test_the_first_places_are_listed_whatever_the_order_of_the_rewrites(cli):
    unused = "".join(f"%{k} = arith.addi %n, %n : i32\n" for k in range(5))
    program = f"func.func @main(%n: i32) {{\n{unused}return\n}}"
    assert "<stdin>:2:6, 3:6, 4:6 and 2 more" in cli("--canonicalize=top-down=false", "--explain", stdin=program).err


def test_the_report_has_a_column_of_results_only_if_they_were_checked(cli, tmp_path):
    page = tmp_path / "report.html"
    for value, is_checked in ("true", True), ("false", False):
        assert cli("--canonicalize", f"--verify-results={value}", "--report", page, stdin=PROGRAM).status == 0
        assert (">Results<" in page.read_text()) is is_checked
