"""Logs of real games, as people keep them."""

import datetime
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font

from fairdeck import InputError
from fairdeck.reports.files.log_file import log_bytes
from fairdeck.reports.language import speaking
from fairdeck.sim.rules.logs.headings import COLUMNS, header
from fairdeck.sim.rules.logs.reading import read_log
from fairdeck.sim.rules.logs.rows import LoggedGame
from support.games import write


def read(text):
    return read_log(Path(write(text, "log.csv")))


def minutes(*cells, heading="minutes"):
    return [one.minutes for one in read(f"players;{heading}\n" + "".join(f"3;{cell}\n" for cell in cells)).games]


def workbook(rows, **sheets):
    book = openpyxl.Workbook()
    for name, own in {"": rows, **sheets}.items():
        sheet = book.create_sheet(name) if name else book.active
        for row in own:
            sheet.append(row)
    return book


def saved(book):
    book.save("log.xlsx")
    return read_log(Path("log.xlsx"))


def test_every_column():
    (game,) = read(f"{','.join(COLUMNS)}\n1/2/2026,3,14,120,2,no,6 9 41,short.toml,bedtime, again").games
    assert game == LoggedGame(1, 3, 14, 120, 2, False, (6, 9, 41), "short.toml", "1/2/2026", "bedtime, again")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffPlaytests, winter\r\n\r\nNo. of Players;Duration (min);Who won?;Ages;Completed\r\n3;14;1;6 9 41;Yes\r\n",
        "מספר השחקנים,משך המשחק (דקות),המנצח,גילאים,הסתיים?\n3,14 דק׳,הראשון,6 9 ו-41,כן",
        "ages\ttime\tminutes\twinning seat\n6, 9, 41\t19:30\t14.0\tseat 1",
        'players,length in seconds,winner,ages,stopped\nthree,840,P1,"6/9/41",\nplayers,minutes\nTotal,840,,,',
    ],
)
def test_other_spellings_give_the_same_game(text):
    (game,) = read(text).games
    assert (game.players, game.minutes, game.winner, game.ages, game.finished) == (3, 14, 1, (6, 9, 41), True)


@pytest.mark.parametrize(
    ("cell", "expected"),
    {
        **dict.fromkeys(["14", "14 min", "14 Minutes", "14'", "~14", "כ-14 דקות", "0:14", "0:14:00", "14:00"], 14),
        **dict.fromkeys(["14.5", "14,5", "14:30", "14:30:00", "00:14:30", "14m30s", "14 min 30 sec", "870s"], 14.5),
        **dict.fromkeys(["1h 10m", "1h10", "1:10 h", "1 hour and 10 minutes"], 70),
        "1:30 min": 1.5,
    }.items(),
)
def test_durations(cell, expected):
    assert minutes(cell) == pytest.approx([expected])


def test_a_clock_figure_follows_its_column():
    assert minutes("8:30", "2:30") == [8.5, 2.5]
    assert minutes("0:40", "1:05") == [40, 65]
    assert minutes("1:05", heading="duration (h:mm)") == [65]


def test_the_time_cells_of_a_spreadsheet():
    """Typed as 14:30 or 25:30, they are stored as hours."""
    cells = [datetime.time(14, 30), datetime.timedelta(hours=25, minutes=30), 9]
    log = saved(workbook([["players", "minutes"], *([3, cell] for cell in cells)]))
    assert [one.minutes for one in log.games] == [14.5, 25.5, 9]
    cells = [datetime.time(0, 14, 30), datetime.timedelta(minutes=65)]
    assert [one.minutes for one in saved(workbook([["players", "time"], *([3, c] for c in cells)])).games] == [14.5, 65]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("3,1:05", "'1:05' could be 1.08 minutes or 65"),
        ("3,10-15", "not a length of time"),
        ("3,20+", "not a length of time"),
        ("3,-4", "not a length of time"),
        ("3,2:30:00 PM", "not a length of time"),
        ("3,0.00972", "not from 0.1 to 600 minutes"),
        ("3,", "minutes are missing"),
        (",14", "number of players is missing"),
        ("3-4,14", "not a number of players"),
        ("3,14,41", "'41' is not a seat from 1 to 3"),
        ("3,14,0", "'0' is not a seat"),
        ("3,14,1,6 9", "not one age for each of 3 players"),
        ("3,14,1,6 9 old", "not a list of ages"),
        ("3,14,1,,x", "does not say whether"),
        ("3,14,1,6,9,41", "more cells than there are headings"),
        ('3,14,1,"6 9 41\n3,12', "never closed"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row(row, said):
    with pytest.raises(InputError) as refusal:
        read(f"players,minutes,winner,ages,finished\n3,12\n{row}")
    assert "log.csv, row 3: " in str(refusal.value) and said in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("players,score\n3,14", "No column gives how long"),
        ("3,14", "No column gives the number of players"),
        ("players,minutes,minutes\n3,14,15", "Column C"),
        ("players,minutes\n3,14:30\n3,0:14", "row 3: '0:14' could be"),
        ("players,minutes\n3,0.604\n3,0.5", "part of a day"),
        ("players,minutes\n" + "3,14\n" * 1001, "up to 1,000 games"),
    ],
)
def test_a_log_that_cannot_be_read(text, said):
    with pytest.raises(InputError, match=said):
        read(text)


def test_what_is_left_out_is_told():
    rows = [["who", "players", "minutes"], ["a", 3, 14], ["b", 3, 99], ["Average", 3, 14]]
    book = workbook([["A cover"]], games=rows)
    book["games"]["C3"].font = Font(strike=True)
    log = saved(book)
    assert [one.minutes for one in log.games] == [14]
    assert [str(one).rpartition(": ")[2] for one in log.notices] == ["who.", "3.", "4."]
    with pytest.raises(InputError, match="More than one sheet"):
        saved(workbook(rows, more=rows))


@pytest.mark.parametrize("language", ["en", "he"])
def test_a_blank_log_reads_back(language):
    with speaking(language):
        text = log_bytes().decode("utf-8-sig")
    assert header(0, text.strip().split(",")).places == {name: place for place, name in enumerate(COLUMNS)}
    assert read(text).games == ()
