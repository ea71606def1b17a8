import os
import signal
import subprocess
import sys

import pytest

from pyopt import PyoptError
from pyopt.support.writing import write_file


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old text")
    return path


def test_a_read_only_file_is_refused(old):
    old.chmod(0o444)
    with pytest.raises(PyoptError, match="read-only"):
        write_file(str(old), [b"new"])
    assert old.read_bytes() == b"old text"


@pytest.mark.parametrize("content", [b"", b"short", b"a much longer text"])
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_links_and_permissions_are_kept(old, link, content):
    link(old, other := old.with_name("other"))
    old.chmod(0o640)
    write_file(str(other), [content])
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (content, 0o640)
    assert other.samefile(old)


@pytest.mark.skipif(os.geteuid() != 0, reason="only the superuser can give a file away")
def test_the_owner_is_kept(old):
    os.chown(old, 1234, 5678)
    write_file(str(old), [b"new"])
    assert (old.read_bytes(), old.stat().st_uid, old.stat().st_gid) == (b"new", 1234, 5678)


def write_in_a_process(path, setup):
    imports = "import resource, signal; from pyopt.support.writing import write_file"
    script = f"{imports}; {setup}; write_file({str(path)!r}, chunks)"
    return subprocess.run([sys.executable, "-B", "-c", script], capture_output=True).returncode


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_leaves_the_old_file_and_no_draft(old, number):
    setup = f"signal.signal({number}, signal.SIG_DFL); chunks = (signal.raise_signal({number}) or b'new' for _ in 'a')"
    assert write_in_a_process(old, setup) == -number
    assert (os.listdir(old.parent), old.read_bytes()) == (["file"], b"old text")


@pytest.mark.parametrize("is_linked", [False, True])
def test_running_out_of_room_leaves_the_old_file(old, is_linked):
    if is_linked:
        os.link(old, old.with_name("other"))
    assert write_in_a_process(old, "resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)); chunks = [bytes(99)]") == 1
    assert old.read_bytes() == b"old text"
    assert not list(old.parent.glob(".pyopt-*"))
