"""Keeping a file's own notes true as its rules change. Between files, `extends` sees to this."""

from fairdeck.analysis.playing.pace import Clock
from fairdeck.analysis.playing.playtests.real_games import real_games
from fairdeck.sim.loaded.assumptions import differing
from fairdeck.sim.loaded.game import LOG, Game
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.rules.layers import Document, KeyPath, as_table, flatten, merge, overlap, put, value_at
from fairdeck.sim.rules.sources import variant_patch
from fairdeck.sim.rules.values import as_list
from fairdeck.studio.editing.patches import without

_DOUBT = "written_before"


def _changes(before: Game, after: Game) -> list[KeyPath]:
    counts = {*before.file.with_players, *after.file.with_players}
    return list(
        dict.fromkeys(path for count in (None, *map(int, sorted(counts))) for path in differing(before, after, count))
    )


def _rests_on(section: str, note: Document) -> list[KeyPath]:
    named = [tuple(str(key).split(".")) for key in as_list(note.get("rests_on", []))]
    if section == "assumptions":
        return named if "rests_on" in note else [()]
    return named + [path for path, _ in flatten(variant_patch(note))] if "reading" in note else []


def _doubted(section: str, written: object, saved: object, new: list[KeyPath], unsaved: list[KeyPath]) -> object:
    """A change puts a note in doubt, and taking the change back lifts the doubt."""
    note = as_table(written) or {"text": written}
    keys = [".".join(key) for key in new if any(overlap(key, other) for other in _rests_on(section, note))]
    standing = {*map(".".join, unsaved), *as_list(as_table(saved).get(_DOUBT, []))}
    had = as_list(note.get(_DOUBT, []))
    doubts = [key for key in dict.fromkeys(had + keys) if key in standing or key not in keys]
    if doubts == had:
        return written
    note = without(note, _DOUBT) | ({_DOUBT: doubts} if doubts else {})
    return note["text"] if list(note) == ["text"] and not isinstance(saved, dict) else note


def _rests_on_the_file(game: Game, players: int) -> bool:
    """A game in a log that names another file as its edition does not."""
    if not (playtest := game.playtest(players)):
        return False
    logged = real_games(playtest, game.file_for(players).pace).games if playtest.log else ()
    return not playtest.log or any(one.edition.partition(" + ")[0] == playtest.name for one in logged)


def _with_pace_pinned(own: Document, before: Game) -> Document:
    """Else a playtest of the old rules would be taken for one of the new."""
    timed = {path[:-1] for path, _ in flatten(own) if path[-2:] in (("pace", "playtest_minutes"), LOG)}
    timed = {
        path for path in timed if path[0] != "variants" and value_at(own, path) == value_at(before.document(), path)
    }
    if not (timed := {path for path in timed if _rests_on_the_file(before, int(path[1]) if path[1:] else 0)}):
        return own
    with Runner() as runner:
        pinned = Clock(runner).fixed(before).pinned
    for path in timed:
        own = put(own, path, merge(as_table(value_at(own, path)), as_table(value_at(pinned, path)), ("pace",)))
    return own


def kept_true(own: Document, before: Game, after: Game, saved: Game) -> Document:
    """`own` is the last file of `after`."""
    if not (new := _changes(before, after)):
        return own
    unsaved, was, own = _changes(saved, after), before.document(), dict(own)
    for section in ("assumptions", "variants"):
        for name, written in as_table(own.get(section)).items():
            # One that this very change wrote is about the new rules.
            if written and value_at(after.document(), (section, name)) == value_at(was, (section, name)):
                as_saved = value_at(saved.document(), (section, name))
                own[section] = own[section] | {name: _doubted(section, written, as_saved, new, unsaved)}
    return _with_pace_pinned(own, before)
