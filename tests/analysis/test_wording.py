"""Two wordings of one rule are one game: the same minutes, feel and verdict."""

import pytest
import tomlkit
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import fairdeck
from support.games import agrees, write
from support.generated import conditions, one_of, some_of

REWORDED = """
extends = "uno"
cards.draw_two.effects = [{ penalty = "draw_two" }]
cards.wild_draw_four.effects = [{ penalty = "draw_four" }]
"""
COUNT_TURNS = ("mean_turns", "median_turns", "p95_turns", "mean_wait_turns", "sd_turns", "digest")


def drawing(cards):
    return {"draw": cards, "who": "next"}


# Each is the ways to write one card, then what the game must have for them to mean the same.
WORDINGS = st.one_of(
    st.builds(lambda n: ([{"effects": [drawing(n), "skip"]}, {"effects": [{"penalty": n}]}], {}), one_of(2, 1, 5)),
    st.builds(
        lambda n: (
            [{"effects": [drawing(n + 1)]}, {"effects": [drawing(n), drawing(1)]}, {"effects": [{"penalty": n + 1}]}],
            {"after_penalty": "usual turn"},
        ),
        one_of(1, 3),
    ),
    st.just(
        (
            [
                {"effects": ["skip"]},
                {"effects": [{"penalty": 0}]},
                {"then": {"who": "next", "lay": "never", "otherwise": "pass"}},
            ],
            {},
        )
    ),
    st.just(
        (
            [
                {"may_be_last": False, "effects": ["extra_turn"]},
                {"may_be_last": False, "then": {"lay": "legal", "acts": True, "otherwise": "draw"}},
                {"may_be_last": False, "then": {"lay": "never", "otherwise": "usual turn"}},
            ],
            {"must_lay": True},
        )
    ),
)
# Calls and topping up are left out. They would draw their cards in another order, and the games would part.
SETTING = some_of(
    {
        "players": st.just({"min": 1, "max": 6}),
        "hand_size": st.integers(2, 5),
        "max_turns": st.just(20_000),
        "attributes": st.just({"colour": ["red", "blue", "green"], "number": "1..4"}),
        "deck": st.fixed_dictionaries({"a": one_of(3, 4), "b": one_of(1, 2), "c": one_of(0, 2), "d": one_of(0, 1)}),
        "cards": st.fixed_dictionaries(
            {
                "a": st.just({"faces": ["colour", "number"]}),
                "c": one_of({"match": "always", "names": "colour"}, {"match": "always", "effects": ["swap_hands"]}),
                "d": one_of(
                    {"faces": ["colour"], "effects": ["reverse"]}, {"faces": ["colour"], "effects": ["release"]}
                ),
            }
        ),
        "turn": some_of(
            {"match": conditions().map(lambda text: f"same colour or same number or {text}")},
            must_lay=st.booleans(),
            draw=one_of(1, 2),
            after_drawing=one_of("pass", "lay drawn", "lay any"),
            draw_until_playable=st.booleans(),
        ),
    },
    opening=st.just({"card": "card is a"}),
    end=some_of(when=one_of("first out", "last left")),
)


@settings(max_examples=120)
@given(SETTING, WORDINGS, one_of(3, 2, 6), one_of("casual", "random", "child"))
def test_equivalent_wordings_agree_in_generated_games(document, wordings, players, bots):
    ways, turn = wordings

    def summary(way):
        cards = document["cards"] | {"b": {"faces": ["colour"]} | way}
        game = write(tomlkit.dumps(document | {"cards": cards, "turn": document["turn"] | turn}))
        found = fairdeck.simulate(game, players, 60, bots=bots, detail=True, workers=1).summary()
        assume(found["finished_games"] == 60)  # the limit is in turns
        return {name: value for name, value in found.items() if name not in COUNT_TURNS}

    first, *others = map(summary, ways)
    for other in others:
        assert {name: other[name] for name in first if other[name] != first[name]} == {}


