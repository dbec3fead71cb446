"""Drafts, the game's file, and editions: nothing is lost, and nothing of anybody else's is written over."""

import os
import shutil
from pathlib import Path

import pytest

import fairdeck
from fairdeck.reports.files import record
from fairdeck.studio.editing import drafts
from fairdeck.studio.visit import Studio
from support.games import RACE, ROOT, SHIPPED, write
from support.studio import Tab, until

COMMENTED = "# שלי\u200f, not yours\n" + RACE.replace("hand_size = 3", "hand_size = 3  # three")
RELEASED = ROOT / "tests/studio/draft_1"


@pytest.mark.parametrize(
    ("encoding", "saved_as"), [("utf-8", "utf-8"), ("utf-8-sig",) * 2, ("cp1255", "utf-8-sig"), ("utf-16", "utf-8-sig")]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_saving_changes_only_what_was_changed(desk, encoding, saved_as, line_end):
    Path("game.toml").write_bytes(COMMENTED.replace("\n", line_end).encode(encoding))
    Path("game.toml").chmod(0o640)
    tab = Tab(desk, "balance", "game.toml")
    tab.use("hand_size", 4)
    assert fairdeck.load("game.toml").file.hand_size == 3
    tab.use("save")
    assert Path("game.toml").read_bytes() == COMMENTED.replace("= 3  #", "= 4  #").replace("\n", line_end).encode(
        saved_as
    )
    assert Path("game.toml").stat().st_mode & 0o777 == 0o640 and not tab.draft.is_unsaved


def test_unsaved_work_and_its_undo_outlast_the_studio(desk):
    tab = Tab(desk, "balance", "chickado")
    tab.use("hand_size", 4)
    tab.use("bots", "child")
    again = Tab(Studio(), "balance", "chickado")
    assert (again.controls["hand_size"].value, again.controls["bots"].value) == ("4", "child")
    again.use("undo")
    again.use("undo")
    assert not again.draft.is_unsaved and again.controls["undo"].disabled
    again.use("redo")
    assert again.draft.game().file.hand_size == 4 and "Not as shipped" in again.go("start").text


def test_a_draft_in_its_first_format_opens(desk):
    shutil.copytree(RELEASED, Path(".fairdeck-studio/drafts", drafts.mark("uno")))
    draft = Tab(desk, "balance", "uno").draft
    assert (draft.game().file.hand_size, draft.table.bots, draft.can_move(-2)) == (5, "child", True)


def test_old_steps_are_let_go(desk, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_STEPS", 3)
    tab = Tab(desk, "balance", write(RACE))
    for copies in range(21, 30):
        tab.use("deck.pebble", copies)
    assert len(list(Path().glob(".fairdeck-studio/drafts/*/*.toml"))) == 3 + 1  # and the starting point


def test_a_change_in_an_editor_is_followed_and_never_written_over(desk):
    tab = Tab(desk, "balance", write(RACE))
    write(RACE.replace("= 20", "= 30"))
    assert tab.refresh().controls["deck.pebble"].value == "30"
    tab.use("hand_size", 4)
    write(theirs := RACE.replace("= 20", "= 40"))
    assert "had just been changed" in tab.refusal("save")
    assert "Not saved" in tab.refusal("save") and Path("game.toml").read_text() == theirs
    tab.go("editions").use("save-edition", "mine")
    tab.use("take-file")
    assert tab.draft.text == theirs and fairdeck.load("game-mine.toml").file.hand_size == 4


def test_a_change_in_the_last_moment_of_a_save_is_kept(desk, monkeypatch):
    tab = Tab(desk, "balance", write(RACE))
    tab.use("hand_size", 4)
    monkeypatch.setattr(shutil, "copymode", lambda *paths: write("# theirs"))
    assert "Not saved" in tab.refusal("save") and Path("game.toml").read_text() == "# theirs"
    assert sorted(path.name for path in Path().iterdir()) == [".fairdeck-studio", "game.toml"]


def test_a_failed_save_leaves_the_file_and_the_draft_whole(desk, monkeypatch):
    tab = Tab(desk, "balance", write(RACE))
    tab.use("hand_size", 4)

    def full(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert "game.toml" in tab.refusal("save")
    assert Path("game.toml").read_text() == RACE and tab.draft.game().file.hand_size == 4


def test_a_tab_that_is_behind_changes_nothing(desk):
    one, other = (Tab(desk, "text", write(RACE)) for _ in range(2))
    one.use("text", RACE + "# one\n")
    assert "another tab" in other.refusal("text", RACE + "# other\n")
    assert other.draft.text == RACE + "# one\n"


def test_a_file_that_was_deleted_can_be_saved_again(desk):
    tab = Tab(desk, "balance", write(RACE))
    tab.use("hand_size", 4)
    Path("game.toml").unlink()
    tab.refresh().use("save")
    assert fairdeck.load("game.toml").file.hand_size == 4


def test_a_broken_file_opens_and_is_mended_in_the_text_view(desk):
    tab = Tab(desk, "start")
    write(RACE.replace("= 3", "= = 3"))
    assert "has a mistake" in tab.refresh().text
    for screen in ("balance", "cards", "rules", "play", "editions", "jobs", "text"):
        assert "line 3" in tab.go(screen, game="game.toml").text.lower()
    tab.use("text", RACE)
    assert 'id="slip"' not in tab.html and tab.draft.start().file.hand_size == 3


@pytest.mark.parametrize(
    "slip",
    [
        "cards = 5",
        "deck = []",
        "variants.x = 3",
        "turn = 'a'",
        "with_players.x.hand_size = 2",
        "cards.a.then = 3",
        "rules.a = 'b'",
        "attributes.a = {}",
        "cards.a.effects = [1, {}]",
        "edition = 1",
        "assumptions.a = 1",
        "triggers.a = 1",
    ],
)
def test_a_value_of_the_wrong_shape_is_told_on_every_screen(desk, slip):
    tab = Tab(desk, "text", write(f'extends = "uno"\n{slip}'))
    for screen in ("balance", "cards", "rules", "play", "editions", "jobs"):
        assert 'id="slip"' in tab.go(screen, card="a").html
    assert "UNO" in tab.go("start").text


def test_a_damaged_draft_is_set_aside(desk):
    tab = Tab(desk, "balance", write(RACE))
    tab.use("hand_size", 4)
    next(Path().glob(".fairdeck-studio/drafts/*/state.json")).write_text("{")
    assert "cannot be read" in tab.refresh().text
    tab.use("hand_size", 5)
    assert any("hand_size = 4" in path.read_text() for path in Path().glob(".fairdeck-studio/drafts/*-aside/*.toml"))


@pytest.mark.parametrize("game", SHIPPED)
def test_an_edition_is_a_game_file_that_plays_as_the_draft_did(desk, game):
    tab = Tab(desk, "balance", game)
    tab.use("hand_size", 4)
    for variant in list(tab.draft.game().file.variants)[-1:]:
        tab.use(f"variant:{variant}", "on")
    played = tab.draft.game()
    tab.go("editions").use("save-edition", "../Short: 1", edition_note="קצר יותר")
    saved = fairdeck.load(f"{game}-short-1.toml")
    assert all(saved.rules(count) == played.rules(count) for count in played.file.players.counts)
    assert (saved.file.edition.name, saved.file.edition.note) == ("../Short: 1", "קצר יותר")
    tab.use("revert")
    assert tab.draft.game().rules() == fairdeck.load(game).rules()
    tab.use(f"back:{game}-short-1.toml")
    assert tab.draft.game().rules() == played.rules() and "edition" not in tab.draft.text


def test_an_edition_takes_no_other_files_name(desk):
    write("mine", "game-a.toml")
    tab = Tab(desk, "editions", write(COMMENTED))
    assert "game-a-2.toml" in tab.use("save-edition", "a") and Path("game-a.toml").read_text() == "mine"
    assert "is taken" in tab.refusal("save-edition", "A") and "# three" in Path("game-a-2.toml").read_text("utf-8")
    assert "con-game.toml" in tab.use("save-as", "CON")


def test_editions_are_ranked_as_compare_ranks_them_while_nothing_changes(studio, cli):
    tab = Tab(studio, "balance", write(RACE + "thresholds.mean_minutes = 1\n"))
    for size in (9, 2):
        tab.go("balance").use("hand_size", size)
        tab.go("editions").use("save-edition", f"of {size}")
        os.utime(f"game-of-{size}.toml", (10 - size, 10 - size))
    tab.go("balance").use("hand_size", 3)
    for count in (1, 3, 4):
        tab.use(f"players:{count}", "")
    tab.go("editions").use("rank")
    until(lambda: studio.jobs.ended)
    ranking = cli.json("compare game.toml --players 2 --vs game-of-9.toml --vs game-of-2.toml")["ranking"]
    assert [one["rank"] for one in ranking] == [1, 1, 3] and "game-of-9.toml" in ranking[-1].values()
    assert "Rank 1 (tie) 3 1 (tie)" in tab.refresh().text

    def games():
        return record.read_result(until(lambda: studio.jobs.ended)[0].result).facts.bases[2].games

    before = games()
    tab.use("rank-again")
    assert games() == 4 * before
    assert "(game.toml)" not in tab.refresh().text and "editions (game.toml)" in Tab(studio, "cards", "uno").text
    tab.go("balance").use("hand_size", 4)
    assert "(tie)" not in tab.go("editions").text


def test_undo_loses_nothing_of_either_side_once_the_file_has_changed(desk):
    tab = Tab(desk, "balance", write(RACE))
    tab.use("hand_size", 4)
    write(theirs := RACE + "# theirs\n")
    tab.refresh().use("undo")
    assert tab.draft.text == theirs and not tab.draft.is_behind
    tab.use("undo")
    tab.use("deck.pebble", 21)
    assert tab.draft.game().file.hand_size == 4 and tab.draft.start().file.hand_size == 3
    assert "Not saved" in tab.refusal("save") and Path("game.toml").read_text() == theirs
    assert "Undo brings your changes back" in tab.use("take-file")
    tab.use("hand_size", 2)
    tab.use("save")
    assert Path("game.toml").read_text() == theirs.replace("= 3", "= 2")


def test_text_typed_over_an_older_file_is_kept_and_not_saved_over_the_new(desk):
    tab = Tab(desk, "text", write(RACE))
    write(theirs := RACE + "# theirs\n")
    tab.use("text", RACE + "# mine\n")
    tab.use("text", RACE + "# mine, and more\n")
    assert "Not saved" in tab.refusal("save") and Path("game.toml").read_text() == theirs


def test_a_new_game_has_nothing_of_a_deleted_one(desk):
    tab = Tab(desk, "balance", write(RACE, "mine.toml"))
    tab.use("hand_size", 4)
    Path("mine.toml").unlink()
    tab.go("editions", game="uno").use("save-as", "Mine")
    assert tab.draft.game().rules() == fairdeck.load("uno").rules() and not tab.draft.is_unsaved


def test_an_edition_stays_as_it_was_when_a_file_that_the_game_extends_changes(desk):
    write(RACE, "base.toml")
    Tab(desk, "editions", write('extends = "base.toml"')).use("save-edition", "a")
    write(RACE.replace("= 3", "= 4"), "base.toml")
    assert fairdeck.load("game-a.toml").file.hand_size == 3


def test_the_saved_file_stands_beside_the_editions_unless_one_is_the_same(desk):
    tab = Tab(desk, "balance", write(RACE))
    tab.use("hand_size", 4)
    tab.go("editions").use("save-edition", "longer")
    assert "revert" in tab.controls
    tab.use("undo")
    tab.use("save-edition", "as it was")
    tab.use("redo")
    assert "revert" not in tab.controls
    assert "An edition of game.toml" in Tab(desk, "start").text


def test_a_changed_shipped_game_is_not_said_to_await_saving(desk):
    tab = Tab(desk, "balance", "uno")
    tab.use("hand_size", 4)
    assert "Not as shipped" in tab.text and "Unsaved" not in tab.text + Tab(desk, "start").text
