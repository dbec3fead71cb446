import pytest

from fairdeck.studio.work import live
from support.studio import open_studio


@pytest.fixture(autouse=True)
def _no_long_work(monkeypatch, no_training):
    """The search for remedies begins only in the tests that ask for it."""
    monkeypatch.setattr(live, "_CALM", 3600)
    monkeypatch.setattr(live, "_TO_DRAW", 0)


@pytest.fixture
def with_remedies(monkeypatch):
    monkeypatch.setattr(live, "_CALM", 0)


@pytest.fixture
def desk():
    """A studio whose engine never gets ready, so that it plays no games."""
    with open_studio(with_engine=False) as studio:
        yield studio


@pytest.fixture
def studio():
    with open_studio() as studio:
        yield studio
