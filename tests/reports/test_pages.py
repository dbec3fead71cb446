import json
import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest
from matplotlib.figure import Figure
from pyarrow import parquet

import fairdeck
from fairdeck import charts
from fairdeck.analysis.metrics.estimates import OrMore
from support.games import RACE, write

LABELS = ["<script>alert(1)</script>", "$x^$", "[bold]", "=1+1", "שועל +2"]
SECTIONS = ["Is it fair?", "Does it end?", "Length", "Waiting", "Lack of choices", "Hand size", "Cards", "Skill"]

pytestmark = pytest.mark.usefixtures("no_training")


def text_of(path):
    return re.sub(r"base64,[^\"]*", "", Path(path).read_text(encoding="utf-8"))


def test_a_report_is_whole_and_self_contained(cli):
    printed = cli("report chickado --games 500 --variant fifty_cards --set deck.fox=3 --seed 5")
    folder = Path("fairdeck-out/chickado-report")
    page, summary = text_of(folder / "index.html"), json.loads((folder / "results.json").read_text())
    assert re.findall("<h2.*?>(.*)</h2>", page)[-10:] == ["What the verdict rests on", *SECTIONS, "What was played"]
    assert set(re.findall('href="#(.*?)"', page)) < set(re.findall('<h2 id="(.*?)"', page))
    assert not re.search(r"(src|href)=\"(?!data:|#)|<script|@import|url\(", page)
    assert all(len(alt) > 40 for alt in re.findall(r'<img alt="([^"]*)"', page))
    assert (
        '<bdi dir="rtl">שועל</bdi>' in page and "UNO with 4 players" in page and "The turn passes after a Fox" in page
    )
    assert [count["players"] for count in summary["player_counts"]] == [2, 3, 4]
    assert "What the verdict rests on" in printed and str(folder / "index.html") in printed
    assert all((folder / chart).exists() for chart in re.findall(r"\((charts/.*)\)", text_of(folder / "index.md")))
    assert len(pd.read_csv(folder / "cards.csv")) == 3 * 4 * 13
    repeat = re.findall(r"fairdeck report .*", text_of(folder / "index.md"))[-1]
    assert cli.json("", *shlex.split(repeat)[1:]) == summary


@pytest.mark.parametrize(
    "line",
    [
        "report super-donkey --players 1 --games 100",
        "report chickado --players 2 --games 10",
        "report chickado --players 2 --games 1",
        "report chickado --players 2 --games 10 --set max_turns=2",
        "report super-donkey --players 6 --games 20 --set max_turns=70 --bots random",
        "report game.toml --players 2 --games 10",
        "run chickado --games 1 --set max_turns=2 --detail",
        "skill chickado --games 4 --set max_turns=2 --bots random,child,casual,expert:budget=8",
        "compare chickado --games 5 --set max_turns=2 --vs max_turns=900",
        "sweep chickado --games 5 --vary max_turns=1,2 --vary hand_size=5,50",
        "tune chickado --games 5 --set max_turns=2 --vary hand_size=5..6 --target mean_turns=..50",
    ],
)
def test_next_to_no_evidence_still_gives_a_sensible_page(cli, line):
    write(RACE)
    texts = [
        cli(line, "--out", "out"),
        *(text_of(path) for path in Path("out").glob("*.*") if path.suffix != ".parquet" and path.is_file()),
    ]
    assert len(texts) >= 5
    assert not any(re.search(r"\b(nan|NaN|inf|None|Infinity)\b", text) for text in texts)


