"""The report and `compare` warn of an edition that has lost its bite."""

from pathlib import Path

import pandas as pd
import pytest

import fairdeck
from fairdeck.analysis import planning
from fairdeck.analysis.criteria.lost_bite import play_originals
from fairdeck.analysis.playing.lab import Lab
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.runner import Runner
from support.games import write

pytestmark = pytest.mark.usefixtures("no_training")
TOOTHLESS = 'extends = "uno"\nrules = { draw_two = 0, draw_four = 0 }\n'


def lost_bite(cli, line):
    return next(
        (one for one in cli.json(f"report --no-remedies {line} --games 300")["findings"] if one["id"] == "lost_bite"),
        None,
    )


def test_the_report_names_the_original_and_what_fell(cli):
    found = lost_bite(cli, f"{write(TOOTHLESS + 'with_players.3.rules.draw_two = 3')} --players 2..4 --out out")
    assert (found["severity"], found["players"], found["limit"]) == ("warning", [2, 4], 0.6)
    assert (found["metric"], found["estimate"]["value"]) == ("bite_kept", 0)
    assert found["command"].startswith("fairdeck report game.toml")
    for said in ("uno.toml, which this game extends", "in 100 turns: from 2", "to 0 cards", "thresholds.bite_kept"):
        assert said in found["text"]
    assert "Turns that attack" not in found["text"]  # the cards still skip
    rows = pd.read_parquet("out/estimates.parquet")
    assert (
        set(rows[rows.change == "original=uno"].players) == set(rows[rows.metric == "bite_kept"].players) == {2, 3, 4}
    )
    cli("render out --lang he")
    assert "איבד את העוקץ" in Path("out/index.md").read_text(encoding="utf-8")


def test_a_sound_edition_is_fine(cli):
    found = lost_bite(cli, "uno --players 3 --set hand_size=5")
    assert found["severity"] == "fine" and "without your changes" in found["text"] and "switch" not in found["text"]


@pytest.mark.parametrize(
    ("text", "options", "played", "counts"),
    [
        (TOOTHLESS, {}, 40, [2, 3]),
        ('extends = "uno"\npace.seconds_per_turn = 9', {}, 0, [2, 3]),
        ('extends = "uno"\nwith_players.3.hand_size = 5', {}, 20, [2, 3]),
        (TOOTHLESS + "thresholds.bite_kept = 0", {}, 0, []),
        ('extends = "super-donkey"\nhand_size = 5', {"players": 1}, 0, []),
        (TOOTHLESS + 'cards.joker.match = "always"\ndeck.joker = 2', {"bots": "casual:never=joker"}, 0, []),
    ],
)
def test_the_original_is_played_only_where_it_is_needed(text, options, played, counts):
    request = planning.plan("report", fairdeck.load(write(text)), {"players": "2,3"} | options).request
    with Runner() as runner:
        lab = Lab(request, runner)
        own = lab.play([Job(request.setup(count), range(5), detailed=True) for count in request.counts], None)
        originals = play_originals(lab, {one.players: one for one in own}, 20)
        assert (runner.games_played - 5 * len(own), list(originals)) == (played, counts)


def test_clearing_a_fault_by_pulling_the_teeth_is_a_trade_and_ranks_below_a_real_cure(cli):
    write('extends = "uno"\nrules.draw_two = 12\nthresholds.card_worth = 1', "base.toml")
    line = f"compare base.toml --vs {write(TOOTHLESS)} --vs rules.draw_two=2 --games 2000"
    found = cli.json(line)
    toothless, cured = found["changes"]
    assert (toothless["outcome"], cured["outcome"]) == ("a trade", "better")
    (loss,) = toothless["losses"]
    assert (loss["id"], loss["kind"], loss["before"]["value"], loss["after"]["value"]) == ("lost_bite", "brought", 1, 0)
    assert {one["change"]: one["rank"] for one in found["ranking"]} == {"rules.draw_two=2": 1, "game.toml": 2, "": 2}
    assert "game.toml has lost its bite with 4 players" in " ".join(cli(line).split())
    assert cli.json(f"{line} --set thresholds.bite_kept=0")["changes"][0]["outcome"] == "better"


def test_another_player_count_is_no_loss_of_bite(cli):
    write('extends = "uno"\nwith_players.3.rules = { draw_two = 0, draw_four = 0 }')
    (change,) = cli.json("compare game.toml --vs players=3 --games 500")["changes"]
    assert "lost_bite" not in [one["id"] for one in change["losses"] + change["unsettled"]]
