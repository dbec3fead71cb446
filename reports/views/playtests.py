"""The page that holds real games against simulated ones."""

import math
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.best_bots import RULED_OUT
from fairdeck.analysis.metrics.estimates import RISK, as_columns, as_json
from fairdeck.analysis.playing.playtests.checking import Check
from fairdeck.analysis.playing.playtests.placing import MOST_GAMES, LengthBars, Placed
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.playtests import WHOLE_LOG, PlaytestFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import amount, bot_name, bots_of_kind, joined, label, listed, player_counts
from fairdeck.reports.render.page import Block, Cell, Chart, Charts, Command, Findings, Fold, Heading, Page, Table, Text
from fairdeck.reports.views import View, charting, parts
from fairdeck.reports.views import playtest_words as said
from fairdeck.reports.views.rows import frame

if TYPE_CHECKING:
    import pandas as pd

Playtests = Result[PlaytestFacts]
_MOST_CHARTS, _MOST_IN_BRIEF = 12, 30
_METRICS = {"minutes": "mean_minutes", "table": "mean_minutes", "turns": "mean_turns", "children": "child_wins"}


def _heading(column: str) -> str:
    return say("playtests-column", column=column)


def _seated(bots: str) -> str:
    return listed(map(bot_name, bots.split(",")), "comma")


def _chart(number: int, spread: LengthBars) -> Chart:
    players, real = player_counts([spread.players]), [*spread.finished, *spread.stopped]
    title = say("playtests-chart", edition=spread.edition, players=players, turns=spread.in_turns)
    lengths = listed((said.plainly(one, "turns" if spread.in_turns else "minutes") for one in real[:30]), "comma")
    dots = {say("playtests-dots-finished"): spread.finished, say("playtests-dots-stopped"): spread.stopped}
    axis = say("chart-turns" if spread.in_turns else "chart-minutes")
    description = say("playtests-chart-spoken", lengths=lengths)
    return charting.chart(f"games-{number}", title, description, "among", spread.edges, spread.shares, dots, axis)


def charts(facts: PlaytestFacts) -> list[Block]:
    drawn = [_chart(number, one) for number, one in enumerate(facts.spreads[:_MOST_CHARTS], 1)]
    note = joined(say("playtests-charts-note"), say("playtests-more-tables") * (len(facts.spreads) > _MOST_CHARTS))
    return [Charts(drawn), Text(note, "note")]


def _row(game: Placed) -> dict[str, str]:
    logged, shorter = game.logged, amount(math.floor(100 * game.shorter) / 100, "share")
    return {
        "row": str(logged.row + 1),
        "date": logged.date,
        "edition": game.edition,
        "players": str(logged.players),
        "bots": _seated(game.bots),
        "minutes": said.took(logged),
        "usual": said.usual_range(*game.minutes, "minutes"),
        "turns": str(logged.turns or ""),
        "shorter": shorter if logged.finished else say("playtests-at-least", share=shorter),
        "winner": str(logged.winner or ""),
        "notes": logged.notes,
    }


def games_table(facts: PlaytestFacts) -> Table:
    rows = list(map(_row, facts.games))
    columns = [name for name in rows[0] if any(row[name] for row in rows)]
    columns = [name for name in columns if name != "edition" or any(one.logged.edition for one in facts.games)]
    caption = say("playtests-games-caption", most=amount(MOST_GAMES, "share"))
    return Table(list(map(_heading, columns)), [[row[name] for name in columns] for row in rows], caption)


def _tables(result: Playtests) -> Table:
    metrics = ("mean_minutes", "mean_turns")
    rows: list[list[Cell]] = [
        [
            place.change or result.facts.edition,
            str(place.players),
            _seated(place.bots),
            *(parts.cell(result.figures, place, metric) for metric in metrics),
        ]
        for place in result.facts.tables
    ]
    return Table([*map(_heading, ("edition", "players", "bots")), *map(label, metrics)], rows)


def _against(check: Check) -> list[Cell]:
    of, (expected, low, high) = said.unit(check), check.simulated
    return [said.plainly(check.observed, of), (said.plainly(expected, of), said.usual_range(low, high, of))]


def _checks(facts: PlaytestFacts) -> Table:
    rows: list[list[Cell]] = [
        [said.topic(one), str(one.games), *_against(one), say("playtests-verdict", verdict=one.verdict)]
        for one in facts.checks
    ]
    headers = [_heading(name) for name in ("question", "games", "people", "simulated", "verdict")]
    return Table(headers, rows, say("playtests-checks-caption", risk=amount(RISK, "share")))


def fits(facts: PlaytestFacts) -> list[Block]:
    rows: list[list[Cell]] = [
        [said.kind(one), *_against(one.turns), say("playtests-fit", best=not place, out=one.is_ruled_out)]
        for place, one in enumerate(facts.fits)
    ]
    headers = [_heading(name) for name in ("bots", "real_turns", "simulated", "verdict")]
    table = Table(headers, rows, say("playtests-fits-caption", times=RULED_OUT))
    return [Heading(say("playtests-fits")), Text(said.best_fit(facts.fits)), *([table] if rows else [])]


