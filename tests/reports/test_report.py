"""The balance report: its scorecard, its findings as records, and what it says beside and beneath them."""

import re
from collections import Counter

import pytest

import fairdeck
from fairdeck.analysis import planning
from fairdeck.analysis.criteria.findings import SEVERITIES
from fairdeck.analysis.metrics.definitions import CRITERIA, criterion
from fairdeck.analysis.playing import lab
from fairdeck.reports import bidi, data
from fairdeck.reports.language import codes, say, speaking
from fairdeck.reports.render import page as blocks
from fairdeck.reports.views import view_of
from fairdeck.sim.play.runner import Runner
from support.games import RACE, write

pytestmark = pytest.mark.usefixtures("no_training")
QUESTIONS = ["fair", "ends", "length", "waiting", "choices", "hand", "cards", "skill"]


def report(game, **options):
    with pytest.MonkeyPatch.context() as patch, Runner() as runner:
        patch.setattr(lab, "train", lambda rules, runner: {})
        return planning.plan("report", game, {"no_remedies": True} | options).run(runner)


@pytest.fixture(scope="module")
def donkey():
    return report("super-donkey", players="1,2,4,6", games=12_000)


def page_of(result):
    return view_of("report").page(result)


def all_of(kind, within):
    for block in within:
        yield from [block] if isinstance(block, kind) else all_of(kind, getattr(block, "blocks", ()))


def by_id(result):
    return {finding["id"]: finding for finding in data.summary(result)["findings"]}


def test_it_opens_with_three_sentences_a_scorecard_the_faults_and_what_they_rest_on(donkey):
    lead, card, _, faults, *rest = page_of(donkey).brief
    assert len(re.findall(r"\.(?: |$)", lead.text)) == 3
    assert card.columns == ["1 player", "2 players", "4 players", "6 players", "UNO", "Taki", "Crazy Eights"]
    assert [row.anchor for row in card.rows] == QUESTIONS
    assert all(score.value and score.mark for row in card.rows for score in row.scores[1:4])
    assert all(score.value and not score.mark for row in card.rows for score in row.scores[4:])
    assert [told.mark for told in faults.findings] == ["problem", "warning", "warning", "warning"]
    assert not any("fairdeck" in told.text for told in faults.findings)
    assert next(all_of(blocks.Heading, rest)).anchor == "rests-on"


def test_each_fault_is_one_record_that_quotes_its_worst_case(donkey):
    summary = data.summary(donkey)
    assert max(Counter(finding["id"] for finding in summary["findings"]).values()) == 1
    hands, counts = by_id(donkey)["p95_largest_hand"], {one["players"]: one for one in summary["player_counts"]}
    assert (hands["metric"], hands["subject"], hands["players"]) == ("p95_largest_hand", None, [2, 4, 6])
    assert hands["limit"] == 18 and hands["estimate"] == counts[6]["p95_largest_hand"]
    assert hands["estimate"]["value"] == max(one["p95_largest_hand"]["value"] for one in counts.values())
    assert re.search(
        r"\d+ cards.* in UNO; \d+ cards.* in Taki; \d+ cards.* in Crazy Eights with 5 players", hands["text"]
    )


def test_the_scorecard_and_the_findings_agree(donkey):
    summary = data.summary(donkey)
    marks = {(score["question"], score["players"]): score["mark"] for score in summary["scorecard"]}
    worst = dict.fromkeys(QUESTIONS, "fine")
    for finding in summary["findings"]:
        question = "cards" if finding["id"] == "cards" else criterion(finding["topic"]).question
        worst[question] = min(worst[question], finding["severity"], key=SEVERITIES.index)
        for count in finding["players"]:
            assert SEVERITIES.index(marks[question, count]) <= SEVERITIES.index(finding["severity"])
    for question in QUESTIONS:
        assert (
            min((mark for (row, _), mark in marks.items() if row == question), key=SEVERITIES.index) == worst[question]
        )
    assert (marks["ends", 1], marks["ends", 4], marks["waiting", 6]) == ("problem", "fine", "warning")


