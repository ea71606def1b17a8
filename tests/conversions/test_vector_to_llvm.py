"""Random programs of vector ops give under LLVM's runner what the interpreter gives."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from random_programs.vectors import BufferVectorProgram

import pyopt

RUNNER = "mlir-runner-22"
THE_REST = "lower-vector-to-rows,lower-affine,convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts"
COUNT = 12


class Observed(BufferVectorProgram):
    """It also returns what its buffer holds in the end."""

    def __init__(self, seed):
        super().__init__(seed)
        origin = ", ".join([self.constant(0, "index")] * len(self.base_shape))
        self.make(f"vector.load {self.base}[{origin}] : {self.base_type}, $T", self.base_shape)


def driven(seed):
    """Functions of which the last runs a program and prints its results, and the numbers that it must print."""
    text, random = str(Observed(seed)), np.random.default_rng(seed)
    type = pyopt.parse(text).op.children()[0].function_type
    inputs, symbols, lines = [], [text.replace("@main", f"@program{seed}")], []
    for k, each in enumerate(type.inputs):
        inputs.append(numbers := random.integers(0, 2 if each.element.width == 1 else 9, each.shape))
        literal = f"dense<{numbers.tolist()}>" if each.rank else numbers
        if str(each).startswith("memref"):
            symbols.append(f"memref.global @buffer{seed} : {each} = {literal}")
            lines.append(f"%in{k} = memref.get_global @buffer{seed} : {each}")
        else:
            lines.append(f"%in{k} = arith.constant {literal} : {each}")
    arguments = ", ".join(f"%in{k}" for k in range(len(inputs)))
    lines.append(f"%out:{len(type.results)} = call @program{seed}({arguments}) : {type}")
    lines += [f"vector.print %out#{k} : {each}" for k, each in enumerate(type.results)]
    symbols.append("\n".join([f"func.func @run{seed}() {{", *lines, "return }"]))
    results = pyopt.evaluate(text, *(each.tolist() for each in inputs))
    return "\n".join(symbols), [int(number) for each in results for number in np.ravel(each)]


def printed_by(module):
    runner = shutil.which(RUNNER)
    library = next((Path(runner).resolve().parents[1] / "lib").glob("libmlir_c_runner_utils.so*"))
    command = [runner, "--entry-point-result=void", f"--shared-libs={library}"]
    return subprocess.run(command, input=str(module), capture_output=True, text=True, check=True).stdout


@pytest.mark.skipif(not shutil.which(RUNNER), reason="needs LLVM's runner")
@pytest.mark.parametrize(("first", "pipeline"), [(0, "cse"), (COUNT, "convert-vector-to-scf,convert-vector-to-llvm")])
def test_native_results_are_the_interpreted_ones(first, pipeline):
    seeds = range(first, first + COUNT)
    texts, expected = zip(*map(driven, seeds), strict=True)
    calls = [f'call @run{seed}() : () -> () vector.print str "end"' for seed in seeds]
    module = pyopt.optimize("\n".join([*texts, "func.func @main() {", *calls, "return }"]), pipeline)
    lowered = pyopt.optimize(module, THE_REST)
    assert {op.dialect for op in lowered.op.walk()[1:]} == {"llvm"}
    for seed, printed, numbers in zip(seeds, printed_by(lowered).split("end")[:-1], expected, strict=True):
        assert list(map(int, re.findall(r"-?\d+", printed))) == numbers, str(Observed(seed))