def findings(facts: PlaytestFacts) -> list[Block]:
    checks = said.worth_telling(facts.checks)
    unasked = [name for name in ("turns", "seat", "children") if all(one.question != name for one in facts.checks)]
    missing = listed((say("playtests-missing", question=name) for name in unasked), "semicolon")
    return [
        Heading(say("playtests-checks")),
        Findings(list(map(said.told, checks))),
        *([Text(say("playtests-unasked", missing=missing), "note")] if unasked else []),
    ]


def pace(facts: PlaytestFacts) -> list[Block]:
    return [Heading(say("playtests-pace-heading")), Text(joined(*said.pace(facts)))]


def details(result: Playtests) -> list[Block]:
    return [
        Fold(say("playtests-every-check"), [_checks(result.facts)], printed=True),
        Fold(say("playtests-tables"), [_tables(result)], printed=True),
    ]


def _assumed(result: Playtests) -> str:
    request, facts = result.request, result.facts
    rule = request.game.file_for(request.main_players).pace
    by_age = say(
        "playtests-age-rule", age=rule.child_until, child=bot_name(rule.child_bot), older=bot_name(rule.older_bot)
    )
    return joined(
        say("playtests-bots-given", bots=bots_of_kind(request.bot_names)) if request.bots else by_age,
        say("playtests-default-edition", edition=facts.edition) * bool(facts.edition),
    )


def _next_step(result: Playtests) -> list[Block]:
    """Other commands take a row with no edition to be of the file as it stands."""
    if result.facts.is_changed and result.facts.edition:
        return [Text(say("playtests-name-the-edition"))]
    left_out = dict.fromkeys(("players", "games", "precision", "bots", "seed"))
    return [Text(say("playtests-use-it")), Command(result.request.command("report", **left_out))]


def page(result: Playtests) -> Page:
    facts = result.facts
    counts = sorted({one.logged.players for one in facts.games})
    games = say("playtests-subtitle", real=said.real_games(len(facts.games)), each=facts.simulated)
    brief = [
        Text(said.verdict(facts.checks), "lead"),
        *pace(facts),
        *_next_step(result),
        *findings(facts),
        *fits(facts),
    ]
    brief += [Heading(say("playtests-games")), Text(_assumed(result), "note"), *charts(facts)]
    table, rest = games_table(facts), [*details(result), *parts.what_was_played(result)]
    brief, rest = ([*brief, table], rest) if len(facts.games) <= _MOST_IN_BRIEF else (brief, [table, *rest])
    return Page(
        say("playtests-title", game=parts.game_name(result)), parts.subtitle(result.request, counts, games), brief, rest
    )


def _metric(check: Check) -> str:
    if check.question == "spread":
        return "turns_spread" if check.counted else "minutes_spread"
    return _METRICS.get(check.question, f"win_rate_{check.seat}")


def _check(check: Check) -> dict[str, Any]:
    """All but `simulated`."""
    told, is_open = said.told(check), check.verdict == "too_few"
    return {
        "metric": _metric(check),
        "edition": check.edition or None,
        "players": check.players or None,
        "games": check.games,
        "observed": check.observed,
        "agrees": check.verdict != "differs",
        "verdict": check.verdict,
        "more_games": min(check.to_agree, check.to_differ or check.to_agree) if is_open else None,
        "text": joined(told.headline, told.text),
    }


def _fits(facts: PlaytestFacts) -> list[dict[str, Any]]:
    return [{"bots": one.bots or "seated", "odds": one.odds, "ruled_out": one.is_ruled_out} for one in facts.fits]


def summary(result: Playtests) -> dict[str, Any]:
    facts, paces = result.facts, result.figures.each(WHOLE_LOG, ["seconds_per_turn", "child_seconds_per_turn"])
    return {
        "games": len(facts.games),
        "verdict": said.verdict(facts.checks),
        **{name: as_json(found) for name, found in paces.items()},
        "checks": [_check(one) | {"simulated": as_json(one.simulated)} for one in facts.checks],
        "best_bots": _fits(facts),
    }


def _games(result: Playtests) -> "pd.DataFrame":
    return frame(
        vars(one.logged)
        | {"row": one.logged.row + 1, "ages": one.logged.ages_in_words, "edition": one.edition, "bots": one.bots}
        | {"usual_low": one.minutes[0], "usual_high": one.minutes[1], "share_shorter": one.shorter}
        for one in result.facts.games
    )


VIEW = View(
    page,
    summary,
    {
        "results": lambda result: frame(
            _check(one) | as_columns(one.simulated, "simulated") for one in result.facts.checks
        ),
        "real_games": _games,
        "bots": lambda result: frame(_fits(result.facts)).reindex(columns=["bots", "odds", "ruled_out"]),
    },
    ["games-#"],
)
