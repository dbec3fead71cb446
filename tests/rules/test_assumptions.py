"""An assumption that an edition has made false is dropped, or flagged."""

from pathlib import Path

import pytest

import fairdeck
from fairdeck.reports.files.game_files import game_file
from fairdeck.reports.language import speaking
from fairdeck.sim.loaded import assumptions as notes
from support.games import RACE, SHIPPED, write

EDITION = 'extends = "super-donkey"\ndeck.hot_cat = 0\nturn.call = false\nturn.after_drawing = "lay drawn"'
DOUBT = "This may not hold"


def assumed(cli, line):
    return [one["text"] for one in cli.json(f"rules {line}")["assumptions"]]


def test_an_edition_drops_just_what_it_changed(cli):
    base, edition = assumed(cli, "super-donkey"), assumed(cli, write(EDITION))
    dropped = [text for text in base if text not in edition]
    words = ["Hot Cat leaves", "the 72", "the call", "Hot Cat is followed", "drawn for being stuck"]
    assert all(word in text for word, text in zip(words, dropped, strict=True))
    assert set(edition) < set(base)


def test_a_written_game_file_claims_no_more_than_its_source(cli):
    cli(f"run {write(EDITION)} --variant equal_at_edge --set deck.number=2 --games 1 --out out")
    source = assumed(cli, "game.toml --variant equal_at_edge --set deck.number=2")
    assert sorted(assumed(cli, "out/game.toml")) == sorted(source) and any(DOUBT in text for text in source)


@pytest.mark.parametrize("game", SHIPPED)
def test_changes_that_alter_no_rule_drop_nothing(cli, game):
    cli(f"deck {game} same.csv")
    same = write(f'extends = "{game}"\nlabel = "Mine"\nmax_turns = 500\npace.seconds_per_turn = 3')
    assert assumed(cli, f"{same} --deck same.csv") == assumed(cli, game)


@pytest.mark.parametrize("change", ["hand_size = 4", "with_players.3.hand_size = 4"])
def test_a_plain_assumption_is_flagged_by_a_later_change_but_not_an_earlier_one(cli, change):
    write(f'{RACE}assumptions.old = "Old."', "base.toml")
    edition = write(f'extends = "base.toml"\n{change}\nassumptions.new = "New."')
    assert assumed(cli, edition) == [f"Old. ({DOUBT}: it was written before a change to hand_size.)", "New."]


def test_a_reading_made_by_hand_is_told_as_played(cli):
    told = assumed(cli, write('extends = "super-donkey"\nend.when = "first out"'))
    assert "The game ends when the first player goes out." in told and not any("Play goes on" in one for one in told)
    assert "Changed from this game: Climb" in cli("rules game.toml")


def test_a_variant_that_a_setting_undoes_is_flagged(cli):
    assert any(
        "50 cards" in one and DOUBT in one for one in assumed(cli, "chickado --variant fifty_cards --set deck.plus=9")
    )
    assert f"must be laid. ({DOUBT}" in cli("rules uno --variant must_play --set turn.must_lay=false")


@pytest.mark.parametrize(
    ("key", "near"),
    [
        ("dek", "deck"),
        ("cards.peble.then", "pebble"),
        ("turn.cal", "call"),
        ("cards.pebble.macth", "match"),
        ("rules.fien", "fine"),
    ],
)
def test_a_misspelt_key_to_rest_on_is_refused(cli, key, near):
    game = write(f'{RACE}rules.fine = 1\nassumptions.a = {{ text = "A.", rests_on = "{key}" }}')
    assert f"Did you mean '{near}'" in cli.refusal(f"rules {game}") and "assumptions.a.rests_on" in cli.notices


def test_a_reading_can_rest_on_more_than_its_variants_keys(cli):
    told = assumed(cli, write('extends = "super-donkey"\ncards.stop.effects = ["skip", "release"]'))
    assert [text.startswith("The edge is lifted") for text in told if DOUBT in text] == [True]


def test_a_card_that_only_one_player_count_has_keeps_its_assumption(cli):
    game = write('extends = "super-donkey"\ndeck.hot_cat = 0\nwith_players.2.deck.hot_cat = 2')
    assert any("Hot Cat is followed" in text for text in assumed(cli, game))


BOTH = f"""{RACE}about = ["A race.", "מרוץ."]
assumptions.count = {{ text = ["Twenty.", "עשרים."], guess = true }}
variants.more = {{ reading = ["Four each.", "ארבעה לכל אחד."], hand_size = 4 }}"""


def told(path, code):
    game = fairdeck.load(path)
    with speaking(code):
        return [str(notes.about(game)), *(str(one.text) for one in notes.assumptions(game))]


def test_a_game_file_speaks_each_of_its_languages(cli):
    assert told(write(BOTH), "en") == ["A race.", "Not this: Four each.", "Twenty."]
    assert told("game.toml", "he") == ["מרוץ.", "לא משחקים כך: ארבעה לכל אחד.", "עשרים."]


def test_a_written_file_keeps_its_languages_guesses_and_doubts_whoever_writes_it(cli):
    write(BOTH, "base.toml")
    edition = fairdeck.load(write('extends = "base.toml"\nhand_size = 5'))
    with speaking("he"):
        written = game_file(edition, Path())
    assert written == game_file(edition, Path()) and DOUBT.encode() not in written
    write(written.decode(), "copy.toml")
    assert all(told("copy.toml", code) == told("game.toml", code) for code in ("en", "he"))
    assert [DOUBT in text for text in told("copy.toml", "en")] == [False, True, True]
    assert [one.guess for one in notes.assumptions(fairdeck.load("copy.toml"))] == [False, True]
    anew = write('extends = "copy.toml"\nabout = "Mine."\nassumptions.count.text = "Ten."', "anew.toml")
    assert told(anew, "en")[::2] == ["Mine.", "Ten."]
