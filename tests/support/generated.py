"""Game files that use any words of the vocabulary together."""

from typing import get_args

import tomlkit
from hypothesis import assume
from hypothesis import strategies as st

import fairdeck
from fairdeck.sim.rules.card_schema import Action
from support.games import setup_of, write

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
    some_of({"do": one_of(*get_args(Action))}, when=conditions())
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


def _brings_on_others(placing, effects, then):
    return {"faces": ["colour"], "effects": effects, "then": then} | placing


# Most conditions above are seldom met. Here nearly every card is followed by others.
EASY_THEN = some_of(
    {
        "lay": one_of("always", "legal", "card is not a", "same colour"),
        "count": one_of(1, 1, 2, "any", "all"),
        "acts": one_of(True, True, False, "each"),
    },
    who=one_of("self", "self", "next"),
)
BUSY_CARD = st.builds(
    _brings_on_others,
    PLACING | st.just({"faces": [], "names": "colour"}),
    one_of([], [], ["skip"], ["burn"], ["swap_hands"], [{"penalty": 1}]),
    EASY_THEN,
)
BUSY_GAME = some_of(
    {
        "players": st.just({"min": 1, "max": 10}),
        "hand_size": st.just(8),
        "max_turns": st.just(20),
        "attributes": st.just({"colour": ["red", "blue"], "number": "1..2"}),
        "cards": st.fixed_dictionaries(dict.fromkeys(CARDS, BUSY_CARD)),
        "deck": st.just(dict.fromkeys(CARDS, 8)),
        "turn": some_of(
            {"match": one_of("always", "same colour or same card"), "draw": one_of(1, 2)},
            draw_until_playable=st.booleans(),
            after_drawing=one_of("pass", "lay drawn", "lay any"),
        ),
    }
)


def playable(document, players, bots="random"):
    """Its set-up. A document that cannot be played is passed over."""
    try:
        return setup_of(write(tomlkit.dumps(document)), players, bots)
    except fairdeck.InputError:
        assume(False)
