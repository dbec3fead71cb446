"""The shipped games, their rulebooks and their replays, in English and in Hebrew."""

import itertools
import re

import pytest
from hypothesis import given, settings

import fairdeck
from fairdeck.reports import bidi
from fairdeck.reports.language import speaking
from fairdeck.reports.rules import story
from fairdeck.reports.views import rules as view
from fairdeck.sim.play.live import replay
from fairdeck.sim.play.replay import Ending
from support.games import RACE, SHIPPED, setup_of, write
from support.generated import GAME, one_of, playable

HEBREW, ENGLISH = re.compile("[א-ת]"), re.compile("[A-Za-z]")
EDITIONS = [(game, variant) for game in SHIPPED for variant in (None, *fairdeck.load(game).file.variants)]


def load(game, variant):
    return fairdeck.load(game, variants=[variant] if variant else [])


def rules_in(code, game):
    with speaking(code):
        return view.rules_page(game, game.rules())[1]


def rule_text(code, game):
    return " ".join(itertools.chain(*rules_in(code, game)["rules"].values()))


def story_in(code, setup, index=0):
    moves, end = replay(setup, index)
    with speaking(code):
        return story.story(setup.rules, moves, Ending.of(setup.rules, end))


@pytest.mark.parametrize(("game", "variant"), EDITIONS)
def test_a_shipped_game_says_everything_in_both_languages(game, variant):
    file = load(game, variant).file
    said = [file.label, file.about, *(one.text for one in file.assumptions.values())]
    said += [texts for one in file.variants.values() for texts in (one.reading, one.assumed, one.house_rule) if texts]
    said += [card.label for card in file.cards.values() if card.label not in ([], ["+2"])]
    said += [entry.label for entries in (file.plays, file.places) for entry in entries.values()]
    for english, *_, hebrew in said:
        assert ENGLISH.search(english) and not HEBREW.search(english) and HEBREW.search(hebrew)


@pytest.mark.parametrize(("game", "variant"), EDITIONS)
def test_a_hebrew_rulebook_and_deck_hold_no_english(game, variant):
    loaded = load(game, variant)
    with speaking("he"):
        deck = " ".join(f"{name} {faces}" for name, _, _, faces in view.deck_table(loaded.rules()).rows)
    assert not ENGLISH.search(rule_text("he", loaded) + deck)


@pytest.mark.parametrize("game", SHIPPED)
def test_a_hebrew_replay_is_the_same_game_with_no_english(game):
    for index in range(3):
        english, hebrew = (story_in(code, setup_of(game, 3, "random"), index) for code in ("en", "he"))
        lines = "\n".join(story.story_lines(hebrew))
        assert not ENGLISH.search(lines) and lines == bidi.plain(lines)
        for told in (english, hebrew):
            told |= {"ending": "", "events": [event | {"text": ""} for event in told["events"]]}
        assert english == hebrew


def test_what_programs_read_is_the_same_in_hebrew():
    english, hebrew = (rules_in(code, fairdeck.load("uno")) for code in ("en", "he"))
    assert list(hebrew["rules"]) == ["Set-up", "A turn", "The cards", "The end"]
    assert {variant["kind"] for variant in hebrew["variants"]} == {"house rule"} and hebrew["keys"] == english["keys"]
    text = " ".join([*itertools.chain(*hebrew["rules"].values()), *(one["text"] for one in hebrew["assumptions"])])
    assert "rules.call_miss_chance" in text and text == bidi.plain(text)


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        ("uno", "מספר: אפשר להניח אותו על קלף שזהה לו בצבע או במספר."),
        ("uno", "השחקן הבא מושך 2 קלפים ומפסיד את התור."),
        ("taki", "בחרו לו צבע."),
        ("chickado", "לא נשארו לכם קלפים, משכו יד חדשה: 5 קלפים, ובפעם הבאה 3 קלפים."),
        ("super-donkey", "אי אפשר להניח אותו כשהקלף הפעיל נמצא בקצה (10 בסדר עולה, 1 בסדר יורד)."),
        ("crazy-eights", "המשיכו להפוך עד שיוצא קלף שאינו קלף שמינייה."),
    ],
)
def test_the_hebrew_of_a_rule(game, sentence):
    assert sentence in rule_text("he", fairdeck.load(game))


def test_the_hebrew_of_a_turn():
    lines = list(
        story.story_lines(story_in("he", setup_of(write(RACE.replace("{}", '{ label = ["Pebble", "אבן"] }')), 2)))
    )
    assert lines[-3:] == [
        "    מושב 1 מניח: אבן.",
        "    מושב 1 מסיים את הקלפים.",
        "המשחק נגמר אחרי 5 תורות. מושב 1 מנצח.",
    ]


def test_a_game_files_own_name_for_an_attribute_wins():
    game = fairdeck.load("uno", settings={"labels.colour": "גוון"})
    assert "זהה לקלף הפעיל בגוון" in rule_text("he", game) and "same colour as the top card" in rule_text("en", game)


def test_a_long_rule_and_a_large_hand_are_told_in_full():
    shade = "גוון" * 700  # longer than Fluent allows a part of a message to be
    settings = {"hand_size": 500, "deck.pebble": 1024, "max_turns": 1}
    wordy = {"attributes.shade": ["dark"], "labels.shade": shade, "cards.pebble.then.lay": "top shade is dark"}
    assert shade in rule_text("he", fairdeck.load(write(RACE), settings=wordy))
    assert story_in("he", setup_of("game.toml", settings=settings))["events"][0]["text"].count("Pebble") == 500


@settings(max_examples=60)
@given(GAME, one_of(2, 1, 4))
def test_any_game_file_is_told_in_both_languages(document, players):
    document["labels"] = {"red": "אדום", "blue": "כחול"}
    document["cards"] = {
        key: card | {"label": [key, f"ק{n}"]} for n, (key, card) in enumerate(document["cards"].items())
    }
    setup = playable(document, players)
    for code, foreign in (("he", ENGLISH), ("en", re.compile("[א-ת](?![0-9])"))):
        with speaking(code):
            bullets = [block for block in view.rules_in_words(setup.rules, str) if not isinstance(block, str)]
        told = [*(item for block in bullets for item in block.items), *story.story_lines(story_in(code, setup))]
        assert not foreign.search(" ".join(told))
