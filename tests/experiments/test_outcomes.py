"""Better, worse or a trade, and the ranking. In the race, a game takes (players * (hand_size - 1) + 1) / 10 minutes."""

import os
import re
import shutil
import sys
from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from fairdeck.analysis.alterations import alterations
from fairdeck.analysis.criteria import gains
from fairdeck.analysis.criteria.ranking import ranks
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.studies.compare import Compared, CompareFacts
from fairdeck.reports.views import editions
from fairdeck.reports.views import gains as gains_view
from support.games import RACE, write
from support.hebrew import english_in

LIMITS = "thresholds = { mean_minutes = 0.6, p95_largest_hand = 18, card_worth = 0.08 }\n"
LONG = RACE.replace("hand_size = 3", "hand_size = 5").replace("= 20", "= 40") + LIMITS


@pytest.fixture
def compare(cli):
    write(LONG, "long.toml")
    return lambda line, *more: cli.json(f"compare long.toml --games 2000 {line}", *more)


def told(change, *keys):
    return [tuple(one[key] for key in keys or ("kind", "metric")) for one in change["gains"] + change["losses"]]


def test_each_outcome_and_the_ranking(compare):
    write('extends = "long.toml"\nlabel = "The same"', "same.toml")
    found = compare("--vs hand_size=7 --vs same.toml --vs hand_size=4 --vs hand_size=3 --vs hand_size=2")
    worse, same, eased, cleared, shorter = found["changes"]
    assert [one["outcome"] for one in found["changes"]] == ["worse", "no different", "better", "better", "better"]
    assert [told(one) for one in (worse, same, eased, cleared)] == [
        [("worsened", "mean_minutes")],
        [],
        [("eased", "mean_minutes")],
        [("cleared", "mean_minutes")],
    ]
    (gain,) = cleared["gains"]
    assert (gain["before"]["value"], gain["after"]["value"], gain["limit"]) == pytest.approx((0.9, 0.5, 0.6))
    assert [(one["rank"], one["change"]) for one in found["ranking"]] == [
        (1, "hand_size=3"),
        (1, "hand_size=2"),
        (3, "hand_size=4"),
        (4, ""),
        (4, "same.toml"),
        (6, "hand_size=7"),
    ]
    assert shorter["rank"] == 1 and found["not_measured"] == ["skill"]


def test_a_move_within_the_limits_matters_and_is_no_different(compare):
    (change,) = compare("--set hand_size=3 --vs hand_size=2")["changes"]
    assert (change["verdict"], change["outcome"]) == ("matters", "no different")


def test_a_trade(compare, cli):
    write('extends = "long.toml"\nhand_size = 7\npace.seconds_per_turn = 1', "brisk.toml")
    line = "--set thresholds.p95_largest_hand=6 --vs brisk.toml"
    (change,) = compare(line)["changes"]
    assert change["outcome"] == "a trade" and change["rank"] == 1
    assert told(change) == [("cleared", "mean_minutes"), ("brought", "p95_largest_hand")]
    assert "Its pace is not the base's" in cli(f"compare long.toml --games 50 {line}")


def shift(kind, topic, players=2, after=0.5):
    return gains.Shift(kind, topic, topic, "", "", players, Estimate(0, 0, 0), Estimate(*[after] * 3), 0.01)


@pytest.mark.parametrize(
    ("gained", "lost", "outcome"),
    [
        ("mean_minutes", "unfinished_rate", "worse"),
        ("seat_gap", "unfinished_rate", "a trade"),
        ("seat_gap", "mean_minutes", "a trade"),
    ],
)
def test_only_a_gain_among_the_problems_is_traded_for_a_problem(gained, lost, outcome):
    assert {gains.outcome([shift("cleared", gained), shift(kind, lost)]) for kind in gains.LOSSES} == {outcome}
    meaning = gains_view.meaning(outcome, [shift("cleared", gained), shift("brought", lost)])
    assert ("do not make up for that" in meaning) == (outcome == "worse")


def test_problems_are_told_at_the_top_and_in_the_table(cli):
    write(LONG + "max_turns = 10", "long.toml")
    printed = cli("compare long.toml --games 2000 --vs hand_size=7")
    top, table = printed.split("Rank", 1)
    assert "the best is the base" in top and "hand_size=7 brings a problem" in top and "games: 100.0%" in top
    assert "worse, with a new problem" in table
    assert "hand_size=3 still has a problem. Gap between" in cli("compare long.toml --games 500 --vs hand_size=3")


