"""How strong the bots are at a small table, over all seats, and how much like deals narrow a comparison."""

import itertools
import math

from measuring import summary

from fairdeck.analysis.loading import load
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Pairing, play_matches
from fairdeck.analysis.playing.request import Request
from fairdeck.reports.number_words import with_interval
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.rules.sources import shipped

PAIRS = [(upper, lower) for lower, upper in itertools.pairwise(LADDER)]
PAIRS += [("casual", "random"), ("skilled", "random"), ("expert", "casual")]


def ladder(name: str, runner: Runner, *variants: str) -> None:
    game = load(name, variants)
    players = max(game.file.players.min, 2)
    request, rules = Request.of(game, Options(players=players)), game.rules(players)
    share = 20 if {"match", "series"} & {*variants} else 1  # such a game is as long as twenty
    pairings = [Pairing(rules, LADDER[a], LADDER[b], (6_000 if a == "expert" else 200_000) // share) for a, b in PAIRS]
    for (bot, against), match in zip(PAIRS, play_matches(Lab(request, runner), pairings, "Playing"), strict=True):
        print(
            f"{' '.join([name, *variants])}: {bot} wins {with_interval(match.win_rate(), 'share')} against {against}",
            flush=True,
        )


def pairing(game: str, change: str) -> None:
    (compared,) = summary(f"compare {game} --vs {change}")["changes"]
    apart = [summary(line)["mean_turns"] for line in (f"run {game}", f"run {game} --set {change}")]
    paired = compared["difference"]["mean_turns"]
    share = (paired["high"] - paired["low"]) / math.hypot(*(one["high"] - one["low"] for one in apart))
    print(f"{game} {change}: the interval for mean_turns is {share:.2f} of its width on unrelated deals")


if __name__ == "__main__":
    with Runner() as shared:
        for shipped_game in shipped():
            ladder(shipped_game, shared)
        for house_rule in ("match", "challenge", "jump_in"):
            ladder("uno", shared, house_rule)
        ladder("president", shared, "series")
    pairing("super-donkey", "rules.call_penalty=3")
    pairing("super-donkey", "rules.donkey_draw=2")
    pairing("super-donkey", "deck.flip=7")
    pairing("chickado", "rules.refills=[5,4]")
    pairing("chickado", "hand_size=6")
