"""Wording a message, and keeping its parts the right way round."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from fairdeck.reports import bidi
from fairdeck.reports.language import say, speaking, words
from fairdeck.sim import messages
from fairdeck.sim.errors import InputError, KeyFault, unknown
from fairdeck.sim.messages import Listed, Message, Names


def shown(text):
    return text.translate({ord(bidi.LEFT): "«", ord(bidi.END): "»"})


@pytest.mark.parametrize(
    ("count", "english", "hebrew"),
    [(1, "1 card", "קלף אחד"), (2, "2 cards", "2 קלפים"), (1200, "1,200 cards", "1,200 קלפים")],
)
def test_plurals(count, english, hebrew):
    assert say("common-cards", count=count) == english
    with speaking("he"):
        assert say("common-cards", count=count) == hebrew


def test_a_one_letter_word_takes_a_maqaf_only_before_what_is_not_hebrew():
    with speaking("he"):
        assert shown(words(Listed(["UNO", "טאקי"]))) == "«UNO» וטאקי"
        assert shown(words(Listed(["טאקי", "UNO"]))) == "טאקי ו־«UNO»"
        assert words(Listed(["טאקי", "סופר־טאקי"])) == "טאקי וסופר־טאקי"


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("שועל +2", "שועל «+2»"),
        ("כתבו --set x=1.", "כתבו «--set x=1»."),
        ("טווח (למשל 5..9), או [with_players.2].", "טווח (למשל «5..9»), או «[with_players.2]»."),
        ("יש 23% (22 עד 24) משחקים", "יש 23% (22 עד 24) משחקים"),
        ('כתבו game = "NAME".', 'כתבו «game = "NAME"».'),
    ],
)
def test_what_would_turn_round_is_marked_once(text, marked):
    assert shown(bidi.in_right_to_left(bidi.in_right_to_left(text))) == marked


def test_a_percent_sign_stays_with_its_signed_number():
    with speaking("he"):
        assert shown(say("figure-in-share", number="-9", form="several")) == "«-9%»"


def test_the_name_in_the_languages_own_letters_is_chosen():
    names = Names(("שועל", "Fox"))
    assert (str(names), str(Names(("שועל",)))) == ("Fox", "שועל")
    with speaking("he_IL.UTF-8"):
        assert str(names) == "שועל"


def test_each_thread_keeps_its_own_language():
    both = Barrier(2)

    def in_language(code):
        with speaking(code):
            both.wait()
            return say("common-seat", seat=1)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(in_language, ["en", "he"])) == ["Seat 1", "מושב 1"]


def test_an_error_keeps_the_language_that_it_was_raised_in():
    with speaking("he"):
        error = KeyFault("deck.fx", unknown("card", "fx", ["fox"]))
    assert str(error) == "deck.fx: אין קלף בשם 'fx'. אולי התכוונתם ל־'fox'? האפשרויות: fox."
    assert pickle.loads(pickle.dumps(error)).problem == error.problem


def test_the_environment_gives_the_default_language(monkeypatch):
    monkeypatch.setenv("FAIRDECK_LANG", "he")
    assert say("common-none") == "אין"
    monkeypatch.setenv("FAIRDECK_LANG", "klingon")
    with pytest.raises(InputError, match="FAIRDECK_LANG: There is no language 'klingon'"), speaking(None):
        pass


def test_a_message_is_saved_whole():
    message = Message("common-at", place=Names(("a", "ב")), problem=Listed([1, 0.5, Message("common-none")], "or"))
    assert messages.from_json(messages.to_json(message)) == message