@pytest.mark.parametrize(
    "ways",
    [
        ['effects = ["skip"]', 'effects = ["extra_turn"]', 'then = { lay = "legal", acts = true, otherwise = "draw" }'],
        ["effects = [{ penalty = 2 }]", 'effects = [{ draw = 2, who = "others" }, "extra_turn"]'],
        [f'effects = [{{ draw = 2, who = "{who}" }}]' for who in ("next", "previous", "others")],
    ],
)
def test_wordings_that_are_one_rule_with_two_players(ways):
    def summary(way):
        game = write(f"""
            hand_size = 5
            attributes.colour = ["red", "blue", "green"]
            turn.match = "same colour or same card"
            opening.card = "card is plain"
            deck = {{ plain = 12, special = 3 }}
            cards.plain = {{ faces = ["colour"] }}
            cards.special = {{ faces = ["colour"], may_be_last = false, {way} }}
        """)
        found = fairdeck.simulate(game, 2, 200, bots="random", detail=True, workers=1).summary()
        return {name: found[name] for name in ("cards", "mean_gap_seconds", "p95_gap_seconds")}

    first, *others = map(summary, ways)
    assert any(first["cards"]["special"][cost]["value"] for cost in ("cost_next", "turns_taken"))
    assert all(other == first for other in others)


def test_a_penalty_that_nothing_answers_is_a_draw_with_a_skip(cli):
    (change,) = cli.json(f"compare uno --vs {write(REWORDED)} --detail")["changes"]
    assert change["verdict"] == "too small to matter" and not change["gains"] + change["losses"]
    assert change["difference"]["mean_turns"]["value"] == pytest.approx(4.19, abs=0.3)
    for name, move in change["difference"].items():
        assert name in COUNT_TURNS or move is None or agrees(move, 0), name


@pytest.mark.parametrize("base", ["uno", "game.toml"])
def test_stacking_makes_the_game_a_little_shorter_from_either_base(cli, base):
    write(REWORDED)
    (change,) = cli.json(f"compare {base} --vs stacking")["changes"]
    assert -0.2 < change["difference"]["mean_minutes"]["low"] < change["difference"]["mean_minutes"]["high"] < 0


def test_a_player_who_must_draw_to_find_a_card_is_stuck(cli):
    """One go, on the same deals: how the drawing goes on has no bearing on it."""
    line = "run uno --detail --games 2k --set max_turns=1"
    assert cli.json(line)["stuck_rate"] == cli.json(f"{line} --variant draw_until_playable")["stuck_rate"]
    assert cli.json("run uno --detail --games 2k --variant draw_until_playable")["stuck_rate"]["low"] > 0.1


def test_the_bots_value_an_extra_turn_however_it_is_worded(cli):
    plus = write(
        'extends = "chickado"\ncards.plus = { effects = [], then = { lay = "legal", acts = true, otherwise = "draw" } }'
    )
    one, other = (cli.json(f"run {game} --games 3000") for game in ("chickado", plus))
    assert one["mean_minutes"] == other["mean_minutes"] and one["mean_turns"] != other["mean_turns"]


@pytest.mark.parametrize("limit", [100, 10])
def test_a_turn_limit_does_not_make_the_wording_matter(cli, limit):
    write(f'extends = "uno"\nmax_turns = {limit}', "base.toml")
    reworded = write(REWORDED.replace('"uno"', '"base.toml"'))
    (change,) = cli.json(f"compare base.toml --vs {reworded} --games 50k")["changes"]
    assert change["difference"]["unfinished_rate"]["value"] >= 0 and change["verdict"] != "matters"
    assert not change["gains"] + change["losses"]


def test_a_limit_between_two_wordings_unfinished_games_makes_neither_better(cli):
    write('extends = "uno"\nmax_turns = 60', "base.toml")
    line = f"compare base.toml --vs {write(REWORDED.replace('uno', 'base.toml'))} --games 20k"
    first = cli.json(line)
    rate, move = first["base"]["unfinished_rate"], first["changes"][0]["difference"]["unfinished_rate"]
    assert move["low"] > 0.03
    second = cli.json(f"{line} --set thresholds.unfinished_rate={rate['value'] + move['value'] / 2}")
    assert [one["rank"] for one in first["ranking"] + second["ranking"]] == [1] * 4


def test_games_with_the_same_winners_have_the_same_gap_between_seats(cli):
    write('extends = "uno"\nturn.call = false', "base.toml")
    reworded = write(REWORDED.replace('"uno"', '"base.toml"'))
    (change,) = cli.json(f"compare base.toml --vs {reworded} --games 20k")["changes"]
    assert change["verdict"] == "too small to matter" and change["difference"]["seat_gap"]["high"] < 0.002
