"""Random bots reproduce figures that other programs measured."""

import pytest

import fairdeck
from support.games import agrees, reference

REFERENCE = reference()


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: "-".join(filter(None, map(str, row))))
def test_shipped_games(row, cli):
    game, players, variant, changes = row
    options = [f"--variant={name}" for name in variant.split()] + [f"--set={change}" for change in changes.split()]
    games = 500_000 if game in ("chickado", "lama") else 60_000 if game == "uno" or variant == "series" else 150_000
    summary = cli.json(f"run {game} --bots random --players {players} --games {games}", *options)
    for figure, (value, error) in REFERENCE[row].items():
        assert agrees(summary[figure], value, error), figure


@pytest.mark.parametrize(
    ("variants", "wins", "win_error", "cards_laid"),
    [
        ([], [51.59, 48.41], 0.10, (23.858, 0.022)),
        (["free_draw"], [25.40, 24.87, 24.98, 24.75], 0.11, (81.63, 0.15)),
    ],
)
def test_crazy_eights_against_openspiel(variants, wins, win_error, cards_laid):
    game = fairdeck.load("crazy-eights", variants, {"max_turns": 1_000_000})
    summary = fairdeck.simulate(game, len(wins), 300_000, bots="random").summary()
    assert all(agrees(rate, win / 100, win_error / 100) for rate, win in zip(summary["win_rate"], wins, strict=True))
    assert agrees(summary["mean_cards_laid"], *cards_laid)
