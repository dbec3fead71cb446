"""What the verdict rests on: readings of the rulebook, guesses, the pace and the bots."""

from collections.abc import Iterator

from fairdeck.analysis.criteria.readings import Flip, Reading
from fairdeck.analysis.metrics.definitions import criterion, is_signed, unit_of
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.report import ReportFacts
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import bots_of_kind, joined, label, listed, player_counts, with_interval
from fairdeck.reports.render.page import Block, Bullets, Command, Fold, Heading, Text
from fairdeck.reports.views import effects, findings, parts, playtest_words
from fairdeck.reports.views import rules as rules_view
from fairdeck.sim.loaded import assumptions as notes

_MOST_FLIPS = 6  # told for one reading


def in_a_sentence(result: Result[ReportFacts]) -> str:
    flipping = sum(bool(reading.flips) for reading in result.facts.readings)
    guesses = sum(one.guess for one in notes.assumptions(result.request.game))
    real = max((pace.games for pace in result.making.paces), default=0)
    doubts = [
        say("doubt-timed-pace", real=say("page-real-games", count=real)) if real else "",
        say("doubt-count-guesses", count=guesses) if guesses else "",
        say("doubt-guessed-pace") if any(pace.source == "guess" for pace in result.making.paces) else "",
        say("doubt-count-readings", count=flipping) if flipping else "",
    ]
    differing = result.facts.disagreements
    return joined(
        say("doubt-lead", doubts=listed(doubts)) if any(doubts) else "",
        say("doubt-people-differ", topics=playtest_words.topics(differing)) if differing else "",
    )


def _move(flip: Flip) -> str:
    if not (shift := flip.shift):
        return ""
    unit, players = unit_of(shift.metric), player_counts([shift.players])
    before, after = (with_interval(one, unit, change=is_signed(shift.metric)) for one in (shift.before, shift.after))
    figures = {"before": before, "after": after, "move": with_interval(flip.move, unit, change=True)}
    told = say("doubt-move", metric=label(shift.metric), players=players, known=bool(flip.move), **figures)
    return joined(told if shift.before and shift.after else "", say("doubt-slips") if flip.has_slips else "")


def _fault(flip: Flip) -> str:
    if not (shift := flip.shift):
        return words(flip.headline)
    if shift.subject and not shift.after:
        return say("doubt-card-gone", card=shift.card)
    return findings.fault_words(shift.topic, shift.card, flip.players, "over" if flip.brings else "within")


def _reading(reading: Reading) -> Iterator[str]:
    first, *others = reading.flips[:_MOST_FLIPS]
    yield say("doubt-reading", name=effects.effect_name(reading), about=reading.about)
    yield from [say("doubt-then", fault=_fault(first)), _move(first), *dict.fromkeys(map(_fault, others))]
    if more := len(reading.flips[_MOST_FLIPS:]):
        yield say("doubt-more-flips", count=more)


def _readings(result: Result[ReportFacts]) -> list[Block]:
    readings = result.facts.readings
    flipping = [joined(*_reading(reading)) for reading in readings if reading.flips]
    quiet = [reading for reading in readings if reading.games and not reading.flips]
    told = [say("doubt-quiet", count=len(quiet), games=quiet[0].games)] if quiet else []
    told += [
        say("doubt-unplayed", name=effects.effect_name(one), reason=one.about) for one in readings if not one.games
    ]
    blocks: list[Block] = [Text(say("doubt-readings")), Bullets(flipping)] if flipping else []
    return [*blocks, Text(joined(*told))] if told else blocks


def _pace(result: Result[ReportFacts]) -> Iterator[str]:
    """Each verdict that a quicker pace would clear, and the first that a slower one would bring."""
    yield parts.pace_note(result)
    tippings = result.facts.tippings
    for one in tippings[: sum(one.is_over for one in tippings) + 1]:
        seconds, metric = with_interval(one.seconds, "seconds"), label(criterion(one.topic).metric)
        players = player_counts([one.players])
        yield say("doubt-tipping", quicker=one.is_over, seconds=seconds, metric=metric, players=players)


def rests_on(result: Result[ReportFacts]) -> list[Block]:
    request, (main, *others) = result.request, map(bots_of_kind, result.facts.played)
    assumed = [*notes.assumptions(request.game), *notes.house_rules(request.game)]
    guesses, rest = (
        [rules_view.assumption_words(request.game, one) for one in assumed if one.guess is guess]
        for guess in (True, False)
    )
    standing = [*guesses, joined(*_pace(result)), say("doubt-bots", main=main, others=listed(others))]
    blocks = [Heading(say("doubt-title"), "rests-on"), Bullets(standing), *_readings(result)]
    detail: list[Block] = [Bullets(rest)]
    if result.facts.readings:
        audit = request.command("audit", players=request.main_players, games=None, precision=None)
        detail += [Text(say("doubt-audit"), "note"), Command(audit)]
    return [*blocks, Fold(say("doubt-others", count=len(rest)), detail, printed=True)] if rest else blocks
