"""What the page of the vocabulary promises holds in the replays of generated games."""

import itertools
import re

import tomlkit
from hypothesis import given, settings

import fairdeck
from fairdeck.analysis.criteria.idle import idle_settings
from fairdeck.analysis.criteria.idle_keys import idle_keys
from fairdeck.reports.rules import story
from fairdeck.reports.views.rules import rules_page
from fairdeck.sim.engine.codes import TOP_SHIFT, Event, Op, Prompt
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.live import replay
from fairdeck.sim.play.replay import Ending
from fairdeck.sim.tables.program import program_for
from support.generated import BUSY_GAME, GAME, one_of, playable

BAD_WORDS = re.compile(r"\b(0 cards|1 (cards|turns|players)|a none)\b")


def turns_of(moves):
    starts = [at for at, move in enumerate(moves) if move.kind == Event.TURN]
    return [moves[start:stop] for start, stop in itertools.pairwise([*starts, len(moves)])]


def check_top_card(program, turn):
    """No turn starts on a card that has yet to name a value."""
    top = program.matching.tops[turn[0].table >> TOP_SHIFT]
    assert top is None or not (shows := program.rules.file.cards[top.card].shows) or top.get(shows)


def check_runs(program, turn):
    """Follow who may bring on whom, from the game file alone, while the turn has only one reading."""
    first = program.steps[turn[0].value].prompt
    if first == Prompt.BOUND or any(
        card.then and card.then.fallback != "pass"
        for card in program.rules.file.cards.values()
        if card.then and card.then.who == "self"
    ):
        return
    laid = [at for at, move in enumerate(turn) if move.kind == Event.LAID]
    acting = {
        at
        for at, move in enumerate(turn)
        if move.kind == Event.EFFECT and program.steps[move.value].op == Op.LAST_CARD_ACTS
    }
    assert len(acting) <= 1
    while laid:
        then = program.card(turn[laid.pop(0)].value).then
        if laid and then.is_run:
            run = [at for at in laid if at < min(acting, default=len(turn))]
            assert not isinstance(then.count, int) or len(run) <= then.count
            if not any(program.card(turn[at].value).takes_on for at in run):
                assert all(move.kind != Event.NAMED for move in turn[run[0] : run[-1]])
            for previous, _ in itertools.pairwise([run[-1], *laid[len(run) :]]):
                assert not program.card(turn[previous].value).then.is_run
            return
        if then is None or then.acts is not True:
            assert len(laid) <= (then is not None)
            return


def check_drawing(program, turn):
    """Whoever draws until a legal card comes, and is not under a `then`, stops at one or at a dry pile."""
    play = list(itertools.takewhile(lambda move: move.kind != Event.LAID, turn))
    drawn = [move for move in play if move.kind == Event.DREW]
    if drawn and program.steps[turn[0].value].prompt != Prompt.BOUND and program.turn.draw_until_playable:
        dry = any(move.kind == Event.WAIVED for move in play)
        assert dry or any(program.matching.legal[move.table, move.value] for move in drawn[-program.turn.draw :])


@settings(max_examples=100)
@given(BUSY_GAME | GAME, one_of(2, 1, 3))
def test_replays(document, players):
    setup = playable(document, players)
    program = program_for(setup.rules)
    for index in range(3):
        moves, end = replay(setup, index)
        if end["endless_turn"]:
            continue
        assert all(move.kind != Event.SKIPPED for move in moves) or any(step.op == Op.SKIP for step in program.steps)
        for turn in turns_of(moves):
            for check in (check_top_card, check_runs, check_drawing):
                check(program, turn)
        told = story.story(setup.rules, moves, Ending.of(setup.rules, end))
        by_turn = itertools.groupby(told["events"], lambda event: event["turn"])
        assert all(len(list(events)) > 1 for _, events in by_turn)
        assert not BAD_WORDS.search(" ".join(story.story_lines(told)))
    game = fairdeck.load("game.toml")
    assert not BAD_WORDS.search(str(rules_page(game, setup.rules)[1]["rules"]))
    assert set(idle_keys(game).values()) <= {text for _, text in idle_settings(game, setup.rules)}


@settings(max_examples=60)
@given(GAME, one_of(2, 3))
def test_a_key_said_to_do_nothing_can_be_removed(document, players):
    def outcomes(setup):
        return play_chunk(Job(setup, range(30), keep_outcomes=True)).outcomes.tolist()

    before = outcomes(playable(document, players))
    lighter = tomlkit.parse(tomlkit.dumps(document)).unwrap()
    for (*sections, last), part in idle_keys(fairdeck.load("game.toml")):
        table = lighter
        for section in sections:
            table = table[section]
        if last == "answers":
            table[last].remove(part)
        elif part == "adds":
            table[last] = [{key: value for key, value in effect.items() if key != "adds"} for effect in table[last]]
        elif part:
            table[last] = [effect for effect in table[last] if effect.get("do") != part]
        elif sections != ["attributes"]:  # conditions may still name an attribute that no card has
            del table[last]
    assert outcomes(playable(lighter, players)) == before
