import pytest

import fairdeck
from fairdeck.analysis.tuning.levers import levers
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.space import Space, deck_size
from fairdeck.sim.rules import sources
from support.games import MAKAO, write
from support.hebrew import english_in


def choices(game, keep=(), single=()):
    """The values that are not locked, by full key."""
    game = fairdeck.load(game) if isinstance(game, str) else game
    locks, found = Locks.of(game, keep), {}
    for lever in levers(game, list(game.file.players.counts), single, locks):
        free = [one.move.after for one in lever.choices if one.move and locks.allows(lever, one)]
        found |= {lever.full_key: found.get(lever.full_key, []) + free} if free else {}
    return found


@pytest.mark.parametrize("name", sources.shipped())
def test_each_choice_changes_the_game_as_it_says_and_drops_no_card(name):
    game = fairdeck.load(name)
    counts = sorted({max(game.file.players.min, 2), 4, game.file.players.max})
    space = Space(game, levers(game, counts, [4], Locks.of(game, None)))
    ends = {choice for own in space.of_lever for choice in (own[0], own[-1]) if choice}
    for choice in ends:
        edition, players = space.edition((choice,)), space.players[choice]
        changed = [n for n in counts if edition.rules(n, playable=False) != game.rules(n, playable=False)]
        assert changed == [players] if players else changed, space.choices[choice]
        assert players or deck_size(edition) == deck_size(game) + space.cards[choice]
        assert edition.rules(changed[0], playable=False).cards_in_deck == game.rules().cards_in_deck
        kept = {"thresholds", "pace", "max_turns"}
        assert edition.file.model_dump(include=kept) == game.file.model_dump(include=kept)


def test_every_kind_of_lever_comes_from_the_file():
    found = choices("super-donkey", single=[1])
    wanted = "hand_size rules.lady_draw deck.stop attributes.number variants.first_out_ends turn.after_drawing"
    wanted += " turn.top_up cards.stop.leaves_game cards.stop.may_be_last with_players.1.hand_size"
    assert set(wanted.split()) <= found.keys() and "rules.call_miss_chance" not in found
    assert found["cards.lady_donkey.match"] == ["always"] and "cards.number.match" not in found
    assert choices("uno")["end.when"] == ["last left"] and [5] in choices("chickado")["rules.refills"]


def test_no_card_is_added_for_one_count_or_given_a_match_that_it_has_no_face_for():
    game = fairdeck.load("uno")
    space = Space(game, levers(game, [3, 4], [4], Locks.of(game, None)))
    free = [space.choices[n].settings for lever in range(len(space.levers)) for n in space.open_to(lever)]
    assert {"with_players.4.deck.wild": 3} in free and {"with_players.4.deck.wild": 5} not in free
    assert "cards.wild.match" not in choices("uno")


def test_an_uneven_card_stays_uneven():
    assert {"each": 3, "0": 2} in choices("uno")["deck.number"]


def test_a_huge_amount_can_come_all_the_way_down_wherever_it_is_written():
    game = fairdeck.load("uno", settings={"rules.draw_two": 300, "cards.wild.effects": [{"draw": 40, "who": "next"}]})
    found = choices(game)
    assert {1, 2, 12, 299} <= set(found["rules.draw_two"]) and len(found["rules.draw_two"]) < 30
    assert [] in found["cards.wild.effects"] and [{"draw": 1, "who": "next"}] in found["cards.wild.effects"]


def test_an_edit_can_be_put_back():
    game = write('extends = "uno"\ncards.number.match = "same number"')
    assert choices(str(game))["cards.number.match"] == ["same colour or same number"]


def test_a_variant_that_moves_the_goalposts_is_no_lever():
    game = write('extends = "uno"\n[variants.lax]\nhouse_rule = "x"\nhand_size = 5\nthresholds.seat_gap = 1')
    assert "variants.lax" not in choices(str(game))


