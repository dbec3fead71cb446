"""Saving editions, and seeing them side by side."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from fairdeck.analysis.alterations import Alteration, alterations
from fairdeck.analysis.metrics.definitions import HEADLINES
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.compare import CompareFacts
from fairdeck.reports.bidi import file_name
from fairdeck.reports.files import record
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import label, player_counts
from fairdeck.reports.views import gains, parts
from fairdeck.reports.views.editions import answer
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message
from fairdeck.studio.editing import editions
from fairdeck.studio.editing.drafts import Draft, game_called
from fairdeck.studio.editing.editions import SavedEdition
from fairdeck.studio.forms.names import Vocabulary
from fairdeck.studio.forms.values import typed
from fairdeck.studio.parts import Blocks, Grid, Group, Link, Note, Part
from fairdeck.studio.visit import Visit, address
from fairdeck.studio.work import jobs

_Row = list[Part | None]
_MOST_KEYS = 30
_MORE_GAMES = 4  # times as many, which halves every interval


def _name(text: str) -> str:
    if not (name := typed(text)[:80]):
        raise InputError(Message("edit-needs-name"))
    return name


def _saving(visit: Visit) -> Group:
    draft, form = visit.draft, visit.form

    def save(name: str) -> None:
        path = editions.save_edition(draft, _name(name), typed(visit.typed.get("edition-note", ""))[:1000])
        visit.tell(Message("editions-saved", file=file_name(path)))

    def save_as(name: str) -> str:
        path = editions.save_as_game(draft, _name(name))
        Draft(game_called(str(path))).change(table=draft.table)
        if draft.is_shipped:
            draft.revert()
        visit.tell(Message("start-created", file=file_name(path)))
        return address("editions", game=path.as_posix())

    edition = [
        form.control("text", "edition-name", say("editions-name"), "", None),
        form.control("text", "edition-note", say("editions-note"), "", None),
        form.control(
            "button", "save-edition", say("editions-save"), "", save, style="submit main", disabled=not visit.game
        ),
    ]
    game = [
        form.control("text", "game-name", say("start-name"), "", None),
        form.control("button", "save-as", say("editions-save-as"), "", save_as, style="submit"),
    ]
    return Group(
        [
            Group(
                [Group(edition, style="row end form")],
                say("editions-new"),
                say("editions-new-hint"),
                level=2,
                style="panel",
            ),
            Group(
                [Group(game, style="row end form")],
                say("editions-own"),
                say("editions-own-hint", shipped=draft.is_shipped),
                level=2,
                style="panel",
            ),
        ],
        style="halves",
    )


def _differences(game: Game, saved: Sequence[SavedEdition]) -> Iterator[_Row]:
    changed: list[dict[str, Alteration]] = []
    for one in saved:
        changed.append({})
        with suppress(InputError):
            changed[-1] = (
                {own.key: own for own in alterations(game, one.game, game.file.players.usual)} if one.game else {}
            )
    sides = [game, *(one.game for one in saved)]
    yield [
        Note(say("editions-deck")),
        *(Note(say("common-cards", count=sum(side.rules(playable=False).copies))) if side else None for side in sides),
    ]
    keys = {key: own for each in changed for key, own in each.items()}
    names = [Vocabulary(side.document()) for side in sides if side]
    for key, first in list(keys.items())[:_MOST_KEYS]:
        name = next((name for one in names if (name := one.key_name(key)) != key), key)
        cells = (
            Note(words(each[key].after), style="differs")
            if key in each
            else Note(words(first.before) if one.game else "")
            for each, one in zip(changed, saved, strict=True)
        )
        yield [Note(name), Note(words(first.before)), *cells]
    if len(keys) > _MOST_KEYS:
        yield [Note(say("live-more-changes", count=len(keys) - _MOST_KEYS)), *(None for _ in sides)]


def _ranks(result: Result[CompareFacts], saved: Sequence[SavedEdition]) -> Iterator[_Row]:
    facts, main = result.facts, result.request.main_players
    compared = iter(facts.editions)
    sides = [next(compared) if one.game else None for one in saved]

    def rank(name: str) -> Note:
        place = facts.ranks.get(name)
        is_shared = list(facts.ranks.values()).count(place or 0) > 1
        return Note("", say("compare-tie", rank=place) if is_shared and place else str(place or "–"), style="rank")

    yield [Note(say("compare-column", column="rank")), rank(""), *(rank(one.name) if one else None for one in sides)]
    yield [
        Note(say("editions-against")),
        None,
        *(Note(gains.standing(one.outcome, one.shifts)) if one else None for one in sides),
    ]
    for metric in HEADLINES:
        places = [facts.bases[main].place, *(one.effects[main].place if one else None for one in sides)]
        cells = (parts.cell(result.figures, place, metric) if place else ("", "") for place in places)
        name = say("editions-figure", figure=label(metric), players=player_counts([main]))
        yield [Note(name), *(Note(interval, value, style="cell") for value, interval in cells)]


def _heading(visit: Visit, saved: SavedEdition) -> Group:
    def go_back() -> None:
        editions.go_back(visit.draft, saved)
        visit.tell(Message("editions-went-back", name=saved.name))

    notes = [
        Note("", saved.name),
        *(
            Note(text, style="note")
            for text in (saved.note, "" if saved.is_original else file_name(saved.path))
            if text
        ),
    ]
    problem = Note(words(saved.problem), mark="problem") if saved.problem else None
    return Group(
        [
            *notes,
            problem,
            visit.form.button(
                "revert" if saved.is_original else f"back:{saved.path.name}",
                say("editions-go-back"),
                go_back,
                style="small",
            ),
        ]
    )


def _side_by_side(visit: Visit, saved: list[SavedEdition]) -> Iterator[Part | None]:
    draft, rows = visit.draft, list[_Row]()
    playable = [edition for one in saved if (edition := one.edition)]
    if visit.game and playable:
        signature = jobs.signature_of(draft, playable)
        job = next(
            (job for job in jobs.every_finished(draft.name) if job.signature == signature and job.study == "compare"),
            None,
        )
        is_running = any(
            one.job.signature == signature and not one.problem for one in visit.studio.jobs.running.values()
        )
        result = None
        with suppress(InputError):
            result = job and record.read_result(job.result)

        def rank(games: int | None = None) -> None:
            visit.studio.jobs.begin("compare", draft, playable, games)

        if job and result:
            rows += _ranks(result, saved)
            yield Note(say("editions-base"), style="note")
            yield Blocks(answer(result))
            again = say("editions-rank-again", times=_MORE_GAMES)
            more = _MORE_GAMES * max(one.games for one in result.facts.bases.values())
            yield Group(
                [
                    Link(say("editions-details"), visit.url("jobs", job=job.name)),
                    visit.form.button("rank-again", again, lambda: rank(more), style="small", disabled=is_running),
                ],
                style="row",
            )
        else:
            yield Group(
                [
                    visit.form.button("rank", say("editions-rank"), rank, style="main", disabled=is_running),
                    Note(say("editions-rank-hint"), style="note"),
                ],
                style="row",
            )
    rows += _differences(visit.game, saved) if visit.game else []
    headers = [
        Note(say("editions-edition")),
        Group([Note("", say("editions-now"))]),
        *(_heading(visit, one) for one in saved),
    ]
    yield Grid(say("editions-side-by-side"), headers, rows, id="editions")


def build(visit: Visit) -> list[Part | None]:
    draft, own = visit.draft, editions.editions_of(visit.draft)
    saved = editions.original(draft, own) + own
    shown = [None if own else Note(say("editions-none")), *(_side_by_side(visit, saved) if saved else ())]
    return [_saving(visit), Group(shown, say("editions-side-by-side"), level=2, style="panel")]
