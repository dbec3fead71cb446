"""Find out whether a change matters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fairdeck.analysis.criteria.idle_keys import name_newly_idle_keys
from fairdeck.analysis.loading import load, with_deck
from fairdeck.analysis.metrics.figures import Figures
from fairdeck.analysis.options import WithDetail, option
from fairdeck.analysis.playing.effects import Change, EffectRecord, measure_changes, record_effects, unless_overridden
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.played import Played, record
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request, parse_count
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.sim.bots.roster import parse_bots
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.messages import Message, sentences
from fairdeck.sim.reading import visible
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.game import Game
from fairdeck.sim.rules.layers import parse_value, split_assignment
from fairdeck.sim.rules.values import as_list

_SHEETS = (".csv", ".tsv", ".xlsx", ".txt")


@dataclass(frozen=True, kw_only=True)
class CompareOptions(WithDetail):
    vs: Sequence[str | Path | Game] | str | None = option(
        "KEY=VALUE, a variant, a game file or a card list. Repeatable.", "CHANGE", "list"
    )


@dataclass(frozen=True)
class CompareFacts:
    base: Played
    effects: list[EffectRecord]


def plan(request: Request, options: CompareOptions) -> Plan[CompareFacts]:
    if not options.vs:
        raise InputError(Message("compare-no-change"))
    vs, base = as_list(options.vs), request.setup()
    changes = [
        _other_game(request, repr(one), one) if isinstance(one, Game) else _change(request, str(one), request.folder)
        for one in vs
    ]
    files = [change.path for change in changes if change.path]
    others = [one for one in vs if isinstance(one, Game)] + [
        load(path) for path in files if path.suffix.lower() not in _SHEETS and path.exists()
    ]

    def play(lab: Lab) -> Result[CompareFacts]:
        first, effects = measure_changes(lab, base, changes, Message("compare-playing"), detailed=options.detail)
        figures = Figures()
        facts = CompareFacts(record(figures, first, cards=first.detailed), record_effects(figures, effects))
        return lab.result(
            "compare", figures, facts, vs=[one.path or one.name for one in changes], detail=options.detail
        )

    games = (len(changes) + 1) * first_guess(request, request.players, DEFAULT_GAMES)
    return Plan(request, base, len(changes) + 1, games, play, reads={*files}.union(*(game.paths for game in others)))


def _change(request: Request, text: str, folder: Path) -> Change:
    game = request.game
    if visible(text) in game.file.variants:
        about = game.file.variants[visible(text)].text
        return unless_overridden(request, visible(text), Change(text, request.setup(game=game.changed([text])), about))
    if "=" in text and not text.lower().endswith((".toml", *_SHEETS)):
        key, value = split_assignment(text, "--vs", "hand_size=6")
        if key == "players":
            return Change(text, request.setup(parse_count(value, Message("request-players"), 0, 10**6)))
        if key == "bots":
            return Change(text, request.setup(bots=parse_bots(value, request.roster)))
        changed = game.changed(settings={key: parse_value(value)})
        name_newly_idle_keys(changed, game, request.progress)
        return Change(text, request.setup(game=changed))
    try:
        path = sources.locate(text, folder)
    except InputError:
        hint = suggest(text, [*game.file.variants, *(path.name for path in sorted(folder.glob("*.toml")))])
        raise InputError(sentences(Message("compare-unknown", change=text), hint)) from None
    if path.suffix.lower() in _SHEETS:
        return Change(text, request.setup(game=with_deck(game, path, request.progress)), path=path)
    other = load(path)
    return replace(_other_game(request, text, other), path=Path(other.argument))


def _other_game(request: Request, name: str, other: Game) -> Change:
    game = request.game
    name_newly_idle_keys(other, game, request.progress)
    if game.variants or game.settings or game.deck:
        request.progress.notice(Message("compare-as-it-stands", name=name))
    # Else the same turns would seem to take different times. A copy of a file holds a copy of its playtest.
    pace = other.file_for(request.players).pace
    is_copied = pace == game.file_for(request.players).pace and not pace.playtest_turns
    if is_copied or not pace.model_fields_set:
        other = other.with_pace_of(game, request.players)
    return Change(name, request.setup(game=other))


STUDY = Study(CompareOptions, plan, CompareFacts, reads_card_lists=True)
