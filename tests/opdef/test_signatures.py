import inspect
import re

import pytest

from pyopt import ir
from pyopt.dialects import arith, func, tosa

X = ir.Block([ir.f32]).arguments[0]


def test_a_constructor_shows_its_fields():
    parameters = inspect.signature(tosa.Conv2D).parameters
    assert list(parameters)[:5] == ["input", "weight", "bias", "input_zp", "weight_zp"]
    assert parameters["pad"].kind is parameters["result_type"].kind is inspect.Parameter.KEYWORD_ONLY
    assert parameters["weight"].annotation == "Value"
    assert "result_types" in inspect.signature(func.Call).parameters
    assert "result_type" not in inspect.signature(func.Return).parameters


@pytest.mark.parametrize(
    ("values", "named", "complaint"),
    [
        ([X, X], {"lhs": X}, "was given 'lhs' twice."),
        ([X, X], {"fast_math": None}, "has no keyword 'fast_math'; did you mean 'fastmath'?"),
        ([], {"left": X, "right": X}, "has no keyword 'left'."),
        ([X], {}, "needs 'rhs'."),
        ([X] * 4, {}, "was given 4 positional arguments."),
    ],
)
def test_a_wrong_call_names_the_right_keywords(values, named, complaint):
    with pytest.raises(TypeError, match=re.escape(f"AddF {complaint} It takes (lhs, rhs, ")):
        arith.AddF(*values, **named)
