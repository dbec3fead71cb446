"""Every metric and every criterion, defined once. docs/metrics.md says the same in words."""

from dataclasses import replace
from functools import cache

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.counted import CountedGames
from fairdeck.analysis.metrics.metric import (
    MOST,
    CardMetric,
    Criterion,
    Metric,
    Unit,
    among_rivals,
    few_finish,
    few_have_a_winner,
    has_rivals,
    has_rivals_in_match,
    has_waits,
    in_time,
    is_match,
    is_series,
    knocks_out,
    length_quantile,
    mean_length,
    only_where,
    per_100_goes,
    ratio_metric,
    seat_rate,
    share_of,
    share_of_games,
    share_of_goes,
    share_of_many_goes,
    stacks,
    unless_cut_short,
    winners_wait,
    worst_moment,
)
from fairdeck.sim.limits import MAX_PLAYERS
from fairdeck.sim.play.tally import CardCount, Count, Feel

_DEALS = (Count.GAMES, Count.LATER_ROUNDS)
_OF_CALLS: list[tuple[str, Unit, Feel]] = [
    ("mean_fine_cards", "cards", Feel.FINE_CARDS),
    ("mean_calls_made", "times", Feel.CALLS_MADE),
    ("mean_calls_missed", "times", Feel.CALLS_MISSED),
]

METRICS = {
    "seat_gap": Metric(
        "points", lambda sample, risk: estimates.gap(sample.tally["wins"].sum(axis=0), risk), misleads=few_have_a_winner
    ),
    "unfinished_rate": share_of_games(
        lambda tally: (tally.blocks(Count.GAMES) - tally.blocks(Count.FINISHED), tally.blocks(Count.GAMES))
    ),
    "mean_turns": Metric(
        "turns",
        lambda sample, risk: estimates.mean(sample.tally["lengths"], risk),
        lambda tally: (tally.blocks(Count.TURNS), tally.blocks(Count.FINISHED)),
    ),
    "median_turns": length_quantile(0.5, timed=False),
    "p95_turns": length_quantile(0.95, timed=False),
    "mean_wait_turns": winners_wait(Count.TURNS_WAITED),
    "mean_minutes": in_time(mean_length(Count.TIMED)),
    "mean_finished_minutes": in_time(ratio_metric("turns", Count.TIMED_FINISHED, Count.FINISHED)),
    "median_minutes": in_time(length_quantile(0.5, timed=True)),
    "p95_minutes": in_time(length_quantile(0.95, timed=True)),
    "mean_wait_minutes": in_time(winners_wait(Count.TIMED_WAITED)),
    "mean_cards_laid": ratio_metric("cards", Count.CARDS_LAID, Count.FINISHED),
    "redeal_rate": share_of_games(
        lambda tally: (tally.blocks(Count.REDEALS), sum(map(tally.blocks, _DEALS), start=tally.blocks(Count.REDEALS)))
    ),
    "mean_rounds": only_where(is_match, ratio_metric("rounds", Count.ROUNDS, Count.FINISHED)),
    "mean_score_spread": only_where(has_rivals_in_match, ratio_metric("score", Count.SCORE_SPREAD, Count.FINISHED)),
    "tie_rate": only_where(
        lambda rules: rules.counts_points and rules.players > 1, share_of(Count.TIES, Count.FINISHED)
    ),
    "nobody_out_rate": only_where(
        lambda rules: rules.can_end_with_nobody_out,
        ratio_metric("share", Count.ROUNDS_WITH_NOBODY_OUT, Count.ROUNDS_ENDED),
    ),
    "early_lead_rate": only_where(
        has_rivals_in_match, replace(share_of(Count.EARLY_LEADER_WON, Count.LED_EARLY), misleads=few_finish)
    ),
    "wins_again_rate": only_where(has_rivals_in_match, ratio_metric("share", Feel.WON_AGAIN, Feel.LATER_ROUNDS)),
    "last_again_rate": only_where(is_series, ratio_metric("share", Feel.LAST_AGAIN, Feel.LATER_ROUNDS)),
    "mean_round_wait_minutes": only_where(
        is_series, in_time(ratio_metric("turns", Feel.ROUND_WAITS, Feel.ROUNDS_GONE_OUT))
    ),
    "knock_out_rate": only_where(knocks_out, ratio_metric("share", Count.ROUNDS_WITH_KNOCK_OUT, Count.ROUNDS_ENDED)),
    "mean_knock_out_minutes": only_where(
        knocks_out, in_time(ratio_metric("turns", Count.TIMED_TO_KNOCK_OUT, Count.ROUNDS_WITH_KNOCK_OUT))
    ),
    "mean_idle_minutes": only_where(
        knocks_out, in_time(replace(ratio_metric("turns", Count.TIMED_IDLE, Count.KNOCK_OUTS), misleads=few_finish))
    ),
    "no_choice_rate": share_of_goes(Feel.NO_CHOICE),
    "stuck_rate": share_of_goes(Feel.STUCK),
    "p95_longest_drought": worst_moment("turns", "droughts"),
    "mean_gap_seconds": in_time(ratio_metric("turns", Feel.WAIT, Feel.GAMES_WAITED, in_wholes=True), "seconds"),
    "p95_gap_seconds": in_time(worst_moment("turns", "longest_waits"), "seconds"),
    "p95_largest_hand": worst_moment("cards", "largest_hands"),
    "mean_penalty_cards": ratio_metric("cards", Feel.PENALTY_CARDS, Count.FINISHED),
    "attack_rate": among_rivals(share_of_many_goes(Feel.ATTACKS)),
    "attack_cards_per_100": among_rivals(per_100_goes("cards", Feel.ATTACK_CARDS, Feel.GAMES)),
    "mean_lead_changes": ratio_metric("times", Feel.LEAD_CHANGES, Count.WON),
    "lead_changes_per_100": among_rivals(per_100_goes("times", Feel.LEAD_CHANGE_RATE, Count.WON)),
    "comeback_rate": share_of_games(
        lambda tally: (tally.blocks(Feel.COMEBACKS), tally.blocks(Count.WON)), detailed=True
    ),
    "leader_hit_rate": among_rivals(ratio_metric("share", Feel.HITS_ON_LEADER, Feel.HITS)),
    "weakest_hit_rate": among_rivals(ratio_metric("share", Feel.HITS_ON_WEAKEST, Feel.HITS)),
    "mean_largest_penalty": only_where(stacks, ratio_metric("cards", Feel.LARGEST_PENALTY, Count.FINISHED)),
    "mean_stuck_cards": ratio_metric("cards", Feel.STUCK_CARDS, Count.FINISHED),
    "mean_top_up_cards": only_where(
        lambda rules: rules.file.turn.top_up or rules.refills, ratio_metric("cards", Feel.TOP_UP_CARDS, Count.FINISHED)
    ),
    **{
        name: only_where(lambda rules: rules.file.turn.call, ratio_metric(unit, count, Count.FINISHED))
        for name, unit, count in _OF_CALLS
    },
}
SEAT_METRICS = {"win_rate": "wins", "last_rate": "lasts"}  # with the tally's counts for each

