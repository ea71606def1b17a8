import gc
import sys

import pytest

import pyopt
from pyopt.support.limits import room_to_work


def settings():
    return gc.isenabled(), sys.getrecursionlimit(), sys.get_int_max_str_digits()


def test_calls_that_overlap_as_threads_do_put_the_settings_back():
    before, first, second = settings(), room_to_work(), room_to_work()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert settings() != before
    second.__exit__(None, None, None)
    assert settings() == before


def test_a_call_that_fails_puts_them_back():
    before = settings()
    with pytest.raises(pyopt.PyoptError):
        pyopt.optimize("nonsense", "cse")
    assert settings() == before
