"""The sentences of `rules` and `replay` are true at the edges too."""

import itertools
import re

import pytest

import fairdeck
from fairdeck.sim.tables.program import program_for
from support.games import MAKAO, RACE, write


def turns(told):
    grouped = itertools.groupby(told["events"], lambda event: event["turn"])
    return [[event["text"] for event in events] for _, events in grouped]


def test_a_turn_with_no_card_laid_or_drawn_is_a_pass(cli):
    told = turns(cli.json("replay crazy-eights --set turn.draw=0 --set max_turns=8"))
    assert [told[turn][1:] for turn in (4, 5, 6, 8)] == [[f"Seat {seat} passes."] for seat in (4, 1, 2, 4)]
    assert not any("passes" in text for turn in (1, 2, 3, 7) for text in told[turn])


def test_an_opening_reverse_costs_nobody_a_turn(cli):
    opening, first, *_ = turns(cli.json("replay uno --set", "opening.card=card is reverse"))
    assert opening[-1] == "The direction of play reverses, so the last seat starts: seat 4."
    assert first[0].startswith("Turn 1, seat 4") and "loses a turn" not in " ".join(opening)


@pytest.mark.parametrize(
    ("change", "said", "unsaid"),
    [
        ('cards.pebble.effects = ["extra_turn"]\nhand_size = 1', "goes out", "extra turn"),
        ('cards.pebble.effects = ["skip", { penalty = 1 }]', "A penalty of 1 card is waiting", "next player"),
        ('cards.pebble.effects = [{ penalty = 0 }]\nturn.after_penalty = "usual turn"', "costs nothing", "passes"),
        ("cards.pebble.effects = [{ penalty = 0 }]", "Seat 2 passes.", "0 cards"),
        ("max_turns = 1", "unfinished after 1 turn.", "each other off"),
        (
            'max_turns = 1\ncards.pebble.effects = [{ draw = 1, who = "self" }]\n'
            'cards.pebble.then = { lay = "legal", acts = true }',
            "keep setting each other off",
            "1 turns",
        ),
        (
            'players.default = 4\nend.when = "last left"\ncards.pebble.effects = ["pass_hands"]',
            "to the nearest player on the left",
            "1 cards",
        ),
    ],
)
def test_a_replay(cli, change, said, unsaid):
    write(RACE, "race.toml")
    told = cli("replay", write(f'extends = "race.toml"\n{change}'))
    assert said in told and unsaid not in told


@pytest.mark.parametrize(
    ("line", "said", "unsaid"),
    [
        ("uno", "the player on the first player's right starts instead", "opening card has no effect"),
        ("uno --set opening.acts=false", "and it shows none, the first player chooses", "starts instead"),
        ("taki", "The opening card has no effect.", "the first player chooses"),
        ("crazy-eights", "Shuffle the others back in.", "deal again"),
        ("crazy-eights --set deck.eight=4 --set hand_size=10", "deal again", "no effect"),
        ("taki --players 2", "changes nothing with 2 players", "seat 2"),
        ("super-donkey --players 1", "your own next and previous player", "clockwise"),
        ("super-donkey", "any card but a Lady Donkey fits", "second run"),
        ("super-donkey --set hand_size=1 --set max_turns=1", "after 1 turn counts", " 1 cards"),
        ("super-donkey --variant any_special_releases", "does not hold for a card that follows", "0 cards"),
        ("uno --set turn.draw=0", "You may choose to pass instead", "just drawn"),
        ("uno --set rules.draw_two=0 --set rules.call_penalty=0", "costs nothing", " 0 cards"),
        ("uno --set turn.must_lay=[]", "You may then lay a card that you have just drawn", "a none"),
        ("uno --set cards.skip.answers=draw_two", "Skip (", "can answer"),
        ("uno --set cards.skip.match=never", "Can never be laid", "only to answer"),
        ("taki --set deck.plus_two=0", "King", "penalty"),
        (
            "super-donkey --set deck.super_donkey=0 --set deck.lady_donkey=0",
            "If you face a penalty, draw",
            "answers it",
        ),
        ("taki --set turn.draw_until_playable=true", "lays none draws 1 card, again and again", "0 cards"),
        ("taki --set cards.plus.then.acts=each", "brings on no more cards", "0 cards"),
        ("uno --variant seven_zero", "not passed or swapped if you have just laid your last card", "0 cards"),
        ("chickado", "It cannot be your last card", "not passed or swapped"),
        ("super-donkey", "with no cards and cannot top up, you go out", "opening card has"),
        ("super-donkey --set cards.stop.effects=release", "Any card but a Lady Donkey fits until", "Any card fits"),
        ("taki --set cards.plus_two.match=ascending", "even if it does not fit", "0 cards"),
        ("taki", "It can answer the penalty of a +2.", "even if"),
    ],
)
def test_the_rules(cli, line, said, unsaid):
    told = " ".join(itertools.chain(*cli.json(f"rules {line}")["rules"].values()))
    assert said in told and unsaid not in told


def test_a_deal_that_is_too_large_is_counted_in_the_singular(cli):
    refusal = cli.refusal(f"run {write(RACE)} --players 1 --set hand_size=1 --set deck.pebble=1")
    assert re.search("Dealing 1 card to 1 player and", refusal)


def test_games_that_differ_only_in_labels_keep_their_own():
    for label in ("Halt", "Wait"):
        rules = fairdeck.load("uno", settings={"cards.skip.label": label}).rules()
        assert f"red {label}" in [top.label for top in program_for(rules).matching.tops[1:]]


def test_the_rules_say_that_a_penalty_passes_over_a_player_who_sits_out(cli):
    assert "passes to the player after them" in cli("rules", MAKAO)


@pytest.mark.parametrize(
    ("lines", "why", "has_winner"),
    [
        ('turn.empty_pile = "end"', "The pile has run out", True),
        ('turn.empty_pile = "play on"', "no more cards are being laid", True),
        ('turn.may_quit = true\nturn.draw_when = "hand is 1"', "No player is left", True),
        ('turn.empty_pile = "end"\nscore.rounds = 1', "The pile has run out", False),
        ('turn.empty_pile = "end"\nscore = { rounds = 1, to = "winner" }', "The pile has run out", True),
    ],
)
def test_a_round_with_nobody_out_says_why_and_has_a_winner_only_if_the_rules_give_one(cli, lines, why, has_winner):
    stone = 'cards.pebble = { match = "never", faces = ["kind"] }\nattributes.kind = ["stone"]'
    game = write(RACE.replace("cards.pebble = {}", stone) + lines)
    (told,) = (one["text"] for one in cli.json("replay", game)["events"] if one["event"] == "round_won")
    assert why in told
    assert ("wins the round" in told) == ("fewest cards wins" in cli("rules", game)) == has_winner
