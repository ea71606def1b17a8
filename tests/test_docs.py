"""The manual's examples run, and its generated pages are current.

A block that starts with a comment naming a file is saved as that file, and any other Python block runs. In a console
block, each command must succeed and print the lines below it, in which `...` stands for anything.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from environment import ROOT, TESTDATA
from reference_pages import PAGES

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(mlir|python|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def output_of(command, folder):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    "page", [each for each in MANUAL if BLOCK.search(each.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples(page, tmp_path):
    (tmp_path / "testdata").symlink_to(TESTDATA)
    for language, text in BLOCK.findall(page.read_text("utf-8")):
        if name := re.match(r"(?:#|//) (\w+\.\w+)\n", text):
            (tmp_path / name[1]).write_text(text, "utf-8")
        elif language == "python":
            output_of([sys.executable, "-c", text], tmp_path)
        for command, *lines in (each.splitlines() for each in re.split(r"(?m)^\$ ", text)[1:]):
            output = output_of(["bash", "-o", "pipefail", "-c", command], tmp_path)
            for line in lines:
                assert re.search(f"(?m)^{'.*'.join(map(re.escape, line.split('...')))}$", output), output


@pytest.mark.parametrize("name", PAGES)
def test_generated_pages_are_current(name, request):
    page, text = ROOT / "docs" / name, "\n\n".join(PAGES[name]()) + "\n"
    if request.config.getoption("--bless"):
        page.write_text(text, "utf-8")
    assert page.read_text("utf-8") == text


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [
        link for link in re.findall(r"\]\(([\w/.-]+)", page.read_text("utf-8")) if not (page.parent / link).exists()
    ] == []
