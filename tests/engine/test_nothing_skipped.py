"""Every verb, op and event is known to each part that has to know it."""

import itertools
from typing import get_args

import pytest

from fairdeck.reports.language import codes, speaking
from fairdeck.reports.rules import story
from fairdeck.reports.rules.effect_words import clause_of
from fairdeck.reports.rules.example_words import Narrator
from fairdeck.sim.engine.codes import Event, Op
from fairdeck.sim.play.live import replay
from fairdeck.sim.rules.verbs import ACTIONS, VERBS, Action
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.program import program_for
from support.games import SHIPPED, setup_of, write
from support.ideas import IDEAS, game_with
from support.record import referee_game

THE_REST = """
extends = "uno"
cards.skip.effects = ["ascending", "descending", "burn_beneath", { draw = 1, who = "previous" }]
cards.wild.effects = [{ do = "pick_up", who = "next" }]
cards.reverse.then = { who = "next", lay = "number is 7", otherwise = "pass" }
cards.number.then = { when = "number is 1 and same colour", lay = "always", count = 3, acts = true }
cards.draw_two.effects = ["reverse"]
turn = { draw_until_playable = true, after_drawing = "lay any" }
"""


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    """Set-ups that between them use the whole vocabulary."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("examples"))
        games = [*(setup_of(game_with(idea), 3, "child") for idea in IDEAS), setup_of(write(THE_REST), 3, "child")]
    bluffing = setup_of("uno", 3, "random", variants=["challenge"], settings={"deck.wild_draw_four": 20})
    series = setup_of("president", 3, "child", variants=["series"], settings={"rules.target": 3})
    return [*games, bluffing, series, *(setup_of(name, 3, "child") for name in SHIPPED)]


def test_every_op_has_a_meaning_and_every_action_a_home():
    assert set(MEANINGS) == set(Op)
    assert set(get_args(Action)) == set(ACTIONS)


def test_every_verb_has_steps_and_words(examples):
    effects = {
        effect.name: (setup.rules, effect)
        for setup in examples
        for card in setup.rules.file.cards
        for _, effect in setup.rules.effects(card)
    }
    assert set(effects) == set(VERBS)
    for code in codes():
        with speaking(code):
            assert len({clause_of(*pair) for pair in effects.values()}) == len(VERBS)


def test_every_op_is_refereed_and_every_event_is_told(examples):
    """Each set-up plays two games, and then they take turns while they have an op that no game has run."""
    ops, events = set(), {Event.CALLED}  # a call that is made is only counted
    programs = [(setup, program_for(setup.rules).steps) for setup in examples]
    for index, (setup, steps) in itertools.product(range(200), programs):
        if index < 2 or not {step.op for step in steps} <= ops:
            run = set()
            referee_game(setup, index, steps_run=run)
            ops |= {steps[at].op for at in run}
    for setup in examples:
        for index in range(4):
            moves, _ = replay(setup, index)
            told = list(story.happenings(setup.rules, moves))
            events |= {move.kind for one in told for move in one.moves}
            for code in codes():
                with speaking(code):
                    assert all(str(one.text) for one in told[:300])
                    assert Narrator(setup.rules).tell([one for one in told if one.turn == 1])
    assert (set(Op) - ops, set(Event) - events) == (set(), set())
