"""The live figures: how far along they are, the scorecard, the faults with their remedies, and what has changed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fairdeck.analysis.alterations import alterations
from fairdeck.analysis.criteria.findings import SEVERITIES, Finding
from fairdeck.analysis.looks import Look
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.tuning.changes import Change
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import amount, joined, listed
from fairdeck.reports.render import page
from fairdeck.reports.views import findings, parts
from fairdeck.reports.views.balance import remedies, scorecard
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded import assumptions
from fairdeck.sim.messages import Message
from fairdeck.studio.forms.names import Vocabulary
from fairdeck.studio.parts import Blocks, Group, Link, Note, Part
from fairdeck.studio.screens import charts
from fairdeck.studio.visit import Visit
from fairdeck.studio.work.live import LiveFigures

_MOST_CHANGES = 8


def follow(visit: Visit) -> LiveFigures:
    """Sets the figures going after the draft, if they are not already."""
    live = visit.studio.live(visit.draft.name)
    if visit.game and visit.studio.engine.is_ready:
        try:
            return live.follow(visit.game, visit.draft.table, visit.draft.start())
        except InputError as error:
            live.stop()
            return replace(live.shown, problem=error.message)
    live.stop()
    return live.shown


def stage_of(visit: Visit, shown: LiveFigures) -> str:
    if not visit.game or shown.problem:
        return "stuck"
    if not shown.look:
        return "waiting"
    return shown.look.facts.stage.replace("early", "rough") if shown.is_current else "stale"


def _status(visit: Visit, shown: LiveFigures) -> Group:
    stage, look = stage_of(visit, shown), shown.look
    games = parts.games_each([one.games for one in look.facts.counts.values()]) if look else ""
    told = joined(say("live-stage", stage=stage, games=games), shown.problem)
    return Group(
        [Note(told, style="now", id="stage"), Note(say("live-stage", stage="stale", games=""), style="was")],
        style="status",
    )


def _brief(look: Result[Look]) -> Group:
    """Each question with its worst mark."""
    worst = {
        row.question: min((one.mark for one in row.scores.values()), key=SEVERITIES.index)
        for row in look.facts.scorecard
        if row.scores
    }
    return Group(
        [Note(say("score-question", question=question), mark=mark) for question, mark in worst.items()], style="brief"
    )


def _since_start(visit: Visit, look: Result[Look]) -> Group | None:
    draft, start, game = visit.draft, visit.draft.start(), visit.game
    if draft.is_at_start or not game:
        return None
    told = []
    with suppress(InputError):
        names = Vocabulary(game.document())
        for one in alterations(start, game, look.request.main_players) if start else []:
            is_short = max(len(str(one.before)), len(str(one.after))) < 20 and "{" not in f"{one.before}{one.after}"
            is_short &= one.key.rpartition(".")[0] != "cards"  # a whole card, which came or went
            name = names.key_name(one.key)
            told.append(say("live-changed", name=name, before=one.before, after=one.after, short=is_short))
    more = say("live-more-changes", count=len(told) - _MOST_CHANGES) if told[_MOST_CHANGES:] else ""
    button = visit.form.button("start-here", say("live-start-here"), draft.start_here, style="small")
    changes = Note(listed([*told[:_MOST_CHANGES], more], "semicolon") or say("live-same-rules"), say("live-since"))
    return Group(
        [changes, Note(say("live-differences"), style="note") if look.facts.starts else None, button], style="since"
    )


def _offer(visit: Visit, look: Result[Look], name: str, offer: page.Offer, change: Change, is_live: bool) -> Group:
    def apply() -> None:
        draft = visit.draft
        text, variants = draft.editor.text_with(draft.game().changed(change.variants), change.settings)
        draft.change(text, replace(draft.table, variants=variants))
        visit.tell(Message("live-applied"))

    tables = (
        [block for block in offer.detail.blocks if isinstance(block, page.Table | page.Bullets)] if offer.detail else []
    )
    told = [
        Note(offer.text, offer.headline),
        *(Note(one.text, one.headline, one.mark, style="caution") for one in offer.cautions),
        Note(offer.note, style="note") if offer.note else None,
        Group([Blocks(tables)], say("live-figures"), fold="shut") if tables else None,
    ]
    button = visit.form.button(
        f"apply:{name}:{change.name}", say("live-apply"), apply, style="main", disabled=not is_live
    )
    return Group([Group(told), button], style="offer")


def _fault(visit: Visit, look: Result[Look], finding: Finding, told: page.Told, is_live: bool) -> Group:
    facts, place = look.facts, finding.evidence and finding.evidence.place
    own: list[Part | None] = [Note(told.text, told.headline, told.mark)]
    if finding.evidence and place and finding.evidence.metric == "unfinished_rate" and place in facts.stalled:
        url = visit.url("play", watch=1, players=place.players, bots=place.bots, index=facts.stalled[place])
        own.append(Link(say("live-watch-stall"), url))
    if found := (facts.remedies or {}).get(finding.id):
        offers = zip(told.offers, remedies.shown_of(found), strict=True)
        first, *others = [_offer(visit, look, finding.id, *pair, is_live) for pair in offers] or [Group([])]
        rest = Group(others, say("live-other-remedies", count=len(others)), fold="shut") if others else None
        own += [Note(told.advice, style="advice"), first if told.offers else None, rest]
    return Group(own, style="fault", id=f"fault:{finding.id}".replace(" ", "_"))


def _faults(visit: Visit, look: Result[Look], is_live: bool) -> Iterator[Part]:
    facts = look.facts
    faults = [one for one in facts.findings if one.is_fault]
    told = remedies.beneath(look, {one.id: findings.told(look, one) for one in faults})
    yield from (_fault(visit, look, *pair, is_live) for pair in zip(faults, told, strict=True))
    is_open = any(score.mark == "unsure" for row in facts.scorecard for score in row.scores.values())
    if not faults and facts.stage != "rough":
        yield Note(say("live-no-fault", open=is_open))
    elif faults and facts.stage != "done" and is_live:
        yield Note(say("live-remedies-coming"), style="note")


def _pace(look: Result[Look]) -> str:
    """A report's advice on a guessed pace is about the file."""
    pace = next(iter(look.making.paces), None)
    if pace and pace.source == "guess":
        return say("live-pace-guessed", seconds=amount(pace.seconds, "seconds"))
    return parts.pace_note(look)