def test_a_users_text_stays_text(cli):
    cards = "".join(f"cards.c{n}.label = '{label}'\ndeck.c{n} = 2\n" for n, label in enumerate(LABELS))
    never = "".join(f'cards.c{n}.match = "never"\n' for n in range(len(LABELS)))
    game = write(f'label = "<b>\\u001b[31mGame"\n{RACE}{cards}{never}', "a game; $(x).toml")
    printed = cli("report --players 2 --games 200", game)
    (folder,) = Path("fairdeck-out").iterdir()
    assert folder.name == "a-game-x-report"
    assert all(label in printed for label in LABELS) and "\x1b" not in printed
    for name in ("index.html", "index.md"):
        assert not re.search("<script|<b>", text_of(folder / name)) and "&lt;script" in text_of(folder / name)
    drawn = re.sub(
        "[\u2066-\u2069\\s]", "", "".join(ElementTree.parse(folder / "charts/card-worth.svg").getroot().itertext())
    )
    assert all(label.replace(" ", "") in drawn for label in LABELS)
    assert "'=1+1" in set(pd.read_csv(folder / "cards.csv").label)
    assert not pd.read_csv(folder / "findings.csv").text.str.startswith("=").any()


def test_a_written_game_file_keeps_its_pace_and_is_not_replaced_while_played_from(cli):
    game = write('extends = "chickado"\npace.playtest_minutes = 10')
    first = cli.json(f"run {game} --set hand_size=15 --games 500 --out out")
    assert cli.json("run out/game.toml --games 500")["mean_minutes"] == first["mean_minutes"]
    before = Path("out/game.toml").read_bytes()
    cli("run out/game.toml --set hand_size=4 --games 10 --out out")
    assert Path("out/game.toml").read_bytes() == before and Path("out/game-2.toml").exists()


def test_json_writes_no_files(cli):
    cli.json("compare chickado --games 100 --vs hand_size=5")
    assert not list(Path().iterdir())


def test_a_stored_run_holds_every_game_and_all_that_repeats_it(cli):
    write('extends = "crazy-eights"\ndeck.eight = 2', "mine.toml")
    write('[bots.kid]\nlike = "child"\nslips = 0.5', "family.toml")
    options = "--players 2 --variant free_draw --set hand_size=4 --seed 3 --bots kid,casual --bots-file family.toml"
    summary = cli.json(f"run mine.toml --games 7000 {options} --out out")
    recipe = json.loads(parquet.read_metadata("out/games.parquet").metadata[b"fairdeck"])
    Path("mine.toml").unlink()
    again = fairdeck.simulate(
        write(recipe["game_file"]), *(recipe[key] for key in ("players", "games", "seed", "bots"))
    )
    assert again.summary()["digest"] == summary["digest"]
    pd.testing.assert_frame_equal(pd.read_parquet("out/games.parquet").set_index("game"), again.games)


def test_charts_draw_on_the_axes_that_they_are_given():
    first, second, third, fourth = Figure().subplots(4)
    charts.intervals(first, ["a", "b"], {"": [(2, 1, 3), None]})
    charts.lines(second, [5, 4], {"": [(2, 1, 3), (7, 6, 8)]}, scale=10)
    charts.lengths(third, [0, 1, 3], {}, 6)
    charts.heat_map(fourth, [1], [1, 2], [[(2, 1, 3)], [None]])
    assert first.collections[0].get_segments()[0].tolist() == [[1, 0], [3, 0]]
    assert second.lines[0].get_xydata().tolist() == [[4, 70], [5, 20]]
    assert third.patches[0].get_data().values.tolist() == [0, 25, 75]
    assert [text.get_text() for text in fourth.texts] == ["2.0\n±1.0"]


def test_charts_show_an_end_that_the_games_do_not_give():
    first, second, third = Figure().subplots(3)
    estimates = [(2, 1, 3), OrMore(7, 6, 8)]
    charts.intervals(first, ["a", "b"], {"": estimates})
    charts.lines(second, [5, 4], {"": estimates})
    charts.heat_map(third, [1, 2], [1], [estimates])
    assert first.collections[-1].get_offsets().tolist() == [[8, 1]]
    assert second.collections[-1].get_offsets().tolist() == [[4, 8]]
    assert [text.get_text() for text in third.texts] == ["2.0\n±1.0", "7.0\nor more"]
