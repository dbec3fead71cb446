"""Rigged deals for words of a game file that meet each other."""

from functools import partial

import pytest

import fairdeck
from fairdeck.sim.tables.first_release import plays_as_first_release
from support.games import every_combination, write
from support.table import Table, cards

uno = partial(Table, "uno", turn__must_lay=True)
taki = partial(Table, "taki", turn__after_drawing="lay drawn")
PILE = ",".join(["yellow 9"] * 20)
OTHER = "green 1, blue 3"
LINKS = """
hand_size = 3
deck = { run = 10, link = 10 }
turn.match = "always"
cards.run.then = { lay = "card is link", count = 2, acts = true }
cards.link.then = { lay = "card is run", acts = true }
"""


def test_a_card_drawn_for_want_of_a_follower_is_laid_and_acts():
    table = taki("red 5", "red Plus, blue 1", OTHER, OTHER, pile="red Stop").turn("red Plus", "red Stop")
    assert (table.hand(1), table.seat) == (["blue 1"], 3)


def test_a_player_with_no_follower_draws_until_one_comes():
    table = taki("red 8", "red Plus, blue 1", OTHER, pile="blue 8", turn__draw_until_playable=True)
    assert table.turn("red Plus", "red 8").top == "red 8"
    assert "blue 8" in table.hand(1)


@pytest.mark.parametrize(("drawn", "offers"), [("blue 7", ["blue 7"]), ("red 3", [])])
def test_a_card_drawn_under_a_demand_must_meet_the_demand(drawn, offers):
    then = {"who": "next", "lay": "number is 7", "otherwise": "draw"}
    table = uno("red 5", "red Skip, red 1", OTHER, pile=drawn, cards__skip={"effects": [], "then": then})
    assert table.turn("red Skip").offers() == offers


def test_drawing_until_playable_is_not_stopped_by_a_card_already_held():
    table = Table("uno", "red 5", "red 1", OTHER, pile="blue 8", variant="draw_until_playable",
                  discards="red 8", turn__after_drawing="lay any")  # fmt: skip
    assert "red 8" in table.offers("draw")


def test_any_card_may_still_be_laid_when_the_pile_is_dry():
    table = Table("uno", "red 5", "red 1", OTHER, variant="draw_until_playable", turn__after_drawing="lay any")
    assert table.offers("draw") == ["done", "red 1"]


@pytest.mark.parametrize("acts", [False, True, "each"])
@pytest.mark.parametrize("count", [2, 3, "all"])
def test_only_the_card_that_ends_a_run_names_a_value(count, acts):
    then = {"lay": "card is wild", "count": count, "acts": acts}
    table = uno(
        "red 5", "red Reverse, Wild, Wild, red 1", "blue 3, green 1", cards__reverse={"effects": [], "then": then}
    )
    assert table.turn("red Reverse", "Wild", "Wild", "blue").offers() == ["blue 3"]


@pytest.mark.parametrize("count", [2, "all"])
def test_a_card_left_on_top_by_a_run_names_its_value_though_another_was_laid_last(count):
    changes = {"cards__reverse": {"effects": [], "then": {"lay": "card is wild, skip", "count": count}}}
    table = uno("red 5", "red Reverse, Wild, red Skip, red 1", OTHER, cards__skip__sets_play=False, **changes)
    assert table.turn("red Reverse", "Wild", "red Skip", "green").offers() == ["green 1"]


def test_a_card_that_a_run_has_burned_names_nothing():
    then = {"lay": "card is wild", "count": "all", "acts": "each"}
    table = uno("red 5", "red Reverse, Wild, red 1", OTHER, cards__reverse__then=then, cards__wild__effects=["burn"])
    assert table.turn("red Reverse", "Wild").top is None


def test_a_run_does_not_start_another_by_way_of_a_single_card():
    table = Table(write(LINKS), "Run", "Run, Run, Link, Link, Link, Link", "Run")
    assert table.turn("Run", "Link", "Link", "Run").hand(1) == ["Link", "Link"]


def test_a_single_card_may_start_a_run():
    assert Table(write(LINKS), "Run", "Link, Run, Link, Link", "Run").offers("Link", "Run") == ["Link"]


def test_another_go_after_a_run_may_start_one():
    table = Table("taki", "red 5", "red Taki, red Taki, red Plus, red 1", OTHER)
    assert table.offers("red Taki", "red Plus", "done", "red Taki") == ["done", "red 1"]


def test_each_gives_one_follower_its_effects_but_not_its_then():
    then = {"lay": "same card", "acts": "each"}
    table = uno("red 5", "red Skip, red Skip, red Skip", OTHER, OTHER, OTHER, cards__skip__then=then)
    assert (table.turn("red Skip", "red Skip").hand(1), table.seat) == (["red Skip"], 4)


