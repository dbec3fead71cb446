"""From estimates to verdicts: how the risk is shared, what matters, and what a match says of skill."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

import fairdeck
from fairdeck.analysis.criteria.judging import verdicts
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.metrics.mattering import CANNOT_TELL, TOO_SMALL, Contrast, tolerance
from fairdeck.analysis.playing.matches import Match, Pairing
from fairdeck.analysis.playing.played import record
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.play.tally import BLOCKS
from support.games import RACE, write


def played(games=2000, **settings):
    return fairdeck.simulate("chickado", games=games, detail=True, settings=settings).sample


def widening(shares):
    return pytest.approx(stats.t.isf(0.025 / shares, BLOCKS - 1) / stats.t.isf(0.025, BLOCKS - 1))


def test_the_cards_share_the_risk_of_a_verdict():
    sample = played()
    judged = sample.to_judge(criterion("overpowered card"), "fox")
    assert judged.margin / sample.card("fox", "worth").margin == widening(4)


def test_each_look_at_the_games_shares_the_risk():
    once = played()
    thrice = replace(once, looks=3)
    assert thrice.estimate("stuck_rate").margin / once.estimate("stuck_rate").margin == widening(3)
    assert thrice.card("fox", "worth").margin / once.card("fox", "worth").margin == widening(3)


def test_a_rate_may_move_by_points_a_gap_by_twice_that_and_a_length_by_a_share():
    base = fairdeck.simulate(write(f"{RACE}thresholds = {{ rate_change = 0.03, change = 0.1 }}"), games=10).sample
    found = [tolerance(base, metric) for metric in ("unfinished_rate", "seat_gap", "mean_turns")]
    assert found == pytest.approx([0.03, 0.06, 0.5])


@pytest.mark.parametrize(("max_turns", "verdict"), [(95, CANNOT_TELL), (150, TOO_SMALL)])
def test_a_small_move_is_not_too_small_to_matter_if_games_cut_short_may_hide_more(max_turns, verdict):
    base, cut = played(), played(max_turns=max_turns)
    for contrast in (Contrast(base, cut, 0.05), Contrast(cut, base, 0.05)):
        assert max(map(abs, contrast.move("mean_minutes"))) < tolerance(base, "mean_minutes")
        assert contrast.verdicts["mean_minutes"] == verdict


def test_the_excess_is_above_zero_on_the_wrong_side_of_either_kind_of_limit():
    """The race takes half a minute, and five of the six cards dealt are laid."""
    game = write(f"{RACE}thresholds = {{ mean_minutes = 0.2, p95_minutes = 2, card_laid_rate = 1, card_burden = 0.5 }}")
    sample, figures = fairdeck.simulate(game, games=1000, detail=True).sample, Figures()
    rows = verdicts(figures, {record(figures, sample, cards=True).place: sample}).set_index("topic")
    rows = rows.loc[["mean_minutes", "p95_minutes", "dead card", "burden card"]]
    assert rows.excess.tolist() == pytest.approx([1.5, -0.75, 1 / 6, -1], abs=1e-3)
    assert rows.verdict.tolist() == ["over", "within", "over", "within"]


def match(wins, players=4, undecided=0):
    """Each block has 40 games with a winner."""
    pairing = Pairing(fairdeck.load("chickado").rules(players), LADDER["casual"], LADDER["random"], 0)
    return Match(pairing, np.resize(wins, BLOCKS), np.full(BLOCKS, 40), 40 * BLOCKS + undecided, 0)


@pytest.mark.parametrize(
    ("players", "wins", "skill"), [(4, 10, 0), (4, 25, 0.5), (4, 40, 1), (2, 25, 0.25), (3, 0, -0.5)]
)
def test_skill_runs_from_an_even_share_to_every_game(players, wins, skill):
    assert match(wins, players).skill.value == pytest.approx(skill)


def test_skill_is_not_given_if_over_a_tenth_of_the_games_have_no_winner():
    assert match(25, undecided=880).skill and match(25, undecided=900).skill is None


def test_the_luck_that_two_matches_share_is_not_in_their_difference():
    base = match([10, 20])
    alike, apart = match([12, 22]).minus(base), match([12, 12, 22, 22]).minus(base)
    assert alike.value == apart.value == pytest.approx(2 / 40)
    assert apart.margin == pytest.approx(2**0.5 * base.win_rate().margin) and alike.margin < apart.margin / 10