def test_readings_that_bring_or_clear_a_fault_are_named_and_the_rest_are_not(donkey):
    flips = {one["change"]: one["flips"] for one in data.summary(donkey)["readings"]}
    assert flips["hot_cat_stays"][0] == {"id": "unfinished_rate", "brings": True, "players": [2, 4, 6]}
    assert {"id": "mean_wait_minutes", "brings": False, "players": [6]} in flips["first_out_ends"]
    assert flips["aside_returns"] == [] and next(iter(flips)) == "hot_cat_stays"
    move = donkey.facts.readings[0].flips[0].move
    assert move.low < 0.235 < move.high
    told = " ".join(item for block in all_of(blocks.Bullets, page_of(donkey).brief) for item in block.items)
    assert (
        "The counts are a guess" in told and "6 seconds a turn, which is a guess" in told and "Hot Cat is not" in told
    )


def test_the_pace_at_which_a_verdict_turns_does_turn_it(donkey):
    (tipping,) = (one for one in donkey.facts.tippings if one.topic == "mean_wait_minutes")
    for seconds, verdict in ((0.98 * tipping.seconds.low, "within"), (1.02 * tipping.seconds.high, "over")):
        run = fairdeck.simulate("super-donkey", tipping.players, 12_000, settings={"pace.seconds_per_turn": seconds})
        assert run.sample.judge(criterion("mean_wait_minutes")) == verdict


def test_each_card_has_a_section(donkey):
    (panels,) = all_of(blocks.Panels, page_of(donkey).rest)
    panels = {bidi.plain(panel.title).partition(" (")[0]: panel.blocks for panel in panels.panels}
    assert len(panels) == 12
    rule, facts, short = panels["Lady Donkey"]
    assert "Every other player draws 4 cards" in rule.text
    assert {"Worth of being dealt one", "How far into the race it is laid", "The next player picks up"} <= {
        *dict(facts.facts)
    }
    assert short.text.startswith("It turns the lead. What if it is taken out? It matters: average length -")
    _, facts, short = panels["Change Direction"]
    assert dict(facts.facts)["Whom laying it hurts"] == "next to nobody" and short.text.startswith(
        "It does little to turn"
    )
    assert panels["Number"][-1].text.endswith("held against it. The game cannot be played without it.")


def test_the_typical_games_are_those_that_their_commands_replay(donkey, cli):
    drawn = [chart.name for block in all_of(blocks.Charts, page_of(donkey).rest) for chart in block.charts]
    assert {"course-1", "course-2", "course-3"} <= set(drawn)
    for course, command in donkey.facts.courses:
        assert cli.json(command.removeprefix("fairdeck "))["winner"] == course.winner
        assert course.to_shed[course.winner - 1][-1] == 0


def without_words(value):
    if isinstance(value, dict):
        return {key: without_words(own) for key, own in value.items() if key not in ("text", "about", "assumptions")}
    return list(map(without_words, value)) if isinstance(value, list) else value


def test_both_languages_give_the_same_figures_and_ids(donkey):
    english = data.summary(donkey)
    with speaking("he"):
        hebrew = data.summary(donkey)
    assert without_words(hebrew) == without_words(english)
    for own, other in zip(hebrew["findings"], english["findings"], strict=True):
        assert re.search("[א-ת]", own["text"]) and not re.search("[א-ת]", other["text"])
        assert set(re.findall(r"\d+\.\d+", own["text"])) == set(re.findall(r"\d+\.\d+", other["text"]))


@pytest.mark.parametrize("code", codes())
def test_every_criterion_has_its_words(code):
    values = dict.fromkeys(["players", "card", "figure", "turns", "bot", "in_match", "best", "worst"], "x")
    with speaking(code):
        for one in CRITERIA:
            verdicts = {
                say(f"finding-{one.name}", verdict=verdict, **values) for verdict in ("over", "within", "unsure")
            }
            assert len(verdicts) == 3 and "x" in say(f"evidence-{one.metric}", **values)


