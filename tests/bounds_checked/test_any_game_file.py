"""No game file can crash or hang the engine, lose a card, or set its three ways of playing at odds."""

import numpy as np
import tomlkit
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import fairdeck
from fairdeck.analysis.stalls import is_proved_endless
from fairdeck.reports import rulebook, story
from fairdeck.sim.bots.practice import new_notebook, practise
from fairdeck.sim.bots.weights import casual_weights
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.replay import replay
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal
from support.games import setup_of, write
from support.record import record_game

CARDS = ["a", "b", "c", "d"]
LEAVES = [
    *["always", "always", "never", "table empty", "ascending", "descending", "top number at edge"],
    *["same colour", "same number", "same card", "higher number", "one lower number", "onward number", "next colour"],
    *["colour is red", "number in first half", "card is a, b", "top card is not c"],
]


def conditions(*more):
    def compound(inner):
        return st.tuples(inner, st.sampled_from(["and", "or", "and not"]), inner).map(lambda p: f"({' '.join(p)})")

    return st.recursive(st.sampled_from([*LEAVES, *more]), compound, max_leaves=3)


def some_of(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def one_of(*values):
    return st.sampled_from(values)


AMOUNTS = one_of(1, 0, 2, 5, 1024)
ATTRIBUTES = one_of("colour", "number")
EFFECTS = st.lists(
    some_of({"do": one_of(*rulebook.ACTIONS)}, when=conditions())
    | some_of({"draw": AMOUNTS, "who": one_of("self", "next", "previous", "others")}, when=conditions())
    | some_of({"penalty": AMOUNTS}, adds=st.booleans(), when=conditions()),
    max_size=4,
)
THEN = some_of(
    {"lay": st.lists(conditions("legal", "legal", "this colour is red"), min_size=1, max_size=2)},
    who=one_of("self", "next"),
    count=one_of(1, 2, "any", "all"),
    optional=st.booleans(),
    further=conditions(),
    lowest_first=ATTRIBUTES,
    acts=one_of(True, False, "each"),
    otherwise=one_of("pass", "draw", "usual turn"),
    when=conditions(),
)
PLACING = one_of({}, {}, {"names": "colour"}, {"takes_on": "number"}, {"leaves_game": True}, {"sets_play": False})
CARD = st.builds(
    lambda placing, rest: placing | rest,
    PLACING,
    some_of(
        {"faces": st.lists(ATTRIBUTES, unique=True), "effects": EFFECTS},
        match=conditions(),
        unless_holding=conditions(),
        may_be_last=st.booleans(),
        answers=st.lists(one_of(*CARDS), unique=True),
        answers_when=conditions(),
        then=THEN,
    ),
)
GAME = some_of(
    {
        "players": st.just({"min": 1, "max": 10}),
        "hand_size": st.integers(1, 4),
        "max_turns": one_of(40, 3),
        "attributes": st.builds(lambda top: {"colour": ["red", "blue"], "number": f"1..{top}"}, one_of(3, 1, 5, 30)),
        "cards": st.fixed_dictionaries(dict.fromkeys(CARDS, CARD)),
        "deck": st.fixed_dictionaries(dict.fromkeys(CARDS, one_of(3, 1, 0, 4))),
        "turn": some_of(
            {"match": conditions()},
            must_lay=one_of(True, False, ["a"]),
            draw=AMOUNTS,
            draw_until_playable=st.booleans(),
            after_drawing=one_of("pass", "lay drawn", "lay any"),
            must_answer=st.booleans(),
            after_penalty=one_of("pass", "usual turn"),
            top_up=st.booleans(),
            call=some_of({"penalty": AMOUNTS, "miss_chance": one_of(0.5, 1)}),
        ),
    },
    opening=some_of(card=conditions(), others=one_of("shuffle back", "set aside"), acts=st.booleans()),
    end=some_of(when=one_of("first out", "last left"), refills=one_of([1], [3, 1024])),
    triggers=some_of(first=some_of({"when": conditions(), "effects": EFFECTS})),
)


def play_every_way(setup):
    rules, games = setup.rules, range(30)
    fast = play_chunk(Job(setup, games, keep_outcomes=True)).outcomes
    watched = play_chunk(Job(setup, games, detailed=True, keep_outcomes=True))
    assert watched.outcomes.tolist() == fast.tolist()
    assert (fast["winner"][fast["finished"]] >= 0).all()
    entries, end = record_game(setup, 0)
    assert (end["winner"], end["turns"], end["cards_laid"]) == fast[["winner", "turns", "cards_laid"]][0].item()
    layable = dict(zip(rules.faces, reach_from_deal(program_for(rules), rules.copies).faces, strict=True))
    assert all(layable[face] for kind, _, what in entries if kind == "decision" for face in what[0])
    assert story.story(rules, *replay(setup, 0))["turns"] == end["turns"]
    assert all(list(rulebook.card_rules(rules, card)) for card in rules.file.cards)
    weights = casual_weights(rules)
    book = new_notebook(weights.shape, rules.players)
    practise(*setup.lay_table(), 1, 0, 200, book)
    assert np.isfinite(book.gradient).all()
    return end


@settings(max_examples=300)
@given(GAME, one_of(2, 1, 3, 4, 10), one_of("random", "casual", "child:never=a:first=b", "casual:budget=20"))
def test_generated_games(document, players, bots):
    try:
        setup = setup_of(write(tomlkit.dumps(document)), players, bots)
    except fairdeck.InputError:
        assume(False)
    end = play_every_way(setup)
    if not end["finished"] and is_proved_endless(setup.rules, end) and "budget" not in bots:
        longer = setup_of("game.toml", players, bots, settings={"max_turns": 2000})
        assert not play_chunk(Job(longer, range(1), keep_outcomes=True)).outcomes["finished"][0]


def test_effects_that_feed_each_other_stop_the_game():
    game = write("""
        hand_size = 2
        deck.echo = 12
        [cards.echo]
        match = "always"
        effects = [{ draw = 2, who = "self" }]
        then = { lay = "legal", acts = true }
    """)
    end = play_every_way(setup_of(game, 2))
    assert (end["turns"], end["finished"]) == (1, False)


def test_the_largest_game():
    game = write("""
        players = { min = 10, max = 10 }
        hand_size = 100
        max_turns = 60
        attributes = { colour = "1..16", number = "1..16" }
        turn = { match = "same colour or same number", top_up = true }
        deck.number = 4
        [cards.number]
        faces = ["colour", "number"]
        effects = [{ draw = 1024, who = "others" }, "swap_hands"]
    """)
    assert play_every_way(setup_of(game, bots="casual"))["turns"] == 60