def _rests_on(look: Result[Look]) -> Group:
    guesses = [words(one.text) for one in assumptions.assumptions(look.request.game) if one.guess]
    return Group(
        [Note(text, style="note") for text in (*guesses, _pace(look), say("live-rests-on"))],
        say("live-basis"),
        level=3,
    )


def _scorecard(look: Result[Look]) -> Blocks:
    card = scorecard.scorecard(look)
    caption = joined(
        say("live-caption"),
        say("report-mixed") if any(one.has_mixed_bots for one in look.facts.counts.values()) else "",
    )
    return Blocks([replace(card, rows=[replace(row, anchor="") for row in card.rows], caption=caption)])


def _faults_section(visit: Visit, look: Result[Look], is_live: bool) -> Group:
    if look.facts.stage == "early":
        return Group([], say("live-faults"), level=2, id="faults", style="kept outdated")
    return Group(list(_faults(visit, look, is_live)), say("live-faults"), level=2, id="faults")


def _ways(look: Result[Look]) -> Group:
    count = sum(one.is_fault for one in look.facts.findings)
    key = Note(say("live-difference-key"), style="change sure") if look.facts.starts else None
    to_faults = Link(say("live-to-faults", count=count), "#faults") if count else None
    return Group([key, Link(say("live-scorecard"), "#figures"), to_faults], style="row ways")


def build(visit: Visit, shown: LiveFigures) -> list[Part | None]:
    """What is out of date is not drawn again: a part that is "kept" stays as the page has it, struck out."""
    look, status = shown.look, _status(visit, shown)
    if not look:
        return [Group([status], style="strip")]
    in_full = visit.screen == "balance"
    strip = Group([status, _brief(look), _ways(look) if in_full and shown.is_current else None], style="strip")
    if not (in_full and shown.is_current):
        return [strip, Group([], style="figures kept", id="figures") if in_full else None]
    figures = [
        Group([_scorecard(look), _since_start(visit, look)], say("live-scorecard"), level=2),
        _faults_section(visit, look, not shown.problem),
        charts.build(visit, look),
        _rests_on(look),
    ]
    return [strip, Group(figures, style="figures", id="figures")]