CARD_METRICS = {
    "worth": CardMetric(
        "points",
        CardCount.DEALT_TO_WINNER,
        CardCount.DEALT,
        signed=True,
        adjusted=lambda wins, sample: wins.scaled(1, -1 / sample.players),
        misleads=few_have_a_winner,
    ),
    "laid_per_game": CardMetric("times", CardCount.LAID, Count.FINISHED),
    "laid_rate": CardMetric(
        "share",
        CardCount.SHARE_LAID,
        CardCount.GAMES_GAINED,
        in_wholes=True,
        adjusted=lambda laid, sample: unless_cut_short(laid, sample, MOST),
    ),
    "mean_turns_held": CardMetric("turns", CardCount.GOES_HELD, CardCount.GAINED),
    "left_per_game": CardMetric("cards", CardCount.LEFT_OVER, Count.FINISHED),
    "chosen_rate": CardMetric("share", CardCount.SHARE_CHOSEN, CardCount.GAMES_OFFERED, in_wholes=True),
    "mean_progress": CardMetric("share", CardCount.SHARE_PROGRESS, CardCount.GAMES_LAID, in_wholes=True),
    "cost_next": CardMetric("cards", CardCount.COST_NEXT, CardCount.LAID),
    "cost_others": CardMetric("cards", CardCount.COST_OTHERS, CardCount.LAID),
    "cost_self": CardMetric("cards", CardCount.COST_SELF, CardCount.LAID),
    "turns_taken": CardMetric("turns", CardCount.TURNS_TAKEN, CardCount.LAID),
    "lead_rate": CardMetric("share", CardCount.TOOK_LEAD, CardCount.RACE_PLAYS),
    "hits_leader": CardMetric("share", CardCount.HITS_ON_LEADER, CardCount.HITS),
}

# These come from matches between bots, not from one set-up's games.
MATCH_METRICS: dict[str, Unit] = {"skill": "share", "child_wins": "share"}
# This holds an edition's games against those of its original. See criteria/bite.py.
EDITION_METRICS: dict[str, Unit] = {"bite_kept": "share"}


def _happens(sample: CountedGames, count: Count) -> bool:
    return sample.players > 1 and sample.tally.total(count) > 0