def test_each_edition_that_shares_first_place_is_given_its_reason(cli):
    write(LONG, "long.toml")
    printed = " ".join(cli("compare long.toml --games 2000 --vs hand_size=2 --vs hand_size=1").split())
    assert "share first place" in printed
    assert all(f"hand_size={size} does better than the base in: Average length" in printed for size in (1, 2))


@pytest.mark.parametrize(("low", "is_explained"), [(0.051, True), (0.049, False)])
def test_an_open_verdict_is_explained_where_its_interval_is_past_the_limit(low, is_explained):
    gap = Estimate(0.057, low, 0.062)
    unsure = gains.Shift("open", "seat_gap", "seat_gap", "", "", 4, gap, gap, 0.05, "unsure")
    (told,) = editions._warnings(Compared("new", {}, [unsure], "cannot tell", []), "new", True, False)
    assert ("many figures at once" in told.text) == is_explained


def test_open_questions_have_figures_and_many_are_folded():
    topics = ["mean_minutes", "p95_minutes", "stuck_rate"]
    seats = [shift("open", "seat_gap", 5, 0.045), shift("open", "seat_gap", 3, 0.02)]
    text, table, fold = gains_view.blocks([*seats, *(shift("open", one) for one in topics)], with_counts=True)
    assert "For 4 figures" in text.text and "Play more games" in text.text
    assert [row[1:4] for row in table.rows] == [
        [("5 players", "also with 3 players"), ("0 points", ""), ("4.5 points", "")]
    ]
    assert len(fold.blocks[0].rows) == 5


def test_what_an_edition_changes(cli):
    base = fairdeck.load("uno")
    cli("deck uno cards.csv")
    listed = base.with_deck(Path("cards.csv"))
    assert alterations(base, listed.changed(settings={"max_turns": 1000, "label": "Other"}), 4) == []
    found = alterations(
        listed, base.changed(settings={"max_turns": 50, "deck.skip": {"red": 3, "each": 0}, "hand_size": 5}), 4
    )
    assert {one.key: (str(one.before), str(one.after)) for one in found} == {
        "hand_size": ("7", "5"),
        "max_turns": ("1000", "50"),
        "deck.skip": ("8 cards", "3 cards"),
    }


def test_an_edition_goes_by_its_own_label_where_that_tells_it_apart(cli):
    write('label = ["Race", "מרוץ"]\n' + LONG, "long.toml")
    numbers = "".join(f"rules.n{n} = {n}\n" for n in range(7))
    write(f'extends = "long.toml"\nlabel = ["Quick", "זריז"]\nhand_size = 3\n{numbers}', "a.toml")
    for name, label in ("b", ""), ("c", "label = 'Twin'"), ("d", "label = 'Twin'"):
        write(f'extends = "long.toml"\n{label}', f"{name}.toml")
    printed = cli("compare long.toml --games 50 --vs a.toml --vs b.toml --vs c.toml --vs d.toml --lang he")
    assert "הטובה ביותר היא זריז." in printed and printed.count("a.toml") == 1
    assert "\nb.toml: " in printed and "\nTwin (c.toml): " in printed
    assert re.search(r"hand_size +5 +3", printed) and "8 מפתחות" in printed and "rules.n6" not in printed


def test_a_gain_has_the_id_of_the_reports_finding(compare, cli, no_training):
    (gain,) = compare("--vs hand_size=3")["changes"][0]["gains"]
    (finding,) = (
        one for one in cli.json("report long.toml --players 2 --games 50")["findings"] if one["id"] == gain["id"]
    )
    assert (finding["severity"], finding["limit"]) == ("warning", gain["limit"])


@pytest.mark.usefixtures("repeating_skilled")
def test_stalls_that_are_the_bots_doing_are_no_gain_to_cure(cli):
    line = "compare super-donkey --bots skilled --vs bots=casual --games 6000 --set thresholds.unfinished_rate=0.008"
    (change,) = cli.json(line)["changes"]
    assert change["difference"]["unfinished_rate"]["high"] < -0.008
    assert "unfinished_rate" not in [one["metric"] for one in change["gains"]]


def test_an_edition_cannot_win_by_its_own_limits(compare, cli):
    write('extends = "long.toml"\nhand_size = 7\nthresholds.mean_minutes = 50', "lax.toml")
    lax, same = compare("--vs lax.toml --vs thresholds.mean_minutes=50")["changes"]
    assert (lax["outcome"], same["outcome"], lax["losses"][0]["limit"]) == ("worse", "no different", 0.6)
    assert lax["own_limits"] == ["thresholds.mean_minutes"]
    assert "its own thresholds.mean_minutes" in cli("compare long.toml --games 50 --vs lax.toml")


