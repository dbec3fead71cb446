"""The Playtests screen, and the log that it keeps."""

from pathlib import Path

import pytest

import fairdeck
from fairdeck.sim.rules.logs.reading import read_log
from fairdeck.studio import uploads
from fairdeck.studio.parts import Picture
from support.games import RACE, write
from support.studio import Tab, until

LOG = Path("playtests/game.csv")


def enter(tab, attempt=Tab.use, **cells):
    fields = {"players": "2", "minutes": "10", "finished": "yes", "edition": "/now"} | cells
    return attempt(tab, "log-add", **{f"log_{name}": text for name, text in fields.items()})


def minutes(tab):
    return fairdeck.simulate(tab.draft.game(), games=10).summary()["mean_minutes"]["value"]


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and ".fairdeck" not in str(path)}


def test_a_game_is_entered_and_keeps_its_rules_while_the_draft_changes(desk):
    tab = Tab(desk, "playtests", write(RACE))
    assert "The game is in the log" in enter(tab, minutes="9:30", winner="1", ages="7, adult", notes="=1+1 <b>")
    (game,) = read_log(LOG).games
    assert (game.players, game.minutes, game.winner, game.ages_in_words) == (2, 9.5, 1, "7 adult")
    assert "<b>" not in tab.html and ",=1+1" not in LOG.read_text()
    assert tab.controls["log-ages"].value == "7 adult"
    assert minutes(tab) == pytest.approx(9.5, rel=0.05)
    before = minutes(tab)
    tab.go("balance").use("hand_size", 5)
    assert minutes(tab) == pytest.approx(before * 9 / 5)
    enter(tab.go("playtests"), minutes="17")
    enter(tab, minutes="18")
    assert len({one.edition for one in read_log(LOG).games}) == len(list(LOG.parent.glob("*.toml"))) == 2
    assert minutes(tab) == pytest.approx(17.4, rel=0.05)


@pytest.mark.parametrize(
    ("cells", "told"),
    [
        ({"minutes": ""}, "Write how long"),
        ({"minutes": "soon"}, "soon"),
        ({"winner": "3"}, "'3'"),
        ({"ages": "7 8 9"}, "7 8 9"),
        ({"players": "5"}, "5"),
        ({"edition": "../x.toml"}, "Choose the rules"),
    ],
)
def test_a_slip_is_told_and_nothing_is_written(desk, cells, told):
    tab = Tab(desk, "playtests", write(RACE))
    before = files()
    assert told in enter(tab, Tab.refusal, **cells)
    assert files() == before


def test_a_game_is_removed_and_a_log_outlives_an_undo(desk):
    tab = Tab(desk, "playtests", write(RACE))
    enter(tab, minutes="10")
    tab.use("undo")
    assert "does not use now" in tab.text and minutes(tab) == 0.5
    enter(tab, minutes="20")
    newest = next(name for name in tab.controls if name.startswith("remove:"))
    assert "minutes: 20" in tab.use(newest)
    assert [one.minutes for one in read_log(LOG).games] == [10]
    tab.use("link")
    assert minutes(tab) == 0.5


def test_a_designers_own_log_is_never_written_over(desk):
    own = write("players;minutes;mood\n2;10;good\n", "playtests/game.csv")
    tab = Tab(desk, "playtests", write(f'{RACE}pace.playtests = "{own}"'))
    assert "was left as it is" in enter(tab, minutes="12")
    assert LOG.read_text() == "players;minutes;mood\n2;10;good\n"
    assert [one.minutes for one in read_log(Path("playtests/game-2.csv")).games] == [10, 12]


def test_a_log_that_is_dropped_twice_counts_once_and_its_editions_are_asked_about(desk):
    rows = "שחקנים,דקות,מהדורה\n2,10,\n2,10,\n3,14,ישנה\n"
    tab = Tab(desk, "playtests", write(RACE), log=uploads.keep("יומן.csv", rows.encode()))
    assert "Choose the rules" in tab.refusal("dropped-add", dropped_0="/now", dropped_1="")
    assert "3 games were added" in tab.use("dropped-add", dropped_0="/now", dropped_1="/now")
    tab.go("playtests", log=uploads.keep("יומן.csv", f"{rows}2,10,\n".encode()))
    assert "Games in this file: 4. Not yet in the log: 1." in tab.text
    tab.go("playtests", log=uploads.keep("bad.csv", b"players,minutes\n2,ages"))
    assert "bad.csv" in tab.text and "row 2" in tab.text and "uploads" not in tab.text


def test_going_back_to_an_edition_keeps_the_log(desk):
    tab = Tab(desk, "editions", write(RACE))
    tab.use("save-edition", "first")
    tab.go("balance").use("hand_size", 5)
    enter(tab.go("playtests"), minutes="18")
    tab.go("editions").use("back:game-first.toml")
    assert minutes(tab) == pytest.approx(10, rel=0.05)


@pytest.mark.parametrize("log", ["../log.csv", "own.csv"])
def test_neither_a_log_nor_its_editions_are_read_from_outside_the_folder(desk, log, monkeypatch):
    write(RACE, "secret.toml")
    write("players,minutes\n2,10", "log.csv")
    write("players,minutes,edition\n2,10,../secret.toml", "in/own.csv")
    monkeypatch.chdir("in")
    tab = Tab(desk, "playtests", write(f'{RACE}pace.playtests = "{log}"'))
    assert tab.visit.game is None and "outside" in tab.text


def test_the_checks_follow_the_log(studio):
    tab = Tab(studio, "playtests", write(RACE))
    enter(tab)
    until(lambda: "seconds" in tab.refresh().text)
    assert any(isinstance(part, Picture) for part in tab.parts)
    LOG.write_text("players,minutes\n2,nothing")
    assert "row 2" in tab.refresh().text and "link" in tab.controls


def test_the_starting_point_is_at_the_pace_of_the_log(studio):
    tab = Tab(studio, "playtests", write(RACE))
    enter(tab)
    tab.go("balance").use("hand_size", 5)
    until(lambda: (shown := studio.live(tab.draft.name).shown).is_current and shown.look)
    found = studio.live(tab.draft.name).shown.look.figures.frame("")
    changes = found[(found.metric == "change_in_mean_minutes") & (found.players == 2)]
    assert list(changes.value) == pytest.approx([8], rel=0.05)


def test_the_deck_that_was_played_can_be_reprinted_from_and_saving_keeps_the_choice(desk):
    tab = Tab(desk, "playtests", write(RACE))
    enter(tab)
    tab.go("balance").use("deck.pebble", 23)
    assert "Add: Pebble (3 copies)" in tab.go("print", since=f"/log/{read_log(LOG).games[0].edition}").text
    tab.go("print", since="game.toml").use("save")
    assert "Add: Pebble (3 copies)" in tab.text
