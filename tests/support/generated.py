"""Game files that use any words of the vocabulary together."""

import copy
import functools
from typing import get_args

import tomlkit
from hypothesis import assume
from hypothesis import strategies as st

import fairdeck
from fairdeck.sim.engine.layout import WIDE
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.rules.clashes import check_clashes
from fairdeck.sim.rules.layers import merge
from fairdeck.sim.rules.schema import GameFile
from fairdeck.sim.rules.verbs import BY_RANK, SEVERAL, Action, Who
from fairdeck.sim.tables.pack import layout_for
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


FIRST_ACTIONS = [
    action for action in get_args(Action) if action not in ("goes_next", "shuffle_hands", "copy", "pick_up")
]
AMOUNTS = one_of(1, 0, 2, 5, 1024)
ATTRIBUTES = one_of("colour", "number")
EFFECTS = st.lists(
    some_of({"do": one_of(*FIRST_ACTIONS)}, when=conditions())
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


# The same again, with every later word: who, gifts, counts, answers out of turn, limits, other deals and matches.
COUNTS = [
    "hand at most 2",
    "hand at least 4",
    "players is 2",
    "pile at least 3",
    "penalty at least 2",
    "rival hand is 1",
]
EASY = ["always", "always", "same colour", "card is not a", "same colour or same card", "not identical"]
LATER = one_of(*EASY) | one_of(*COUNTS, "drawn colour is red", "identical") | conditions(*COUNTS)
WHO, ONE = one_of(*get_args(Who)), one_of(*(who for who in get_args(Who) if who not in SEVERAL))
SOME, FEW, UNTIL = one_of(1, 2, "all"), one_of(1, 2, 3, 0), one_of("same colour", "card is a", "this colour is red")
WHICH = {"who": WHO, "cards": LATER | one_of("legal")}


# Built once: hypothesis takes longer to check a strategy than to draw from it.
BARE_EFFECT = (
    some_of({"do": one_of(*FIRST_ACTIONS, "shuffle_hands", "shuffle_hands", "copy", "copy")})
    | some_of({"do": one_of("swap_hands", "goes_next"), "who": ONE})
    | some_of({"do": st.just("skip"), "who": WHO})
    | some_of({"draw": FEW, "who": WHO})
    | some_of({"draw": FEW, "who": WHO, "until": UNTIL}, at_most=FEW)
    | some_of({"penalty": FEW, "adds": st.just(True)}, at_most=one_of(3, 8), of=one_of("cards", "turns"))
    | some_of({"penalty": FEW}, until=UNTIL)
    | some_of({"give": SOME, "to": ONE}, at_random=st.booleans(), **WHICH)
    | some_of({"discard": SOME}, at_random=st.booleans(), **WHICH)
    | some_of({"lay": SOME}, **WHICH)
)
HAS_WHEN, WHEN = one_of(False, False, True), some_of(when=LATER)


@st.composite
def _later_effect(draw):
    effect = draw(BARE_EFFECT)
    if {effect.get("who"), effect.get("to")} & set(BY_RANK):
        several = effect.get("to") not in BY_RANK and effect.get("do") in (None, "skip")
        effect["ties"] = draw(one_of("nearest", "nobody", "chosen", *["all"] * several))
    return effect | (draw(WHEN) if draw(HAS_WHEN) else {})


BLUFFS = {
    "unless_holding": "same colour",
    "challenge": {"extra": 2},
    "effects": [{"penalty": 2, "adds": True}, "reverse"],
}
LATER_CARD = st.builds(
    lambda card, placing, bluffs: card | placing | bluffs,
    some_of(
        {
            "faces": one_of(["colour"], ["colour"], ["colour", "number"], []),
            "effects": st.lists(_later_effect(), max_size=3),
        },
        match=LATER,
        answers=st.lists(one_of(*CARDS), unique=True),
        answers_when=LATER,
        blocks=one_of(True, ["a"], ["b", "c"]),
        may_be_last=st.booleans(),
        points=one_of(0, 3, 10, {"each": 2, "red": 7}),
        then=st.builds(
            lambda then, who: then | who, THEN | EASY_THEN, some_of(who=one_of("others", "everyone"), when=LATER)
        ),
    ),
    PLACING | one_of({}, {"names": "colour", "named_by": "next"}, {"names": "number", "names_from": [1, 3]}),
    one_of({}, {}, {}, {}, BLUFFS),
)
LATER_GAME = some_of(
    {
        "players": st.just({"min": 1, "max": 10}),
        "hand_size": one_of(4, 2, 5),
        "max_turns": one_of(40, 15),
        "attributes": st.builds(lambda top: {"colour": ["red", "blue"], "number": f"1..{top}"}, one_of(3, 3, 3, 3, 30)),
        "cards": st.fixed_dictionaries(dict.fromkeys(CARDS, LATER_CARD)),
        "deck": st.fixed_dictionaries(dict.fromkeys(CARDS, one_of(4, 2, 7))),
        "turn": some_of(
            {"match": one_of(*EASY) | LATER},
            must_lay=st.booleans(),
            draw=FEW,
            draw_until_playable=st.booleans(),
            most_draws=FEW,
            after_drawing=one_of("pass", "lay drawn", "lay any"),
            after_penalty=one_of("pass", "usual turn"),
            must_answer=st.booleans(),
            top_up=one_of(False, False, True),
            call=some_of({"penalty": AMOUNTS, "miss_chance": one_of(0.5, 1)}),
            draw_when=one_of(*COUNTS),
            empty_pile=one_of("reshuffle", "play on", "end"),
            hand_limit=one_of(6, 7, 10),
            at_limit=one_of("knocked out", "knocked out", "stop drawing"),
            may_quit=one_of(False, True),
            jump_in=some_of(lay=one_of("identical", "same colour"), notice_chance=one_of(1, 0.5)),
        ),
    },
    deal=st.builds(
        lambda hands, first: hands | first,
        one_of({}, {"all": True}, {"hands": [1, 5, 3]}),
        some_of(
            first=one_of("random", "youngest", "holder"),
            holder=one_of("card is b", "colour is blue"),
            later_first=one_of("next seat", "winner", "loser", "last to lay"),
        ),
    ),
    opening=some_of(turn_up=one_of(True, True, False), acts=st.booleans()),
    end=some_of(when=one_of("first out", "last left"), refills=one_of([1], [3, 2])),
    score=some_of(
        {"rounds": one_of(3, 1, 6)},
        target=one_of(5, 20),
        to=one_of("holder", "winner"),
        each_face_once=st.booleans(),
        take_off=st.just([4, 1]),
    ),
    triggers=some_of(first=some_of({"when": LATER, "effects": st.lists(_later_effect(), max_size=1)})),
)


# Climbing games. Each is a later game less the words that the new ones refuse to meet.

STREAKS = ["streak colour at least 2", "streak colour is 1", "discards at least 3", "discards at most 1"]
OF_NO_CARD = st.lists(
    one_of("skip", "reverse", "extra_turn", "flip_order", "release", "burn")
    | some_of({"draw": FEW, "who": WHO})
    | some_of({"do": st.just("pick_up"), "who": ONE}),
    min_size=1,
    max_size=2,
)
PLAY = st.builds(
    lambda shape, rest: shape | rest,
    one_of(
        *({"same": "number", "most": 3}, {"same": "card", "least": 2, "most": 3}, {"most": 2}, {"most": 1}),
        *({"run": "number"}, {"run": "number", "same": "colour", "most": 3}, {"run": "colour", "each": 2}),
    ),
    some_of(
        cards=one_of("card is not a", "colour is red"),
        beats=one_of(True, ["p"]),
        beats_when=one_of("same colour", "card is b"),
        effects=OF_NO_CARD,
    ),
)
PLACE = some_of(
    {"cards": one_of(2, 1, 0)}, seen_by=one_of("everyone", "owner", "nobody"), chosen=st.booleans(), order=one_of(1, 2)
)
CLIMBING_WORDS = some_of(
    {
        "hand_size": one_of(3, 5, 1),
        "attributes": st.just({"colour": ["red", "blue"], "number": "1..3"}),
        "cards": st.just({card: {"faces": ["colour", "number"]} for card in CARDS[:2]}),
        "turn": some_of(
            {
                "match": one_of("onward number", "same number or higher number", *EASY) | conditions(*STREAKS),
                "pick_up": st.booleans(),
                "tricks": one_of(True, False),
                "pass_locks": st.booleans(),
                "follow_with": one_of("same size", "same size or larger", "any play"),
            }
        ),
        "plays": some_of({"p": PLAY, "q": PLAY}, r=PLAY) | st.just({}),
        "places": some_of({"up": PLACE}, down=PLACE) | st.just({}),
        "deal": some_of({"exchange": one_of([1], [2, 1], [])}, exchange_highest=ATTRIBUTES),
        "score": some_of({"rounds": one_of(3, 0), "by_place": one_of([2, 1], [0, 3, 1], [])}),
        "after_laying": some_of({"first": some_of({"when": one_of(*STREAKS, *EASY), "effects": OF_NO_CARD})})
        | st.just({}),
    }
)


def _without_clashes(game):
    """Each refusal names a key, which is then taken out."""
    while True:
        try:
            check_clashes(GameFile.model_validate(game))
        except KeyFault as fault:
            *sections, last = fault.key.split(".")
            table = functools.reduce(dict.get, sections, game)
            table[last] = table[last][:-1] if last == "effects" else None
            if table[last] is None:
                del table[last]
                table.pop({"names": "names_from", "unless_holding": "challenge"}.get(last), None)
                table.pop("named_by" * (last == "names"), None)
        else:
            return game


CLIMBING_GAME = st.builds(
    lambda game, words: _without_clashes(copy.deepcopy(merge(game, words))), LATER_GAME, CLIMBING_WORDS
)


def playable(document, players, bots="random", *, any_size=False):
    """Its set-up. A document that cannot be played is passed over, and so is a huge one: its kernels take minutes."""
    try:
        setup = setup_of(write(tomlkit.dumps(document)), players, bots)
    except fairdeck.InputError:
        assume(False)
    assume(any_size or layout_for(setup.rules) is not WIDE)
    return setup
