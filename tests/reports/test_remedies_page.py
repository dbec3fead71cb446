"""Remedies under a report's faults, from hand-built records."""

import shlex
from dataclasses import replace

import pytest

import fairdeck
from fairdeck.analysis import planning
from fairdeck.analysis.metrics.definitions import CRITERIA
from fairdeck.analysis.playing import lab
from fairdeck.analysis.tuning.changes import Outcome, Remedies
from fairdeck.reports import bidi, data
from fairdeck.reports.language import codes, say, speaking
from fairdeck.reports.render import documents, page, terminal
from fairdeck.reports.views import changes, outcomes, view_of
from fairdeck.sim.play.runner import Runner
from support.changes import FIRST_OUT, HAND, HARMFUL, NO_DEAL, QUIET, STRONG, WAIT, about, cleared, outcome, stays

BOTH = {WAIT.id: Remedies([FIRST_OUT, QUIET, HARMFUL], None, 40), HAND.id: Remedies([FIRST_OUT], None, 40)}


@pytest.fixture(scope="module")
def bare():
    """With just the two faults that the records are about."""
    options = {"players": 6, "games": 100, "seed": 7, "no_remedies": True, "settings": {"hand_size": 7}}
    with pytest.MonkeyPatch.context() as patch, Runner() as runner:
        patch.setattr(lab, "train", lambda rules, runner: {})
        result = planning.plan("report", "super-donkey", options).run(runner)
    by_id = {one.id: one for one in result.facts.findings}
    findings = [replace(by_id[name], severity="warning") for name in BOTH]
    return replace(result, facts=replace(result.facts, findings=findings))


def having(result, remedies):
    making = replace(result.making, command="fairdeck report super-donkey --keep end.when")
    return replace(result, making=making, facts=replace(result.facts, remedies=remedies))


def faults(result):
    return next(one for one in view_of("report").page(result).brief if isinstance(one, page.Findings)).findings


def printed(result, capsys):
    terminal.show(view_of("report").page(result))
    return capsys.readouterr().out


def test_a_remedy_says_what_to_do_and_what_follows(bare):
    first, _, harmful = data.summary(having(bare, BOTH))["findings"][0]["remedies"]
    assert first["text"] == (
        "End the game when the first player goes out: the winner's wait falls from 8.9 minutes (8.7 to 9.1) with 6 "
        "players to none. Nobody is left last any more. It also clears large hands."
    )
    assert (first["cleared"], first["remaining"]) == ([WAIT.id, HAND.id], [])
    assert "together" in harmful["text"] and "deck goes from 72 to 74" in harmful["text"]
    assert harmful["remaining"] == [HAND.id, "unfinished_rate"]
    worst = harmful["side_effects"][1]
    assert (worst["kind"], worst["id"], worst["players"], worst["limit"]) == ("brought", "unfinished_rate", 6, 0.01)
    assert worst["after"] == about(0.84)._asdict() and worst["text"].startswith("New fault: Too many games")


def test_its_command_plays_that_edition_on_top_of_what_was_asked(bare, cli):
    command = changes.command(bare, HARMFUL)
    assert command.startswith("fairdeck report super-donkey --players 6 --games 100 --seed 7")
    found = cli.json("run", *shlex.split(command)[2:])
    assert (found["variants"], found["set"]) == (HARMFUL.variants, {"hand_size": 7} | HARMFUL.settings)


def test_every_side_effect_is_in_sight_and_a_figures_counts_share_a_line(bare, capsys):
    first, quiet, harmful = faults(having(bare, BOTH))[0].offers
    endless, stuck = harmful.cautions
    assert (endless.mark, stuck.mark) == ("problem", "unsure") and "stuck too often with 2" in stuck.text
    assert "among child bots" in harmful.detail.blocks[0].items[0]
    assert "41" in endless.text and "84" in endless.text and "5 or 6 players" in endless.headline
    assert "Down with 3 to 5 players: average length." in first.note
    assert "No side effect was seen in at least 2,500 games where it applies" in quiet.note and not harmful.note
    shown = printed(having(bare, BOTH), capsys)
    assert all(text in shown for text in (endless.text, stuck.text, first.note, changes.command(bare, HARMFUL)))
    assert "fairdeck fix super-donkey --keep end.when" in shown and shown.count("keeps what it learned") == 1


