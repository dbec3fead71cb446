"""fairdeck beside OpenSpiel and RLCard, one thread each, in alternating rounds. Needs the `benchmark` extra."""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import pyspiel
from measuring import speed
from rlcard.games.uno.game import UnoGame

ROUNDS = 5
PLAYERS = 4


def openspiel_games_per_second(games: int = 20_000) -> float:
    game = pyspiel.load_game(f"crazy_eights(players={PLAYERS},max_draw_cards=1,reshuffle=true,max_turns=1000000)")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    start = time.perf_counter()
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games / (time.perf_counter() - start)


def rlcard_decisions_per_second(games: int = 5_000) -> float:
    """Its fastest path: the round itself, with no environment and no observations."""
    game, choose, decisions = UnoGame(num_players=PLAYERS), random.Random(0).choice, 0
    game.np_random.seed(0)
    start = time.perf_counter()
    for _ in range(games):
        game.init_game()
        while not game.round.is_over:
            game.round.proceed_round(game.players, choose(game.get_legal_actions()))
            decisions += 1
    return decisions / (time.perf_counter() - start)


def side_by_side(title: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    rounds = [(ours(), theirs()) for _ in range(ROUNDS)]
    ratios = sorted(own / other for own, other in rounds)
    own, other = map(statistics.median, zip(*rounds, strict=True))
    print(f"{title}: {own:,.0f} against {other:,.0f}")
    print(f"  {statistics.median(ratios):.1f} times as fast ({ratios[0]:.1f} to {ratios[-1]:.1f})")


if __name__ == "__main__":
    alike = f"--players {PLAYERS} --bots random --workers 1 --games 500k"
    eights = partial(speed, f"crazy-eights --variant free_draw --set max_turns=1000000 {alike}")
    side_by_side("Crazy Eights against OpenSpiel, games a second", eights, openspiel_games_per_second)
    # RLCard counts a step for every lay or draw. A turn has at least one of those, so this undercounts fairdeck's.
    uno = partial(speed, f"uno --variant must_play {alike}", "turns")
    side_by_side("UNO against RLCard, decisions a second", uno, rlcard_decisions_per_second)