# The first of each question is the figure that the scorecard shows while all is well.
CRITERIA = (
    Criterion(
        "seat_gap", "fair", "at most", 0.05, "problem", lambda sample: sample.players > 1 and not sample.has_mixed_bots
    ),
    Criterion(
        *("early_lead_rate", "fair", "at most", 0.8),
        applies=lambda sample: _happens(sample, Count.LED_EARLY) and not sample.has_mixed_bots,
    ),
    Criterion("unfinished_rate", "ends", "at most", 0.01, "problem"),
    Criterion("mean_minutes", "length", "at most", 20),
    Criterion("p95_minutes", "length", "at most", 40),
    Criterion("mean_gap_seconds", "waiting", "at most", 75, applies=has_waits),
    Criterion("mean_wait_minutes", "waiting", "at most", 5, applies=lambda sample: sample.winner_waits),
    Criterion("mean_idle_minutes", "waiting", "at most", 5, applies=lambda sample: _happens(sample, Count.KNOCK_OUTS)),
    Criterion("no_choice_rate", "choices", "at most", 0.75),
    Criterion("stuck_rate", "choices", "at most", 0.4),
    Criterion("p95_longest_drought", "choices", "at most", 10),
    Criterion("p95_largest_hand", "hand", "at most", 18),
    Criterion("worth", "cards", "at most", 0.25, applies=has_rivals, topic="overpowered card", threshold="card_worth"),
    Criterion(
        *("worth", "cards", "at least", 0.08),
        applies=has_rivals,
        topic="burden card",
        threshold="card_burden",
        follows="card_worth",
        mirrored=True,
    ),
    Criterion(
        *("laid_rate", "cards", "at least", 0.05, "problem"),
        topic="dead card",
        threshold="card_laid_rate",
        milder_if_bots_differ=True,
    ),
    Criterion("skill", "skill", "at least", 0.02, applies=has_rivals),
    Criterion("bite_kept", None, "at least", 0.6, applies=has_rivals, topic="lost bite"),
)

# The turn limit is in turns, so wording alone can leave more games unfinished. It does not move this.
OVERRUN = share_of_games(lambda tally: (tally.blocks(Count.OVERRAN), tally.blocks(Count.GAMES)))

# What a designer asks first about any change. Lengths are in minutes, since wording alone can change the turns.
HEADLINES = ("mean_minutes", "p95_minutes", "unfinished_rate", "seat_gap")

OF_MATCHES = ("mean_rounds", "mean_score_spread", "early_lead_rate")
OF_SERIES = ("wins_again_rate", "last_again_rate")
OF_KNOCK_OUTS = ("knock_out_rate", "mean_knock_out_minutes", "mean_idle_minutes")
OF_ROUNDS = (*OF_MATCHES, "nobody_out_rate", "tie_rate", *OF_KNOCK_OUTS)

ATTACKS = ("attack_rate", "attack_cards_per_100")  # how often, and how hard: a game's bite
# What makes a game itself, which an edition should keep. None of them counts a shorter game as less.
CHARACTER: tuple[str, ...] = (
    *ATTACKS,
    "lead_changes_per_100",
    "comeback_rate",
    "no_choice_rate",
)


@cache
def metrics(players: int) -> dict[str, Metric]:
    """Those of one set-up, with one for each seat: win_rate_1 and so on."""
    seats = {
        f"{name}_{seat + 1}": seat_rate(counts, seat)
        for name, counts in SEAT_METRICS.items()
        for seat in range(players)
    }
    quick = {name: metric for name, metric in METRICS.items() if not metric.detailed}
    return quick | seats | METRICS


def place_metric(place: int) -> str:
    """The share of finished games in which a seat, its subject, takes that place. Places count from 1."""
    return f"place_{place}_rate"


def with_subject(name: str) -> tuple[str, str]:
    """win_rate_2 is the metric win_rate of the subject 2, and worth:CARD is the metric worth of that card."""
    if ":" in name:
        return name.partition(":")[::2]
    metric, _, seat = name.rpartition("_")
    return (metric, seat) if metric.endswith(tuple(SEAT_METRICS)) and seat.isdecimal() else (name, "")


def unit_of(name: str) -> Unit:
    name = name.partition(":")[0]
    found = metrics(MAX_PLAYERS).get(name) or CARD_METRICS.get(name)
    return found.unit if found else "share" if name in SEAT_METRICS else (MATCH_METRICS | EDITION_METRICS)[name]


def is_signed(name: str) -> bool:
    found = CARD_METRICS.get(name.partition(":")[0])
    return bool(found and found.signed)


def criterion(topic: str) -> Criterion:
    return next(one for one in CRITERIA if one.topic == topic)
