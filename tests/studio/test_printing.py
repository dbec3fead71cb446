"""The Print screen, and the files that its links give."""

import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from fairdeck.sim.errors import InputError
from fairdeck.studio import actions, printed
from fairdeck.studio.parts import Link, Picture
from support.games import RACE, write
from support.sheets import cards_in, paper_of
from support.studio import Tab


def visit_for(tab, url):
    return actions.visit_to(tab.studio, "/print?" + url.partition("?")[2])


def link_to(tab, name):
    (url,) = (part.url for part in tab.parts if isinstance(part, Link) and f"file={name}" in part.url)
    return visit_for(tab, url)


def test_the_draft_is_printed_whole_or_only_where_it_changed(desk):
    tab = Tab(desk, "balance", write(RACE))
    tab.use("deck.pebble", 23)
    assert "23 cards, on 3 sheets of A4" in tab.go("print").text
    assert len([part for part in tab.parts if isinstance(part, Picture)]) == 3
    tab.use("print-paper", "letter")
    tab.use("print-since", "game.toml")
    assert "Add: Pebble (3 copies)" in tab.text

    link = link_to(tab, "print.zip")
    with zipfile.ZipFile(io.BytesIO(printed.file(link)[1])) as files:
        assert files.namelist() == ["cards.pdf", "changes.html", "rulebook.html", "deck.csv", "playtests.csv"]
        pdf = files.read("cards.pdf")
    assert ["draft" in card.text for card in cards_in(pdf)] == [True] * 3 and round(paper_of(pdf)[0]) == 216
    assert sorted(path.name for path in Path().iterdir()) == [".fairdeck-studio", "game.toml"]

    tab.use("undo")
    with pytest.raises(InputError, match="no longer part"):
        printed.file(actions.visit_to(desk, link.here()))


def test_logging_a_game_makes_no_draft_of_the_cards(desk):
    tab = Tab(desk, "playtests", write(RACE))
    tab.use("log-add", log_players="2", log_minutes="9", log_edition="/now")
    assert (
        tab.draft.is_unsaved and "draft" not in cards_in(printed.file(link_to(tab.go("print"), "cards.pdf"))[1])[0].text
    )


def test_no_picture_outside_the_folder_is_read(desk, tmp_path, monkeypatch):
    Image.new("RGB", (4, 4)).save("far.png")
    Path("home").mkdir()
    monkeypatch.chdir("home")
    monkeypatch.setenv("HOME", str(tmp_path))
    Path("caf\u00e9.png").symlink_to("../far.png")
    Image.new("RGB", (4, 4)).save("near.png")

    def tab_with(picture):
        return Tab(desk, "print", write(RACE.replace("{}", f"{{ picture = '{picture}' }}")))

    assert cards_in(printed.file(link_to(tab_with("near.png"), "cards.pdf"))[1])[0].pictures == 1
    for way in ("../far.png", tmp_path / "far.png", "caf\u00e9.png", "cafe\u0301.png", "~/far.png"):
        tab = tab_with(way)
        assert "outside the folder" in tab.text and "cards.pebble.picture" in tab.text
        for fetch in (printed.file, printed.sheet):
            with pytest.raises(InputError, match="outside the folder"):
                fetch(visit_for(tab, "?game=game.toml&file=cards.pdf&sheet=1"))