@pytest.mark.parametrize(("base", "edition"), [(5, 100), (100, 5)])
def test_a_turn_limit_is_not_a_better_game(compare, base, edition):
    (change,) = compare(f"--set max_turns={base} --vs max_turns={edition}")["changes"]
    assert abs(change["difference"]["unfinished_rate"]["value"]) == 1
    assert (change["outcome"], change["own_limits"]) == ("no different", ["max_turns"])


def test_luck_near_a_limit_makes_no_outcome(cli):
    """The change hardly moves the length, and the limit is the length itself."""
    minutes = cli.json("run chickado --games 20k")["mean_minutes"]["value"]
    line, crossed = f"compare chickado --vs runs_both_ways --games 300 --set thresholds.mean_minutes={minutes}", []
    for seed in range(1, 9):
        found = cli.json(f"{line} --seed {seed}")
        (change,) = found["changes"]
        before = found["base"]["mean_minutes"]["value"]
        crossed.append((before > minutes) != (before + change["difference"]["mean_minutes"]["value"] > minutes))
        assert change["outcome"] == "cannot tell" and change["rank"] == 1
    assert any(crossed)


def test_a_cards_fault_goes_with_the_card_but_not_with_its_name(compare, cli):
    dead = 'extends = "long.toml"\ncards.{0}.match = "never"\ndeck.{0} = 1\nthresholds.card_worth = 1\n'
    write(dead.format("rock") + "thresholds.unfinished_rate = 1\nmax_turns = 40", "rock.toml")
    write(Path("rock.toml").read_text().replace("rock", "boulder"), "boulder.toml")
    (brought,) = compare("--vs rock.toml")["changes"]
    assert ("brought", "dead card", "rock", None) in told(brought, "kind", "topic", "subject", "before")
    renamed, gone = cli.json("compare rock.toml --vs boulder.toml --vs deck.rock=0 --games 2000")["changes"]
    assert renamed["outcome"] == "no different"
    assert ("cleared", "dead card", "rock", None) in told(gone, "kind", "topic", "subject", "after")


def test_a_question_that_no_longer_applies_is_not_cleared_unless_the_fault_is_gone(compare, cli):
    (mixed,) = compare("--vs bots=child,casual")["changes"]
    assert not mixed["gains"]
    line = "compare super-donkey --players 6 --games 300 --vs first_out_ends --set thresholds.mean_wait_minutes=5"
    assert ("cleared", "mean_wait_minutes") in told(cli.json(line)["changes"][0])


def test_problems_count_before_warnings_and_a_circle_is_a_tie():
    def ranked(*rows):
        return ranks(pd.DataFrame(rows, columns=["before", "after", "severity", "kind"]), ["", "a", "b"])

    trade = [("", "a", "problem", "eased"), *[("", "a", "warning", "brought")] * 3]
    assert ranked(*trade, ("", "b", "warning", "worsened")) == {"a": 1, "": 2, "b": 3}
    circle = [("", "a", "warning", "cleared"), ("a", "b", "warning", "cleared"), ("", "b", "warning", "brought")]
    assert set(ranked(*circle).values()) == {1}


@pytest.mark.parametrize(("outcome", "is_circle"), [("better", True), ("worse", True), ("a trade", False)])
def test_a_circle_is_not_told_as_nobody_being_ahead(outcome, is_circle):
    sides = [Compared("a", {}, [], outcome, []), Compared("b", {}, [], "a trade", [])]
    told = editions._choice(CompareFacts({}, sides, dict.fromkeys(["", "a", "b"], 1), [], []), ["a", "b"])
    assert ("in a circle" in told, "no edition comes out ahead" in told) == (is_circle, not is_circle)


def test_several_player_counts(compare):
    found = compare("--players 2..4 --set thresholds.mean_minutes=1 --vs hand_size=4")
    (change,) = found["changes"]
    assert told(change, "kind", "players") == [("cleared", 3), ("eased", 4)]
    moves = {one["players"]: one["difference"]["mean_turns"]["value"] for one in change["player_counts"]}
    assert moves == {2: -2, 3: -3, 4: -4}
    assert [one["base"]["mean_turns"]["value"] for one in found["player_counts"]] == [9, 13, 17]
    alone = compare("--vs hand_size=4")
    assert [found[key] for key in ("players", "games", "base")] == [alone[key] for key in ("players", "games", "base")]
    assert change["difference"] == alone["changes"][0]["difference"]


