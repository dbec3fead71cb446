"""LAMA, No Mercy and UNO's match on rigged deals, and the hard cases of their mechanisms."""

import pytest

import fairdeck
from fairdeck.sim.limits import MAX_ROUNDS
from support.games import RACE, write
from support.table import Table

MANY_COUNTS = " or ".join(f"hand is {n} or pile is {n}" for n in range(9))


def many(label, count):
    return ", ".join([label] * count)


def no_mercy(*hands, pile=None, top="red 5", **settings):
    return Table("uno-no-mercy", top, *hands, pile=many("green 9", 30) if pile is None else pile, **settings)


def test_lama_offers_a_draw_only_with_a_pile_and_company():
    assert Table("lama", "6", "1, 6, Llama", "2", pile="3").offers() == ["6", "Llama", "draw", "quit"]
    assert Table("lama", "Llama", "1, 2", "2").offers() == ["1", "quit"]
    assert Table("lama", "6", "1", "2", pile="3").turn("quit").offers() == ["quit"]


@pytest.mark.parametrize(("before", "after"), [(0, 0), (1, 0), (9, 8), (10, 0), (25, 15)])
def test_lama_counts_each_value_once_and_rewards_going_out(before, after):
    table = Table("lama", "6", "6", "2, 2, 3, Llama, Llama")
    table.state["totals"][0] = before
    assert table.turn("6").totals == [after, 15]


def test_a_tied_match_goes_to_each_of_the_tied_seats():
    winners = set()
    for stream in range(1, 20):
        table = Table("lama", "6", "2", "2", "3", rules__target=3)
        table.state["streams"][0] = stream * 2**59
        winners.add(table.turn("quit").turn("quit").turn("quit").result[0])
        assert table.state["tied"]
    assert winners == {1, 2}


def test_a_last_cards_draw_is_paid_before_uno_is_scored():
    table = Table("uno", "red 5", "Wild Draw Four", "blue 1", pile=many("green 9", 6), variant="match challenge")
    assert table.turn("Wild Draw Four", "red").totals == [37, 0]


def test_with_two_still_in_a_reverse_draw_four_falls_on_its_own_player():
    table = no_mercy("blue 1, blue 2", many("blue 3", 24), "Reverse Draw Four, blue 4", pile=many("red 9", 9))
    table.state["seat"], table.state["upcoming"] = 1, 2
    assert table.turn().sizes == [2, 0, 2]
    assert (table.turn("Reverse Draw Four", "blue").seat, table.turn().sizes, table.seat) == (3, [2, 0, 5], 1)


def test_the_rest_of_a_draw_is_waived_at_a_knock_out_and_the_penalty_is_gone():
    table = no_mercy("Draw Ten, red 1", many("blue 3", 22), "blue 4, blue 5").turn("Draw Ten", "blue").turn()
    assert (table.sizes, int(table.state["pile_size"]), table.offers()) == ([1, 0, 2], 27, ["blue 4", "blue 5"])


def test_hands_move_only_among_those_still_in():
    table = no_mercy(many("blue 3", 24), "red 0, blue 1", "red 7, blue 2, blue 4", "blue 5, blue 6, blue 8, blue 9")
    assert table.turn().turn("red 0").sizes == [0, 4, 1, 3]


def test_roulette_is_named_by_its_victim_and_ends_with_a_dry_pile():
    table = no_mercy("Roulette, red 1", "blue 1", "yellow 2, red 3", pile="green 1, green 2")
    assert table.turn("Roulette", "yellow").turn().sizes == [1, 4, 2]
    assert table.offers() == ["yellow 2"]


def test_a_round_that_reaches_the_limit_leaves_the_match_without_a_winner():
    games = fairdeck.simulate(
        "uno", 4, 300, variants=["match"], settings={"max_turns": 60, "end.when": "last left"}
    ).games
    unfinished = games[~games.finished]
    assert len(unfinished) > 100 and unfinished.winner.isna().all() and unfinished.turns.min() == 60


