"""The page of `fix` in each of its states, from hand-built records."""

from dataclasses import replace

import pytest

import fairdeck
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import SeveralCounts
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Making, Result
from fairdeck.analysis.tuning.changes import FixFacts, Lift
from fairdeck.reports import data
from fairdeck.reports.language import codes, speaking
from fairdeck.reports.render import documents, page
from fairdeck.reports.views import view_of
from support.changes import FIRST_OUT, HAND, HARMFUL, NO_DEAL, QUIET, STRONG, WAIT, cleared

COMMAND = 'fairdeck fix super-donkey --keep end.when --keep "deck.*" --total 72'
FILES = ("game.toml", "deck.csv", "game-2.toml", "deck-2.csv")
SOUND = FixFacts([2, 3, 4, 5, 6], [], [], [], 72, 72, [], True, [])
SEARCHED = replace(SOUND, faults=[WAIT, HAND], candidates=300, games_played=900_000)
STUCK = replace(SEARCHED, cleared=False, proposals=[HARMFUL], locks=["end.when", "deck.*"])
SECOND = replace(QUIET, faults=[cleared(WAIT, 4), cleared(HAND, 17)])
STATES = {
    "sound": replace(SOUND, open_questions=[replace(STRONG, fate="open")]),
    "sound but accepted": replace(SOUND, accepted=[NO_DEAL]),
    "resized": replace(SEARCHED, faults=[], wanted_total=74, proposals=[replace(QUIET, total=74, faults=[])]),
    "not resized": replace(SEARCHED, faults=[], wanted_total=20, cleared=False),
    "cleared": replace(SEARCHED, proposals=[FIRST_OUT, SECOND]),
    "accepted": replace(SEARCHED, faults=[WAIT], accepted=[HAND], proposals=[QUIET]),
    "accepted and brought": replace(
        SEARCHED, proposals=[replace(SECOND, side_effects=HARMFUL.side_effects[:2])], may_stand=["unfinished_rate"]
    ),
    "accepted and absent": replace(SEARCHED, proposals=[SECOND], may_stand=["unfinished_rate"]),
    "lifts": replace(
        STUCK, lifts=[Lift(["end.when"], FIRST_OUT.moves, 72), Lift(["deck.*", "total"], HARMFUL.moves, 74)]
    ),
    "no lifts": STUCK,
    "nothing nearer": replace(STUCK, faults=[NO_DEAL, WAIT], proposals=[]),
    "interrupted": replace(STUCK, interrupted=True, proposals=[replace(QUIET, confirmed=False)]),
    "interrupted early": replace(STUCK, interrupted=True, proposals=[]),
    "interrupted late": replace(SEARCHED, interrupted=True, proposals=[FIRST_OUT]),
}


def result_of(state, **settings):
    request = Request.of(fairdeck.load("super-donkey", settings=settings), SeveralCounts())
    return Result("fix", request, Making(COMMAND, [], None, files=FILES), Figures(), STATES[state])


def top(state):
    shown = view_of("fix").page(result_of(state))
    return documents.markdown(replace(shown, rest=()))


@pytest.mark.parametrize(
    ("state", "said", "unsaid"),
    [
        ("sound", ["nothing was changed", "Stop may be overpowered"], ["Proposal", "accepted", "in the way"]),
        ("sound but accepted", ["apart from what you accepted", "cannot be dealt with 6"], ["Proposal"]),
        ("resized", ["has no fault", "deck of 74", "from 72 to 74"], ["nothing was changed", "Outcome"]),
        ("not resized", ["No edition of 20 cards", "no other size"], ["--accept", "in the way"]),
        ("cleared", ["2 faults", "best found", "1: rules only", "2: numbers only", "game-2.toml"], ["smallest"]),
        ("accepted", ["1 fault besides", "smallest found", "You accepted large hands", "| accepted |"], ["in the way"]),
        ("accepted and brought", ["besides what you accepted", "New fault", "did not avoid it"], ["in the way"]),
        ("accepted and absent", ["2 faults, and"], ["accepted"]),
        ("lifts", ["Lift the lock on end.when", "Nearest found: ", "New fault"], ["Proposal", "no lock worth"]),
        (
            "no lifts",
            ["no lock worth lifting", "games: 84%", "--accept p95_largest_hand --accept unfinished_rate"],
            ["Lift the"],
        ),
        ("nothing nearer", ["came nearer", "--accept invalid:players"], ["Nearest"]),
        ("interrupted", ["Best so far (unconfirmed)", "same command"], ["no lock worth", "fresh deals", "No edition"]),
        ("interrupted early", ["before it had an edition", "same command"], ["came nearer", "--accept"]),
        ("interrupted late", ["Proposal 1", "more to find", "same command"], ["unconfirmed"]),
    ],
)
def test_each_state_says_what_is_true_of_it(state, said, unsaid):
    shown = top(state)
    assert [text for text in said if text not in shown] == [] == [text for text in unsaid if text in shown]


@pytest.mark.parametrize("code", codes())
def test_every_state_has_a_page_and_the_same_keys_and_columns(code):
    shapes = set()
    with speaking(code):
        for result in map(result_of, STATES):
            assert documents.html(view_of("fix").page(result), {"character": b""})
            shapes.add((*data.summary(result), *(tuple(table) for table in data.tables(result).values())))
    assert len(shapes) == 1


def test_the_json_and_the_tables():
    result = result_of("cleared")
    found, tables = data.summary(result), data.tables(result)
    best, second = found["proposals"]
    assert found["cleared"] and [one["id"] for one in found["faults"]] == best["cleared"] == [WAIT.id, HAND.id]
    assert (best["settings"], second["files"]) == (FIRST_OUT.settings, list(FILES[2:]))
    assert "to none; the largest hand falls" in best["text"]
    assert next(iter(tables)) == "results" and list(tables["results"].game_file) == list(FILES[::2])
    assert list(tables["figures"].query("metric == 'attack_rate'").after) == [0.1, 0.2]


def test_an_accepted_fault_is_not_in_the_way():
    result = result_of("no lifts")
    assert data.summary(result)["blocking"] == [HAND.id, "unfinished_rate", "stuck_rate"]
    result = replace(result, facts=replace(result.facts, accepted=[HAND]))
    assert data.summary(result)["blocking"] == ["unfinished_rate", "stuck_rate"]
    result = replace(result, facts=replace(result.facts, may_stand=["stuck_rate"]))
    assert data.summary(result)["blocking"] == ["unfinished_rate"]


def test_each_lift_has_a_command_without_its_locks():
    assert [one["command"] for one in data.summary(result_of("lifts"))["lifts"]] == [
        'fairdeck fix super-donkey --keep "deck.*" --total 72',
        "fairdeck fix super-donkey --keep end.when --total 74",
    ]
    first, second = data.summary(result_of("lifts", keep=["end.when"]))["lifts"]
    assert "in the game file" in first["text"] and "in the game file" not in second["text"]


def test_one_chart_has_each_proposals_share_of_the_figures_that_are_known_well_enough():
    shown = view_of("fix").page(result_of("cleared"))
    ((chart,),) = (block.charts for block in shown.brief if isinstance(block, page.Charts))
    assert "Proposal 1: Turns that attack another player, 50" in chart.description
    assert "Proposal 2: Turns that attack another player, 100" in chart.description
    assert "Skill" not in chart.description and "Skill of a casual bot" in top("cleared")
    assert list(documents.draw_charts(shown)) == ["character"]


def test_a_proposal_that_loses_much_of_the_character_says_so():
    assert top("cleared").count("Down by over a third: Turns that attack another player.") == 1