def test_a_count_with_its_own_value_keeps_it_and_has_its_own_lever():
    game = fairdeck.load("crazy-eights")
    general, own = (one for one in levers(game, [2, 3], [], Locks.of(game, None)) if one.key == "hand_size")
    edition = game.changed(settings=general.choices[0].settings)
    assert [edition.rules(n).file.hand_size for n in (2, 3)] == [7, 3] and own.players == 2


@pytest.mark.parametrize(
    ("keep", "gone", "stays"),
    [
        ("end.when", "variants.first_out_ends with_players.1.variants.first_out_ends", "variants.hot_cat_stays"),
        ("deck.*", "deck.stop attributes.number variants.colour_per_number", "hand_size"),
        ("cards.donkey", "rules.donkey_draw cards.donkey.may_be_last", "deck.donkey rules.lady_draw"),
        ("rules.*donkey*", "rules.donkey_draw rules.super_donkey_draw", "rules.lady_draw"),
        ("Hand_Size ", "hand_size with_players.1.hand_size", "deck.stop"),
        ("variants", "variants.aside_returns", "turn.top_up"),
    ],
)
def test_a_lock_bars_whatever_would_change_its_key(keep, gone, stays):
    free, locked = (choices("super-donkey", own, [1]).keys() for own in ((), [keep]))
    assert {*gone.split()} <= free - locked and {*stays.split()} <= locked


def test_bounds_from_the_file_and_the_option_both_hold():
    game = str(write('extends = "uno"\nkeep = ["hand_size=6..8", "deck.wild=12..13"]'))
    assert (choices(game)["hand_size"], choices(game)["deck.wild"]) == ([6, 8], [12, 13])
    assert choices(game, "hand_size=..7")["hand_size"] == [6]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--keep hand_sise", "Did you mean 'hand_size'"),
        ("--keep deck.wolf", "no key 'deck.wolf'"),
        ("--keep hand_size=big", "LOW..HIGH"),
        ("--keep hand_size=8..6", "low to high"),
        ("--keep end.when=1..2", "single number"),
        ("--keep rules.refills=1..2", "single number"),
        ("--set keep=['fox']", "chickado.toml: keep = fox"),
        ("--keep cards.שועל", "cards.fox"),
        ("--accept שועל", "burden_card:fox"),
        ("--keep deck --keep variants --total 70", "No deck"),
        ("--accept seat_gapp", "Did you mean 'seat_gap'"),
        ("--set with_players.9.hand_size=5", "2 to 4"),
        ("--set with_players.2.pace.seconds_per_turn=5", "Only the rules"),
        ("--set with_players.2.deck.wolf=5", "no key"),
    ],
)
def test_refusals(cli, options, words):
    assert words in cli.refusal(f"fix chickado {options}")
    assert english_in(cli.refusal(f"fix chickado {options} --lang he")) == []


def test_a_setting_for_one_count_wins_there_and_keeps_the_rest_of_its_section():
    game = fairdeck.load("uno", settings={"with_players.2.deck.number": {"each": 1}, "with_players.2.hand_size": 9})
    two, three = (game.changed(settings={"hand_size": 5}).rules(n) for n in (2, 3))
    assert (two.file.hand_size, three.file.hand_size, two.totals["number"], three.totals["number"]) == (9, 5, 40, 76)
    assert two.file.cards["reverse"].effects[0].do == "skip"


def test_a_card_in_a_stack_keeps_its_penalty():
    """Without it the card would cancel the penalties that it answers."""
    found = choices(MAKAO)
    assert [{"penalty": 1, "adds": True}] in found["cards.three.effects"]
    assert all(
        after and "penalty" in after[0] for card in ("three", "king_spades") for after in found[f"cards.{card}.effects"]
    )
    assert [{"penalty": 5, "adds": True}] in found["cards.king_spades.effects"]


def test_no_amount_goes_past_the_most_that_a_file_may_have():
    assert max(choices(fairdeck.load("uno", settings={"rules.draw_two": 1023}))["rules.draw_two"]) == 1024


def test_the_card_that_most_of_the_game_is_made_of_keeps_its_match():
    assert {"cards.skip.match"} == {"cards.skip.match", "cards.number.match"} & set(choices("uno-no-mercy"))