def test_a_change_has_its_detail_once_but_its_warnings_always(bare):
    again = {HAND.id: Remedies([], HARMFUL, 40)}
    (offer,) = faults(having(bare, BOTH | again))[1].offers
    assert "largest hand falls from 25" in offer.text and not offer.detail
    assert [one.mark for one in offer.cautions] == ["problem", "unsure"] and not offer.cautions[0].text


def test_where_nothing_worked_it_says_so_and_shows_the_nearest(bare):
    result = having(bare, {WAIT.id: Remedies([], None, 12), HAND.id: Remedies([], HARMFUL, 40)})
    none, near = faults(result)
    assert "Of the 12" in none.advice and "nearest" not in none.advice and not none.offers
    assert "nearest" in near.advice and "It does clear the winner's long wait" in near.offers[0].text
    found = data.summary(result)["findings"]
    assert [one["remedies"] for one in found] == [[], []]
    assert found[0]["nearest"] is None and found[1]["nearest"]["total"] == 74
    assert data.tables(result)["remedies"][["id", "clears", "after"]].values.tolist() == [[HAND.id, False, 22]]


def test_with_no_search_nothing_is_said(bare, capsys):
    shown = printed(bare, capsys)
    assert "fairdeck fix" not in shown and "small change" not in shown and "keeps what it learned" not in shown
    full, empty = (data.tables(one)["remedies"] for one in (having(bare, BOTH), bare))
    assert (len(full), len(empty)) == (4, 0) and list(full) == list(empty) and list(full["rank"]) == [1, 2, 3, 1]


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        (cleared(STRONG, 0.2), "the worth of Stop falls from +30"),
        (cleared(STRONG), "the question of the worth of Stop no longer arises"),
        (WAIT, "the winner's wait cannot be measured"),
        (stays(HAND, 30), "rises from 25"),
        (
            outcome("stays", "mean_minutes", 2, None, 30, bots="child"),
            "is 30.0 minutes (29.4 to 30.6) with 2 players am",
        ),
        (cleared(NO_DEAL), "can be dealt at every player count"),
        (NO_DEAL, "still cannot be dealt with 6 players"),
    ],
)
def test_what_becomes_of_a_fault(bare, fault, said):
    assert said in outcomes.effect(bare, fault)


@pytest.mark.parametrize(
    ("metric", "before", "news"),
    [("p95_longest_drought", 12, "New fault"), (HAND.metric, 12, "A fault spreads"), (HAND.metric, 18, "Was in doubt")],
)
def test_a_fault_is_called_new_only_if_it_is(bare, metric, before, news):
    change = replace(QUIET, side_effects=[outcome("brought", metric, 2, before, 20, 18)])
    assert outcomes.cautions(bare, change)[0].headline.startswith(news)


def test_an_unconfirmed_change_promises_nothing(bare):
    hurried = replace(QUIET, confirmed=False)
    assert "not fully checked" in changes.quiet_side_effects(hurried)
    assert "unconfirmed" in changes.summary(bare, hurried, hurried.faults[:1])["text"]


@pytest.mark.parametrize("code", codes())
def test_every_criterion_has_words_of_its_own(bare, code):
    with speaking(code):
        vague = [say("changes-fault", topic="", card=""), say("changes-figure", metric="", card="")]
        for one in CRITERIA:
            fault = Outcome("cleared", one.name, one.topic, one.metric, "stop", "casual", 2, about(2), about(1), 1)
            assert outcomes.fault_name(bare, fault) != vague[0]
            assert say("changes-figure", metric=one.metric, card="") != vague[1]


def test_the_figures_are_the_same_in_hebrew_and_a_label_stays_text(bare):
    game = fairdeck.load("super-donkey", settings={"cards.lady_donkey.label": "<b>*Lady*"})
    result = having(replace(bare, request=replace(bare.request, game=game)), BOTH)
    english = data.tables(result)["remedies"]
    with speaking("he"):
        hebrew, shown = data.tables(result)["remedies"], view_of("report").page(result)
        top = page.Page("", "", shown.brief)
        html, markdown = documents.html(top, {}), bidi.plain(documents.markdown(top))
    assert hebrew.drop(columns=["text", "side_effects"]).equals(english.drop(columns=["text", "side_effects"]))
    assert "<b>" not in html and "&lt;b>\\*Lady\\*" in markdown and "פגם חדש" in html