def test_a_change_matters_if_it_does_at_any_count(compare):
    write('extends = "long.toml"\nwith_players.4.hand_size = 2', "four.toml")
    (change,) = compare("--players 2,4 --vs four.toml")["changes"]
    assert [one["verdict"] for one in (change, *change["player_counts"])] == [
        "matters",
        "too small to matter",
        "matters",
    ]
    assert "With 4 players: It matters" in change["text"]


def test_several_counts_from_python_and_a_batch_file():
    write(LONG, "long.toml")
    study = 'name = "a"\ncommand = "compare"\ngame = "long.toml"\nvs = ["hand_size=4"]\nplayers = [2, 4]\ngames = 50'
    table = fairdeck.compare("long.toml", "hand_size=4", players=[2, 4], games=50)
    assert table.equals(fairdeck.batch(write(f"format = 1\n[[study]]\n{study}", "studies.toml"))["a"])
    rows = table[table.metric == "mean_turns"][["players", "difference", "outcome", "rank"]]
    assert rows.to_numpy().tolist() == [[2, -2, "better", 1], [4, -4, "better", 1]]


@pytest.mark.parametrize(("change", "words"), [("players=3", "one player count"), ("hand_size=15", "hand_size=15: ")])
def test_what_cannot_be_compared_at_every_count_is_refused(cli, change, words):
    assert words in cli.refusal(f"compare {write(LONG)} --players 2..4 --vs {change}")


def test_the_feel_is_listed_only_on_request(compare):
    assert ["stuck_rate" in compare(f"--vs hand_size=4 {flag}")["base"] for flag in ("", "--detail")] == [False, True]


def test_editions_of_one_name_are_kept_apart():
    editions = [write(LONG.replace("hand_size = 5", f"hand_size = {size}"), f"{size}/game.toml") for size in (3, 7)]
    table = fairdeck.compare(write(LONG), list(map(fairdeck.load, editions)), games=50)
    rows = table[table.metric == "mean_turns"]
    assert rows.change.is_unique and rows.difference.tolist() == [-4, 4] and rows["rank"].tolist() == [1, 3]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_an_edition_whose_file_name_is_not_text(cli):
    cli("compare --games 50 --out out", write(LONG), "--vs", write(LONG, os.fsdecode(b"\xff.toml")))
    assert "\ufffd.toml" in set(pd.read_parquet("out/estimates.parquet").change)


def test_a_variant_that_was_not_played_has_no_rank(cli):
    cli("deck chickado cards.csv")
    found = cli.json("compare chickado --deck cards.csv --vs fifty_cards --games 20 --out out")
    assert [(one["outcome"], one["rank"]) for one in found["changes"]] == [("not played", None)]
    assert found["ranking"] == [{"rank": 1, "change": "", "outcome": None}]


def test_an_editions_card_list_is_not_written_over(cli):
    Path("out").mkdir()
    cli("deck chickado out/ranking.csv")
    assert "This command reads" in cli.refusal("compare chickado --vs out/ranking.csv --out out")


def without_words(value):
    if isinstance(value, dict):
        return {key: without_words(inner) for key, inner in value.items() if key not in ("text", "about")}
    return list(map(without_words, value)) if isinstance(value, list) else value


def test_both_languages_and_a_page_drawn_again_from_its_folder_alone(cli):
    write(LONG, "files/base.toml")
    write('extends = "base.toml"\nhand_size = 7\nthresholds.mean_minutes = 50', "files/lax.toml")
    line = "compare files/base.toml --players 2,3 --games 50 --vs files/lax.toml --vs hand_size=3"
    english, hebrew = cli.json(line), cli.json(f"{line} --lang he --out out")
    assert without_words(english) == without_words(hebrew) and english != hebrew
    assert english_in(cli(f"{line} --lang he --out out")) == []
    printed = cli(f"{line} --out english")
    assert re.search(r"the best is hand_size=3\..*Rank.*hand_size=3 +1 +better", printed, re.DOTALL)
    assert "<summary>3 players</summary>" in Path("english/index.html").read_text(encoding="utf-8")
    assert "With 2 or 3 players: Average length." in " ".join(Path("english/index.md").read_text("utf-8").split())
    shutil.rmtree("files")
    cli("render out --lang en")
    assert Path("out/index.html").read_bytes() == Path("english/index.html").read_bytes()
