"""A list that is dropped on the page."""

import re
from pathlib import Path

import pytest

import fairdeck
from fairdeck.studio import uploads
from fairdeck.studio.screens.card_list import likeliest_game
from support.games import SHIPPED
from support.studio import Tab


def dropped(studio, text, game="super-donkey"):
    return Tab(studio, "list", game, list=uploads.keep("../My cards.csv", text.encode()))


@pytest.mark.parametrize("game", SHIPPED)
def test_a_list_finds_its_game_and_gives_the_deck_that_the_commands_read(desk, cli, game):
    card = list(fairdeck.load(game).file.cards)[-1]
    cli(f"deck {game} cards.xlsx --set deck.{card}=7")
    kept = uploads.keep("cards.xlsx", Path("cards.xlsx").read_bytes())
    assert likeliest_game(kept) == game
    tab = Tab(desk, "list", game, list=kept)
    tab.use("use-list")
    assert tab.draft.game().rules() == fairdeck.load(game, deck="cards.xlsx").rules() != fairdeck.load(game).rules()


def test_names_counts_and_rows_are_settled_on_the_page(desk):
    tab = dropped(desk, "card;count\nNumber;40\nDonky;3\nDonky;1\nDragon;2\nStop;few\nBox;1\n")
    assert "5 rows are still to be settled" in tab.text and tab.controls["use-list"].disabled
    tab.use("means:3", "donkey")
    tab.use("means:5", "+")
    tab.use("cell:6:count", "2")
    tab.use("skip:7")
    assert "my-cards.csv is a deck of 48 cards" in tab.text
    tab.use("use-list")
    totals = tab.draft.game().rules().totals
    assert {card: n for card, n in totals.items() if n} == {"number": 40, "donkey": 4, "stop": 2, "dragon": 2}


def test_unclear_columns_are_settled_on_the_page(desk):
    tab = dropped(desk, "card,Spring,Autumn\nNumber,40,80\nDonkey,3,5\n")
    assert "more than one way" in tab.text and "--column" not in tab.text and tab.controls["use-list"].disabled
    tab.use("column:count", "C")
    tab.use("use-list")
    assert sum(tab.draft.game().rules().copies) == 85


def test_a_list_of_unknown_cards_begins_a_new_game(desk):
    tab = dropped(desk, "שם,כמות\nדרקון,3\nפיה,5\n")
    tab.use("create", "יער", template="plain")
    tab.use("add-all")
    tab.use("use-list")
    assert (
        tab.draft.game().rules(playable=False).totals == {"number": 0, "דרקון": 3, "פיה": 5} and tab.game == "יער.toml"
    )


@pytest.mark.parametrize(
    ("data", "told"), [(b"", "no cards"), (b"PK\x03\x04junk", "workbook"), (b"a\n" * 20_000, "10,000")]
)
def test_a_file_that_is_no_list_is_refused_with_the_cause(desk, data, told):
    kept = uploads.keep("x.csv", data)
    text = Tab(desk, "list", likeliest_game(kept), list=kept).text
    assert told in text and "uploads" not in text


def test_a_word_of_two_names_suggests_both_and_casts_no_doubt_on_the_total(desk):
    tab = dropped(desk, "card,count\nNumber,40\nפלטה,2\nTotal,42\n")
    assert re.search("Did you mean 'פלטה מלאה ?' or 'חצי פלטה ?'", tab.text) and "add up to" not in tab.text
    assert "add up to 42" in dropped(desk, "card,count\nNumber,40\nStop,2\nTotal,43\n").text
