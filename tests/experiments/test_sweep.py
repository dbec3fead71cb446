from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from fairdeck.analysis.playing.ranges import parse_ranges
from support.hebrew import english_in, english_when_drawn_again


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("5..9", [5, 6, 7, 8, 9]),
        ("0..20:5", [0, 5, 10, 15, 20]),
        ("2,4,8", [2, 4, 8]),
        ("0..0.3:0.1", [0, 0.1, 0.2, 0.3]),
        ("[[5,3],[4]]", [[5, 3], [4]]),
        ("random, casual", ["random", "casual"]),
        (range(2, 4), [2, 3]),
    ],
)
def test_ranges(written, values):
    assert parse_ranges({"key": written}) == {"key": values}


def test_each_row_is_the_run_of_its_settings(cli):
    vary = "--vary hand_size=4,5 --vary players=2..3 --vary variant=none,fifty_cards --vary bots=random,casual"
    rows = cli.json(f"sweep chickado --games 300 {vary}")["rows"]
    assert len({str(row["settings"]) for row in rows}) == 16
    for row in rows:
        size, players, variant, bots = row["settings"].values()
        variants = [] if variant == "none" else [variant]
        run = fairdeck.simulate("chickado", players, 300, bots=bots, variants=variants, settings={"hand_size": size})
        assert row["mean_turns"] == run.summary()["mean_turns"]


def test_an_impossible_combination_is_a_row_with_its_reason():
    table = fairdeck.sweep("chickado", {"hand_size": [30, 5], "players": [4, 2, 9]}, games=100, out="out")
    assert table.games.tolist() == [0, 100, 0, 100, 100, 0]
    assert "the deck has 73" in table.reason[0] and "2 to 4 players" in table.reason[5]


@pytest.mark.parametrize(
    ("vary", "charts"),
    [("hand_size=4..6", 5), ("variant=none,fifty_cards", 5), ("hand_size=4,5 deck.fox=0..2 players=2,3", 10)],
)
def test_a_page_with_charts(cli, vary, charts):
    cli("sweep chickado --games 200", *(f"--vary={one}" for one in vary.split()))
    folder = Path("fairdeck-out/chickado-sweep")
    assert len(list(folder.glob("charts/*.svg"))) == (folder / "index.html").read_text().count("<img") == charts


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        ("hand_size=1..200 deck.fox=1..200", "limit is 10,000"),
        ("max_turns=1..999999999", "limit is 10,000"),
        ("hand_size=9..5", "low to high"),
        ("hand_size=5-9", "5..9"),
        ("hand_sise=5,6", "Did you mean 'hand_size'"),
        ("variant=none,fifty", "Did you mean 'fifty_cards'"),
        ("bots=random,casul", "Did you mean 'casual'"),
        ("hand_size=50,60", "No combination"),
        ("hand_size=5 hand_size=6", "twice"),
    ],
)
def test_refusals_come_before_any_work(cli, vary, words):
    options = [f"--vary={one}" for one in vary.split()]
    assert words in cli.refusal("sweep chickado", *options)
    assert english_in(cli.refusal("sweep chickado --lang he", *options)) == []
    assert not Path("fairdeck-out").exists()


def test_the_estimates_name_each_combination(cli):
    vary = "--vary hand_size=4,5 --vary players=2,3 --vary variant=none,fifty_cards"
    rows = cli.json(f"sweep chickado --games 100 {vary} --out out")["rows"]
    turns = pd.read_parquet("out/estimates.parquet").query("metric == 'mean_turns'")
    assert turns.value.tolist() == [row["mean_turns"]["value"] for row in rows]
    assert turns[["change", "players"]].to_numpy().tolist()[:2] == [["hand_size=4", 2], ["fifty_cards, hand_size=4", 2]]


def test_a_seat_that_a_table_lacks_has_no_figure():
    table = fairdeck.sweep("chickado", {"players": [2, 3], "variant": ["none", ""]}, games=100)
    assert table.win_rate_3.isna().tolist() == [True, True, False, False] and table.win_rate_2.notna().all()


@pytest.mark.parametrize("vary", ["hand_size=5,30 --vary players=2,4", "rules.refills=[[5,3],[4]]"])
def test_in_hebrew_and_drawn_again(cli, vary):
    assert english_when_drawn_again(cli, f"sweep chickado --games 50 --vary {vary}") == []
