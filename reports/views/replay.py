"""One game: as a page to skim, and as lines to follow with real cards."""

import itertools
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.replay import Replay
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import bots_of_kind
from fairdeck.reports.render.page import Block, Bullets, Cell, Chart, Charts, Command, Fold, Heading, Page, Table, Text
from fairdeck.reports.rules import story
from fairdeck.reports.rules.turns import MOST_OF_A_KIND, Turn, leads_taken, turning_points, turns_of
from fairdeck.reports.views import View, charting, parts
from fairdeck.reports.views import rules as rules_view
from fairdeck.reports.views.rows import frame
from fairdeck.sim.messages import Listed, Message, sentences
from fairdeck.sim.play.course import Course
from fairdeck.sim.rules.checked import Rules

if TYPE_CHECKING:
    import pandas as pd

_ROWS_IN_A_FOLD = 50
_FIRST_FOLDS, _MOST_FOLDS = 3, 40
_LAST_ROWS = 12
_Row = Sequence[Turn]  # one turn, or several in which nothing happens


def _rules(result: Result[Replay]) -> Rules:
    return result.request.game.rules(result.request.players)


def _rows(turns: Sequence[Turn]) -> Iterator[_Row]:
    for is_idle, group in itertools.groupby(turns, lambda turn: turn.is_idle):
        stretch = list(group)
        a_round = len(stretch[0].to_shed)
        if is_idle and len(stretch) > 2 * a_round:  # the first round shows where everyone is stuck
            yield from ([turn] for turn in stretch[:a_round])
            yield stretch[a_round:]
        else:
            yield from ([turn] for turn in stretch)


def _whose(turn: Turn) -> str:
    return say("replay-whose", turn=str(turn.number), seat=turn.seat).replace(" ", "\N{NO-BREAK SPACE}")


def _cells(row: _Row) -> list[Cell]:
    """Three columns, so that it stays a table on a phone."""
    turn = row[0]
    top = Message("replay-on", top=turn.start.top)
    if len(row) > 1:
        return [words(f"{turn.number}–{row[-1].number}"), words(sentences(top, Message("replay-idle"))), ""]
    told = sentences(top, turn.start.duty, *(one.text for one in turn.happenings))
    return [_whose(turn), words(told), str(turn.to_shed[turn.seat - 1])]


def _table(rows: Sequence[_Row]) -> list[Block]:
    headers = [say("replay-turn-column"), say("replay-play-column"), say("replay-left-column")]
    hands: list[list[Cell]] = [[_whose(row[0]), words(row[0].start.hand)] for row in rows]
    return [
        Table(headers, list(map(_cells, rows))),
        Fold(say("replay-hands"), [Table([headers[0], say("replay-hand-column")], hands)], printed=True),
    ]


def _span(rows: Sequence[_Row]) -> str:
    return say("replay-turns", first=str(rows[0][0].number), last=str(rows[-1][-1].number))


def _turn_by_turn(turns: Sequence[Turn]) -> list[Block]:
    """A short game is open. Of a long one, only the end is."""
    rows = list(_rows(turns))
    if len(rows) <= _ROWS_IN_A_FOLD:
        return _table(rows) if rows else []
    earlier, last = rows[:-_LAST_ROWS], rows[-_LAST_ROWS:]
    stretches = [earlier[at : at + _ROWS_IN_A_FOLD] for at in range(0, len(earlier), _ROWS_IN_A_FOLD)]
    blocks: list[Block] = [Fold(_span(stretch), _table(stretch), printed=True) for stretch in stretches[:_MOST_FOLDS]]
    if left_out := list(itertools.chain(*stretches[_MOST_FOLDS:])):
        blocks.append(Text(say("replay-left-out", turns=_span(left_out), file="results.csv"), "note"))
    if len(blocks) > 2 * _FIRST_FOLDS:  # too much for paper, too
        blocks[_FIRST_FOLDS:] = [Fold(_span(earlier[_FIRST_FOLDS * _ROWS_IN_A_FOLD :]), blocks[_FIRST_FOLDS:])]
    return [*blocks, Text(_span(last)), *_table(last)]


def _chart(replay: Replay, turns: Sequence[Turn]) -> Chart:
    points = [turns[0].start.to_shed, *(turn.to_shed for turn in turns)]
    to_shed = [list(cards) for cards in zip(*points, strict=True)]
    course = Course(replay.index, list(range(len(points))), to_shed, None, replay.ending.finished)
    return charting.course_chart("course", say("replay-chart"), course)


def _turning_points(turns: Sequence[Turn], finished: bool) -> list[Block]:
    points = itertools.groupby(turning_points(turns, finished), lambda point: point[0])
    items = [
        say("replay-point", turn=str(number), text=Listed((text for _, text in own), "space")) for number, own in points
    ]
    leads = len(list(leads_taken(turns)))
    note = [Text(say("replay-many-leads", count=leads, shown=MOST_OF_A_KIND), "note")] if leads > MOST_OF_A_KIND else []
    return [Heading(say("replay-turning-points")), Bullets(items), *note] if items else []


def page(result: Result[Replay]) -> Page:
    request, replay, rules = result.request, result.facts, _rules(result)
    happenings = list(story.happenings(rules, replay.moves))
    turns = turns_of(happenings, replay.ending.to_shed)
    deal = [say("replay-redeals", count=replay.ending.redeals)] if replay.ending.redeals else []
    deal += [words(one.text) for one in happenings if not one.turn]
    return Page(
        say("replay-title", game=request.game.names),
        parts.subtitle(request, [rules.players], bots_of_kind(request.bot_names)),
        [Text(words(story.ending_words(replay.ending)), "lead")],
        [
            *([Charts([_chart(replay, turns)])] if turns else []),
            *([Text(say("replay-with-refills"), "note")] if rules.refills else []),
            *_turning_points(turns, replay.ending.finished),
            Heading(say("replay-turn-by-turn")),
            Fold(say("replay-deal"), [Bullets(deal)], printed=True),
            *_turn_by_turn(turns),
            Heading(say("page-what-was-played")),
            Text(say("replay-one-game"), "note"),
            Fold(say("replay-repeat"), [Command(result.making.command)], printed=True),
            Fold(say("page-rules"), rules_view.rules_in_words(rules, Text), printed=True),
        ],
    )


def summary(result: Result[Replay]) -> dict[str, Any]:
    rules, replay = _rules(result), result.facts
    return {"players": rules.players, "index": replay.index} | story.story(rules, replay.moves, replay.ending)


def lines(result: Result[Replay]) -> Iterator[str]:
    request, index = result.request, str(result.facts.index)
    bots = bots_of_kind(request.bot_names)
    yield say("replay-heading", game=request.game.names, index=index, seed=str(request.seed), bots=bots)
    yield from story.story_lines(summary(result))


def _events(result: Result[Replay]) -> "pd.DataFrame":
    return frame(event | {"cards": ", ".join(event["cards"])} for event in summary(result)["events"])


VIEW = View(page, summary, {"results": _events}, ["course"], lines=lines)
