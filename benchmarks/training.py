"""How well `skilled` learns from several seeds: its wins among `casual` bots, and the processor time that it took."""

import time

from fairdeck.analysis.loading import load
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Pairing, play_matches
from fairdeck.analysis.playing.request import Request
from fairdeck.reports.number_words import with_interval
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.play import training
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.rules.sources import shipped

SEEDS = [training._SEED - 1000 * number for number in range(4)]  # the first is the product's own


def learn(name: str, runner: Runner) -> str:
    lab = Lab(Request.of(load(name), Options(players=4)), runner)
    rules, started = lab.request.game.rules(4), time.process_time()
    vars(lab)["lessons"] = training._learn(rules, runner)
    seconds = time.process_time() - started
    (match,) = play_matches(lab, [Pairing(rules, LADDER["skilled"], LADDER["casual"], 40_000)], None)
    return f"{with_interval(match.win_rate(), 'share')} in {seconds:.1f} s"


if __name__ == "__main__":
    with Runner() as shared:
        for game in shipped():
            for training._SEED in SEEDS:
                print(f"{game}: {learn(game, shared)}", flush=True)
