"""In generated games, a higher turn limit hides no fault, and each stall's stated cause agrees with its replay."""

import tomllib
from collections import Counter
from dataclasses import replace

from hypothesis import example, given, settings

from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing import stalls
from fairdeck.reports.rules import story
from fairdeck.sim.engine.codes import Event
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.live import replay
from fairdeck.sim.play.replay import Ending
from support.generated import BUSY_GAME, GAME, one_of, playable

LENGTHS = ("mean_minutes", "p95_minutes", "mean_wait_minutes", "p95_largest_hand", "p95_longest_drought")
MOVES = (Event.LAID, Event.DREW, Event.PENALISED, Event.TOPPED_UP, Event.REFILLED, Event.WENT_OUT)
RUNAWAY = tomllib.loads("""
    hand_size = 2
    deck.echo = 12
    cards.echo = { match = "always", effects = [{ draw = 2, who = "self" }], then = { lay = "legal", acts = true } }
""")


def loaded(document, players, bots, limit, **more):
    return playable(document | {"max_turns": limit} | more, players, bots)


def test_raising_the_limit_never_turns_a_fault_of_length_into_fine():
    seen = Counter()

    @settings(max_examples=80)
    @given(GAME | BUSY_GAME, one_of(3, 2, 1), one_of("casual", "random"), one_of(0.5, 2, 8))
    def check(document, players, bots, size):
        thresholds = dict.fromkeys(LENGTHS, size)
        setups = [loaded(document, players, bots, limit, thresholds=thresholds) for limit in (4, 15, 60, 240)]
        samples = [Sample(setup, play_chunk(Job(setup, range(120), detailed=True)).tally, 6) for setup in setups]
        for metric in LENGTHS:
            verdicts = [sample.judge(criterion(metric)) for sample in samples]
            values = [sample.estimate(metric).value for sample in samples]
            assert values == sorted(values), metric
            if "over" in verdicts:
                assert "within" not in verdicts[verdicts.index("over") :], metric
            seen.update(verdicts)
        # Nor does a low limit make fine what a high one shows to be a fault.
        for sample in samples:
            if sample.unfinished_share > 0.05:
                assert all(sample.judge(criterion(metric)) != "within" for metric in ("mean_minutes", "p95_minutes"))

    check()
    assert min(seen[verdict] for verdict in ("over", "within", "unsure")) > 50


def test_each_stalls_stated_cause_agrees_with_its_replay(monkeypatch):
    limit, further, seen = 30, 300, Counter()
    monkeypatch.setattr(stalls, "FURTHER_TURNS", further)

    @settings(max_examples=200)
    @given(GAME, one_of(2, 1, 3), one_of("casual", "child"))
    @example(RUNAWAY, 2, "casual")
    def check(document, players, bots):
        setup = loaded(document, players, bots, limit)
        longer = replace(setup, rules=loaded(document, players, bots, limit + further).rules)
        studied = stalls.study_stalls(setup, play_chunk(Job(setup, range(6))).tally.unfinished)
        for cause, games in studied.games.items():
            for index in games[:1]:
                seen[cause] += 1
                moves, end = replay(setup, index)
                (later,) = play_chunk(Job(longer, range(index, index + 1), keep_outcomes=True)).outcomes
                ending = str(story.ending_words(Ending.of(setup.rules, end)))
                assert not end["finished"] and bool(later["finished"]) == (cause == stalls.GOING)
                assert ("setting each other off" in ending) == (cause == stalls.RUNAWAY)
                if cause != stalls.RUNAWAY:
                    since = [move.kind for move in replay(longer, index)[0][len(moves) :]]
                    assert any(kind in MOVES for kind in since) == (cause != stalls.BLOCKED), cause

    check()
    assert all(seen[cause] for cause in stalls.CAUSES if cause not in (stalls.REPEATING, stalls.TARGETLESS)), seen
