"""The rulebook that goes in the box."""

import html
import re

import pytest

import fairdeck
from fairdeck.reports import bidi
from fairdeck.reports.language import speaking
from fairdeck.reports.rules.example import example_of
from fairdeck.reports.views.family_rulebook import rulebook_html
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.play.live import replay
from fairdeck.sim.rules.faces import face_names
from support.games import RACE, SHIPPED, write

NAMES = [f"Player {seat}" for seat in (1, 2, 3, 4)]
MARKUP = '<img src=x onerror="alert(1)">{{ 7 * 7 }}{ $name } א'


def book(game, code="en", players=None, edition="", settings=None):
    with speaking(code):
        return rulebook_html(fairdeck.load(game, settings=settings), players, edition)


def text_of(markup):
    return " ".join(bidi.plain(html.unescape(re.sub("<[^>]*>", "", markup))).split())


def sections(page):
    return dict(re.findall('<section id="(.*?)">(.*?)</section>', page, re.DOTALL))


@pytest.mark.parametrize(("code", "direction", "foreign"), [("en", "ltr", "[א-ת]"), ("he", "rtl", "[A-Za-z]")])
@pytest.mark.parametrize("game", SHIPPED)
def test_it_has_its_parts_in_one_language(game, code, direction, foreign):
    page, rules = book(game, code), fairdeck.load(game).rules()
    parts = sections(page)
    assert [name for name in parts if name not in ("counts", "fine-points")] == [
        *("box", "set-up", "turn", "cards", "end", "example")
    ]
    assert f'<html lang="{code}" dir="{direction}">' in page and not re.search("<script|<link|src=|url\\(", page)
    assert not re.search(foreign, text_of(page.partition("<body>")[2]))
    assert list(map(int, re.findall(r"<b>(\d+) ×", parts["box"]))) == list(rules.totals.values())
    assert parts["cards"].count("<article>") == len(rules.totals)


@pytest.mark.parametrize("game", SHIPPED)
def test_the_example_is_the_game_that_was_played(game):
    rules = fairdeck.load(game).rules(4)
    example, names = example_of(rules), [str(face_names(rules.file, face)) for face in rules.faces]
    moves, _ = replay(example.setup, example.index)
    starts = [at for at, move in enumerate(moves) if move.kind == Event.TURN]
    played = [moves[start:stop] for start, stop in zip(starts, [*starts[1:], None], strict=True)]
    *first, last = sections(book(game, players=4))["example"].split('<div class="turn">')[1:]
    between = int(re.search(r"(\d+) turns later", last)[1])
    winner = next(move.seat for move in moves if move.kind == Event.WENT_OUT)
    assert len(first) >= 4 and f"{NAMES[winner]} has no cards left, and wins" in text_of(last)
    for shown, turn in zip([*first, last], [*played[: len(first)], played[len(first) + between]], strict=True):
        assert f"{NAMES[turn[0].seat]}'s turn" in text_of(shown)
        hand = re.findall('aria-label="(.*?)"', shown.partition('class="hand"')[2])
        held = next(([move.value] for move in turn if move.kind == Event.TURNED_OVER), turn[0].hand or turn[1].hand)
        assert hand == [names[face] for face in held]
        laid = [move.value for move in turn if move.kind == Event.LAID]
        raised = re.findall('class="card laid" role="img" aria-label="(.*?)"', shown)
        assert sorted(raised) == sorted(names[face] for face in laid if face in held)
        told = text_of(re.search('<p class="told">(.*?)</p>', shown)[1])
        assert re.search(".*".join(re.escape(names[face]) for face in laid), told)


def test_it_says_what_changes_with_the_player_count():
    parts = sections(book("uno", settings={"with_players.3.deck.wild": 1, "with_players.3.hand_size": 9}))
    two, three = text_of(parts["counts"]).split("With 3 players")
    assert "With 2 players Reverse:" in two and "loses a turn" in two and "108 cards" in text_of(parts["box"])
    assert "Leave these in the box: Wild: 3." in three and "105 cards and deal 9" in three
    for_two = sections(book("uno", players=2))
    assert "counts" not in for_two and "reverses" not in for_two["cards"] and "The 2 players are" in for_two["example"]


def test_a_line_about_the_game_is_dropped_once_it_may_be_untrue():
    assert "108-card" in book("uno") and "108" not in text_of(book("uno", settings={"deck.wild": 1}))


def test_rules_that_cannot_be_dealt_have_no_example():
    parts = sections(book(write(RACE), settings={"hand_size": 30}))
    assert "cards" in parts and "example" not in parts


@pytest.mark.parametrize("code", ["en", "he"])
def test_a_users_text_stays_text(code):
    keys = ["label", "about", "labels.red", "labels.colour", "cards.skip.label", "cards.skip.text"]
    page = book("uno", code, 2, f"edition{MARKUP}", {key: f"{key}{MARKUP}" for key in keys})
    assert "<img" not in page and 'onerror="' not in page
    for key in (*keys, "edition"):
        if (key, code) not in (("labels.red", "en"), ("labels.colour", "en")):  # English has their own keys
            assert f"{key}{MARKUP}" in text_of(page), key