@pytest.mark.parametrize(("game", "faults"), [("uno", []), ("taki", []), ("crazy-eights", ["seat_gap"])])
def test_the_familiar_games_pass_the_default_limits_but_for_the_first_seat_at_crazy_eights(game, faults):
    result = report(game, games=8000, players="2,3,5" if faults else "2,3,10")
    assert [finding.id for finding in result.facts.findings if finding.is_fault] == faults


def test_a_game_of_pure_luck_is_told_so():
    found = by_id(report(write(RACE), players=2, games=2000))
    assert found["skill"]["severity"] == "warning" and found["skill"]["text"].startswith("Playing well hardly helps")


def test_a_long_wait_between_turns_is_a_fault():
    wait = by_id(report(write(f"pace.seconds_per_turn = 30\n{RACE}"), players="2..4", games=200))["mean_gap_seconds"]
    assert (wait["severity"], wait["players"], wait["estimate"]["value"]) == ("warning", [4], pytest.approx(90))


def test_a_row_that_mixes_units_gives_each_cell_its_own(donkey):
    rows = {row.anchor: row.scores for row in page_of(donkey).brief[1].rows}
    assert {score.value.split()[-1] for score in rows["waiting"] if score.value} >= {"seconds", "minutes"}
    assert all(score.value[-1].isalpha() for score in rows["waiting"] if score.value)
    assert all(score.value[-1].isdecimal() for score in rows["length"])


READINGS = """
[variants.stuck]
reading = "Rocks."
deck = { rock = 20, pebble = 0 }
cards.rock.may_be_last = false
turn.draw = 0
thresholds.unfinished_rate = 0.02
[variants.dead]
reading = "A dead card."
deck.rock = 1
cards.rock.match = "never"
[variants.big]
reading = "Large hands."
hand_size = 7
[variants.slow]
reading = "Slowly."
pace.seconds_per_turn = 100
"""


def flips_of(result):
    found = data.summary(result)["readings"]
    return {one["change"]: {(flip["id"], flip["brings"]): flip["players"] for flip in one["flips"]} for one in found}


def brief_of(result):
    brief = page_of(result).brief
    return " ".join([brief[0].text, *(item for block in all_of(blocks.Bullets, brief) for item in block.items)])


def test_a_reading_with_its_own_limit_or_a_fault_that_needs_no_games_is_named():
    flips = flips_of(report(write(RACE + READINGS), players="2,3", games=300))
    assert flips["stuck"]["unfinished_rate", True] == flips["dead"]["dead_card:rock", True] == [2, 3]
    assert flips["big"]["invalid:players", True] == [3]
    undone = report(write(RACE + READINGS), players=2, games=300, variants=["dead"])
    assert flips_of(undone)["without dead"]["dead_card:rock", False] == [2]
    assert "rock" not in undone.facts.findings[-1].cards


def test_only_the_paces_of_the_verdicts_are_told_and_each_count_tips_at_its_own():
    assert "guess" not in brief_of(report(write(RACE + READINGS), players=2, games=50, variants=["slow"]))
    paced = report(write(f"with_players.3.pace.seconds_per_turn = 50\n{RACE}"), players="2,3", games=50)
    tipping = paced.facts.tippings[0]
    assert (tipping.topic, tipping.players, tipping.is_over) == ("mean_gap_seconds", 3, True)
    assert tipping.seconds.value == pytest.approx(75 / 2)


def test_a_fault_of_other_bots_comes_after_the_main_bots_and_says_whose_it_is():
    limits = {"thresholds.mean_minutes": 12, "thresholds.mean_wait_minutes": 50}
    result = report("super-donkey", players=4, games=1000, settings=limits)
    assert [one.id for one in result.facts.findings if one.is_fault] == ["p95_largest_hand", "mean_minutes"]
    result.facts.findings.pop(0)
    assert "Main finding, among child bots: Games run long" in brief_of(result)


def test_where_nobody_gets_a_second_turn_nobody_waits():
    assert "mean_gap_seconds" not in by_id(report(write(RACE), players=2, games=50, settings={"hand_size": 1}))