def test_cards_and_turns_never_add_up():
    skip = {"answers": ["draw_two"], "effects": [{"penalty": 1, "of": "turns", "adds": True}]}
    table = Table("uno", "red 5", "red Draw Two, red 1", "red Skip, red 2, red 3", variant="stacking", cards__skip=skip)
    assert table.turn("red Draw Two").turn("red Skip").turn().turn("red 2").seat == 1


def test_points_can_differ_by_face(cli):
    game = write('extends = "uno"\nscore.rounds = 2\ncards.number.points = { each = "number", 0 = 25, "red 9" = 18 }')
    assert Table(game, "red 5", "red 1", "blue 0, red 9, blue 9").turn("red 1").totals == [0, 52]
    assert "For red 9, that is 18 points." in " ".join(cli.json("rules", game)["rules"]["The cards"])


def test_a_replay_says_when_hands_are_counted(cli):
    told = cli("replay", write('extends = "uno"\nhand_size = 25\nturn.empty_pile = "end"'))
    assert "The hands are counted" in told


def test_a_match_in_which_nobody_can_score_stops_and_says_why(cli):
    game = write(RACE.replace("pebble = {}", "pebble.points = 0") + "score.target = 5")
    told = cli.json("replay", game)
    assert (told["finished"], told["winner"], told["rounds"]) == (False, None, MAX_ROUNDS)
    assert "Nobody reached the target" in told["ending"]


@pytest.mark.parametrize(
    ("lines", "key", "fix"),
    [
        ("cards.skip.effects = [{ give = 1 }]", "cards.skip.effects", 'give = 2, to = "next"'),
        ('cards.skip.effects = [{ give = 1, to = "others" }]', "cards.skip.effects", "must be one player"),
        ('cards.skip.effects = [{ draw = 1, who = "leeder" }]', "cards.skip.effects", "leader"),
        (
            'cards.skip.effects = [{ draw = 1, who = "next", at_random = true }]',
            "cards.skip.effects",
            "give or discard",
        ),
        ('cards.skip.effects = [{ draw = 1, who = "next", ties = "all" }]', "cards.skip.effects", "only with"),
        ('cards.skip.effects = [{ draw = "all", who = "next" }]', "cards.skip.effects", "[rules]"),
        ('cards.skip.effects = [{ penalty = 1, until = "hand is 3" }]', "cards.skip.effects", "only at cards"),
        ('cards.skip.match = "hand under 3"', "cards.skip.match", "hand at most 2"),
        ('cards.skip.blocks = ["wlid"]', "cards.skip.blocks", "wild"),
        ("cards.skip.challenge = {}", "cards.skip.challenge", "unless_holding"),
        ('cards.skip.names_from = ["red"]', "cards.skip.names_from", "names ="),
        ('cards.skip.points = "colour"', "cards.skip.points", "not a number"),
        ('turn.draw_when = "same colour"', "turn.draw_when", "can only count"),
        ('turn = { hand_limit = 7, at_limit = "knocked out" }', "turn.hand_limit", "Raise the limit"),
        ("deal.hands = [90, 20]", "deal.hands", "Deal fewer"),
        ("deal = { all = true, hands = [3] }", "deal.all", "Keep one"),
        ("score.rounds = 1001", "score.rounds", "1,000"),
        (f'cards.wild.match = "{MANY_COUNTS}"', "cards", "64"),
    ],
)
def test_a_slip_names_the_file_the_key_and_the_fix(cli, lines, key, fix):
    told = cli.refusal("run --games 1", write(f'extends = "uno"\n{lines}'))
    assert all(part in told for part in ("game.toml", key, fix))


def test_an_attribute_or_a_number_may_still_have_the_name_of_a_later_word():
    text = """
        hand_size = 3
        attributes = { hand = ["left", "right"], drawn = "1..2" }
        rules.all = 1
        deck.glove = 6
        turn.match = "hand is left or drawn is 2"
        cards.glove = { faces = ["hand", "drawn"], effects = [{ discard = "all" }] }
    """
    table = Table(write(text), "left 1", "left 1, right 1, right 2, right 2", "left 2")
    assert (table.offers(), table.turn("left 1", "right 1").sizes) == (["left 1", "right 2"], [2, 1])
