"""`pytest @tests/quick.txt` runs the files and tests listed there, in under a minute once the kernels are compiled."""

from support.games import ROOT

LISTED = [line.partition("::") for line in (ROOT / "tests/quick.txt").read_text(encoding="utf-8").splitlines()]


def test_all_that_it_lists_exists():
    """One name that has gone would stop pytest from running any."""
    for path, _, name in LISTED:
        assert (f"def {name}(" if name else "def test_") in (ROOT / path).read_text(encoding="utf-8"), (path, name)


def test_it_has_something_of_every_folder():
    assert {(ROOT / path).parent for path, _, _ in LISTED} == {path.parent for path in ROOT.glob("tests/*/test_*.py")}
