"""The saved tables only save time. They parse as Lark does, whatever state the cache is in."""

import os
import random
import subprocess
import sys

import lark
import pytest

from pyopt.asm.lalr import END, Mismatch, Parser
from pyopt.asm.tables import load_tables
from pyopt.asm.tokens import Token
from pyopt.support.memo import Memo

PRINTED = "module {\n  func.func private @f(memref<?xf32>)\n}\n\n"
GRAMMAR = """
start: _list{item}? [";" NAME sign]
?item: NAME | "(" start ")" | sign item* "." -> signed | "[" [NAME] [sign] "]"
!sign: "+" | "-"
_list{each}: each | _list{each} "," each
NAME: /[a-z]/
"""


def run(cache):
    """The output, and whether Lark was imported."""
    command = [sys.executable, "-X", "importtime", "-m", "pyopt"]
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    done = subprocess.run(command, input=PRINTED, env=environment, capture_output=True, text=True, check=True)
    return done.stdout, " lark\n" in done.stderr


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda saved: saved[: len(saved) // 2], lambda saved: saved.replace(b"WORD", b"WARD")],
    ids=["emptied", "cut", "changed"],
)
def test_the_tables_are_built_once_and_again_if_they_are_damaged(tmp_path, damage):
    assert run(tmp_path) == (PRINTED, True)
    (saved,) = (tmp_path / "pyopt").iterdir()
    saved.write_bytes(damage(saved.read_bytes()))
    assert run(tmp_path) == (PRINTED, True)
    assert run(tmp_path) == (PRINTED, False)


def test_no_cache_is_needed(tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file") == (PRINTED, True)


def test_each_step_and_each_tree_is_that_of_lark(tmp_path, monkeypatch):
    def with_texts(children):
        return [each.value if isinstance(each, Token) else each for each in children]

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    tables, reference = load_tables(GRAMMAR, ["start"]), lark.Lark(GRAMMAR, parser="lalr", lexer="basic")
    actions = Memo(lambda rule: list if rule[0] == "_" else lambda children: lark.Tree(rule, with_texts(children)))
    texts = {name: text for text, name in tables["literals"].items()} | {"NAME": "x", END: ""}
    finished = 0
    for seed in range(200):
        ours, theirs = Parser(tables, actions, "start"), reference.parse_interactive("")
        choose = random.Random(seed).choice
        for _ in range(20):
            assert set(ours.accepted()) == theirs.accepts()
            kind = choose(sorted(ours.accepted()))
            assert ours.feed(Token(kind, texts[kind], 0)) == theirs.feed_token(lark.Token(kind, texts[kind]))
            if kind == END:
                finished += 1
                break
    assert finished > 50


def test_a_token_out_of_place_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(Mismatch):
        Parser(load_tables(GRAMMAR, ["start"]), {}, "start").feed(Token("RPAR", ")", 0))
