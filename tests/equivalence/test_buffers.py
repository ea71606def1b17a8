"""Comparisons across signatures, and the rules of memory."""

import pytest

import pyopt


def program(text):
    return f"func.func @main{text}".replace("TENSOR", "tensor<4xf32>").replace("BUFFER", "memref<4xf32>")


def with_buffers(*lines):
    return program(f"(%x: BUFFER) -> BUFFER {{ {chr(10).join(lines)} }}")


ADD = program("""(%x: TENSOR, %y: TENSOR) -> TENSOR {
  %r = linalg.add ins(%x, %x : TENSOR, TENSOR) outs(%y : TENSOR) -> TENSOR
  return %r : TENSOR
}""")
BUFFERIZED = {
    "returned": "(%x: BUFFER, %out: BUFFER) -> BUFFER { WORK\n return %out : BUFFER }",
    "dropped": "(%x: BUFFER, %out: BUFFER) { WORK\n return }",
    "out-parameter": "(%x: BUFFER, %y: BUFFER, %out: BUFFER) { WORK\n return }",
    "leaking": "(%x: BUFFER, %out: BUFFER) { %t = memref.alloc() : BUFFER\n WORK\n return }",
}


@pytest.mark.parametrize("form", BUFFERIZED)
@pytest.mark.parametrize(("op", "verdict"), [("add", "same"), ("mul", "different")])
def test_across_signatures(form, op, verdict):
    work = f"linalg.{op} ins(%x, %x : BUFFER, BUFFER) outs(%out : BUFFER)"
    assert pyopt.compare(ADD, program(BUFFERIZED[form].replace("WORK", work))).verdict == verdict


def test_an_out_parameter_must_be_written():
    assert "undefined" in pyopt.compare(ADD, program(BUFFERIZED["out-parameter"].replace("WORK", ""))).summary


COPIES = [
    "%t = memref.alloc() : BUFFER",
    "%r = memref.alloc() : BUFFER",
    "memref.copy %x, %t : BUFFER to BUFFER",
    "memref.copy %t, %r : BUFFER to BUFFER",
]
FREE, RETURN = "memref.dealloc %t : BUFFER", "return %r : BUFFER"
MISUSES = {
    "has been freed": [*COPIES[:3], FREE, COPIES[3], RETURN],
    "twice": [*COPIES, FREE, FREE, RETURN],
    "frees an argument": [*COPIES, FREE, FREE.replace("%t", "%x"), RETURN],
    "frees a buffer on the stack": [COPIES[0].replace("alloc", "alloca"), *COPIES[1:], FREE, RETURN],
    "on the stack after": [COPIES[0], COPIES[1].replace("alloc", "alloca"), *COPIES[2:], FREE, RETURN],
    "now leaks 1": [*COPIES, RETURN],
    "shares its memory with argument 0": ["return %x : BUFFER"],
}


@pytest.mark.parametrize("misuse", MISUSES)
def test_misuse_of_memory(misuse):
    comparison = pyopt.compare(with_buffers(*COPIES, FREE, RETURN), with_buffers(*MISUSES[misuse]))
    assert comparison.verdict == "different"
    assert misuse in comparison.summary


def test_a_leak_may_be_mended_and_a_result_copied():
    right = with_buffers(*COPIES, FREE, RETURN)
    assert pyopt.compare(with_buffers(*COPIES, RETURN), right)
    assert pyopt.compare(with_buffers("return %x : BUFFER"), right)
