import gc
import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Set before fairdeck is imported, so that tests leave the user's own cache alone.
os.environ.setdefault("FAIRDECK_CACHE", str(Path(__file__).parent.parent / ".pytest_cache" / "fairdeck"))
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does: idle threads take turns from other tests

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
pytest.register_assert_rewrite("support")

# numba reads this when it starts, so engine/test_builds.py runs that folder in a process of its own.
collect_ignore = [] if os.environ.get("NUMBA_BOUNDSCHECK") else ["bounds_checked"]


def pytest_collection_modifyitems(items):
    # It takes longest by far, so the other process can run the rest meanwhile.
    items.sort(key=lambda item: item.name != "test_the_properties_hold_with_bounds_checks_on")


def pytest_collection_finish():
    # By now numba and pandas are loaded. Searching them for garbage again and again took a tenth of the time.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FAIRDECK_LANG", raising=False)


@pytest.fixture
def no_training(monkeypatch):
    """It takes seconds for each new game, and the bots have tests of their own."""
    from fairdeck.analysis.playing import lab

    monkeypatch.setattr(lab, "train", lambda rules, runner: {})


@pytest.fixture
def repeating_skilled(monkeypatch):
    """Lessons with which `skilled` repeats itself at Super Donkey. They are kept, since new training need not."""
    from fairdeck.analysis.playing import lab

    lessons = json.loads((Path(__file__).parent / "support" / "repeating_lessons.json").read_text())
    monkeypatch.setattr(lab, "train", lambda rules, runner: lessons)


@dataclass
class CommandLine:
    """Runs commands in this process. Each takes the words after `fairdeck`; `notices` holds its standard error."""

    capsys: pytest.CaptureFixture
    notices: str = ""

    def __call__(self, line, *more, code=0):
        from fairdeck.cli import invoke

        self.capsys.readouterr()
        result = invoke([*line.split(), *map(str, more)])
        printed, self.notices = self.capsys.readouterr()
        assert result == code, self.notices
        return printed

    def json(self, line, *more):
        return json.loads(self(line, *more, "--json"), parse_constant=pytest.fail)

    def refusal(self, line, *more):
        assert self(line, *more, code=2) == ""
        return self.notices


@pytest.fixture
def cli(capsys):
    return CommandLine(capsys)