@pytest.mark.parametrize(("held", "offers"), [("red 1", []), ("blue 1", ["Wild Draw Four"])])
def test_unless_holding_holds_for_a_follower(held, offers):
    table = uno(
        "red 5", f"red Skip, Wild Draw Four, {held}", OTHER, cards__skip__then={"lay": "card is wild_draw_four"}
    )
    assert table.offers("red Skip") == offers


def test_unless_holding_does_not_stop_an_answer():
    table = uno("red 5", "Wild Draw Four, blue 1", "Wild Draw Four, blue 3", variant="stacking")
    assert table.turn("Wild Draw Four", "blue").offers() == cards("Wild Draw Four, take")


def test_may_be_last_holds_for_a_follower_and_an_answer():
    assert (
        uno(
            "red 5", "red Skip, Wild", OTHER, cards__skip__then={"lay": "always"}, cards__wild__may_be_last=False
        ).offers("red Skip")
        == []
    )
    table = uno("red 5", "red Draw Two, red 1", "blue Draw Two", variant="stacking", cards__draw_two__may_be_last=False)
    assert table.turn("red Draw Two").offers() == []


def test_a_card_that_has_left_the_game_spares_no_twin_from_burning():
    skip = {"leaves_game": True, "effects": ["burn_beneath"]}
    assert uno("red Skip", "red Skip, red 1", OTHER, cards__skip=skip).turn("red Skip").discards == []


def draw(who):
    return {"draw": 2, "who": who}


@pytest.mark.parametrize(
    ("effects", "players", "seat", "sizes"),
    [
        *[([draw(who)], 3, 1, [4, 2, 2]) for who in ("self", "next", "previous", "others")],
        (["reverse"], 1, 1, [2]),
        (["reverse"], 2, 2, [2, 2]),
        (["reverse"], 3, 3, [2, 2, 2]),
        (["reverse", "reverse"], 3, 1, [2, 2, 2]),
        (["reverse", "skip"], 3, 2, [2, 2, 2]),
        ([draw("next"), "reverse"], 3, 3, [2, 2, 4]),
        (["skip"], 1, 1, [2]),
        (["extra_turn", "burn", "swap_hands"], 3, 1, [2, 2, 2]),
    ],
)
@pytest.mark.parametrize("as_trigger", [False, True])
def test_what_an_opening_card_does(effects, players, seat, sizes, as_trigger):
    changes = (
        {"triggers__t": {"when": "number is 5", "effects": effects}}
        if as_trigger
        else {"cards__number__effects": effects}
    )
    game = write('extends = "uno"\nplayers.min = 1')
    table = Table(game, "red 5", *[OTHER] * players, pile=PILE, opening=True, **changes).turn()
    assert (table.seat, table.sizes, table.top) == (seat, sizes, "red 5")


def test_the_last_seat_names_the_value_of_an_opening_reverse():
    table = uno("Wild", OTHER, OTHER, OTHER, opening=True, cards__wild__effects=["reverse"])
    table._run()
    assert table.seat == 3


@pytest.mark.parametrize("name", ["super-donkey", "chickado", "crazy-eights", "uno", "taki"])
def test_shipped_games_play_as_they_did_in_the_first_release(name):
    names = [one for one in fairdeck.load(name).file.variants if one not in ("match", "challenge", "jump_in")]
    for variants in every_combination(names) if len(names) < 5 else [[], *([one] for one in names)]:
        assert all(plays_as_first_release(fairdeck.load(name, variants).rules(players)) for players in (2, 4))


@pytest.mark.parametrize(
    "change",
    [
        'extends = "taki"\nturn.after_drawing = "lay drawn"',
        'extends = "taki"\ndeal.hands = [3]',
        'extends = "taki"\nscore.rounds = 2',
        'extends = "taki"\ncards.taki.then.lay = "card is change_colour"',
        'extends = "taki"\ncards.plus.then.acts = "each"',
        'extends = "taki"\ncards.king.unless_holding = "same colour"',
        'extends = "uno"\nturn = { draw_until_playable = true, after_drawing = "lay any" }',
        'extends = "uno"\ntriggers.t = { when = "number is 5", effects = ["skip"] }',
        'extends = "uno"\ncards.skip.effects = [{ draw = 1, who = "others" }]',
        'extends = "uno"\ncards.wild.effects = ["reverse"]',
        'extends = "chickado"\ncards.fox.effects = ["burn_beneath"]',
        LINKS,
    ],
)
def test_these_games_do_not_play_as_they_did(change):
    assert not plays_as_first_release(fairdeck.load(write(change)).rules())
