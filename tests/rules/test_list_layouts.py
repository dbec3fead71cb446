"""Card lists as designers keep them: their names, columns, rows and workbooks."""

import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font

import fairdeck
from fairdeck.sim.shell import command_line
from support.games import write
from support.hebrew import english_in

COLOURS = ["red", "yellow", "green", "blue"]
SEVENS = {"red 7": 20, "blue 7": 20, "Wild": 4}
SKIPS = {"red Skip": 4, "blue Skip": 8}


def deck(game, source, **columns):
    """The faces that have copies. `source` is a file, or the text of one with / between its rows."""
    path = source if isinstance(source, Path) else write(source.replace(" / ", "\n"), "deck.csv")
    rules = fairdeck.load(game, deck=path, columns=columns).rules(playable=False)
    return {face.label: copies for face, copies in zip(rules.faces, rules.copies, strict=True) if copies}


def refusal(game, source, **columns):
    with pytest.raises(fairdeck.InputError) as error:
        deck(game, source, **columns)
    return str(error.value)


def english_left(notices, typed):
    """In any line, other than the user's words and the names of UNO's faces."""
    typed += ", ".join(face.label for face in fairdeck.load("uno").rules().faces)
    return [phrase for line in notices.splitlines() for phrase in english_in(line, typed)]


@pytest.mark.parametrize(
    ("game", "face", "names"),
    [
        ("uno", "red 7", "red-7|Red_Seven|7 red|RED7|red sevens|Number 7 (red)|Red 07|art/red_7.png|Red 7 card"),
        ("uno", "red Draw Two", "red draw-two|Red Draw 2|RedDrawTwo|red drawtwo|Red +2|2+ red|Draw Twos - Red"),
        ("uno", "Wild Draw Four", "wild-draw-4|Wild +4|Draw Four Wild|WildDraw4|+4|4+"),
        ("uno", "Wild", "Wilds|Wild card|[wild]|<b>Wild</b>|**Wild**"),
        ("taki", "red 7", "אדום 7|7 אדום|אדום-7|שבע אדום|7 אדומה|אָדֹם 7|\u200fאדום\u200f 7|red שבע"),
        ("taki", "blue Stop", "עצור כחול|עֲצֹר כָּחֹל|קלף עצור כחול|Stop (עצור) blue"),
        ("taki", "red +2", "אדום +2|אדום 2+|red plus two"),
        ("taki", "King", "מלכים|kings"),
        ("crazy-eights", "hearts 7", "Seven of Hearts|7♥|♥️7|7H|heart 7|7_of_hearts"),
        ("crazy-eights", "spades 8", "Eight of Spades|8♠"),
        ("crazy-eights", "hearts jack", "J of Hearts|J♡|JH"),
        ("crazy-eights", "clubs queen", "Q of Clubs"),
        ("crazy-eights", "diamonds king", "K of diamonds"),
        ("crazy-eights", "hearts ace", "A of Hearts|Aces of hearts"),
    ],
)
def test_names_as_people_write_them(game, face, names):
    for name in names.split("|"):
        assert deck(game, f"Card,Count / {name},40") == {face: 40}, name


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("uno", "4 Wild"),
        ("uno", "red blue 7"),
        ("uno", "red 1-9"),
        ("uno", "Draw"),
        ("taki", "2 Plus"),
        ("taki", "מלכה"),
    ],
)
def test_a_name_that_is_only_similar_is_not_guessed(game, name):
    assert f"row 2: There is no card '{name}'" in refusal(game, f"Card,Count / {name},36")


def test_a_name_with_two_meanings_is_refused():
    assert "could mean Number or egg Chickado" in refusal("chickado", "Card,Count / eggs,7")
    game = write("""
        hand_size = 1
        attributes = { left = "1..3", right = "1..3" }
        turn.match = "always"
        cards.tile.faces = ["left", "right"]
        deck.tile = 1
    """)
    assert deck(game, "Card,Count / 1 2,4") == {"1 2": 4}
    assert "could mean 1 2 or 2 1" in refusal(game, "Card,Count / 1-2,4")


@pytest.mark.parametrize(
    "heading",
    ["@count", "Duplication", "card_quantity", "Amount", "No. of copies", "# of cards", "Item Amount", "מספר עותקים"],
)
def test_count_headings(heading):
    assert deck("uno", f"Card,{heading} / red 7,20 / blue 7,20 / Wild,4") == SEVENS


LAYOUTS = [
    ("Colour,Number,Count / red,7,20 / blue,7,20", {"red 7": 20, "blue 7": 20}),
    ("Card,Colour,Number,Count / ,red,7,20 / ,blue,7,20 / Wild,,,4", SEVENS),
    ("Color,Value,Qty / red,7,20 / blue,7,20 / ,Wild,4", SEVENS),
    ("Color,Number,Qty / R,7,20 / B,7,20 / black,Wild,4", SEVENS),
    ("Qty,Type,Color,Value / 20,Number,red,7 / 20,Number,blue,7 / 4,Wild,black,", SEVENS),
    ("#,Name,Type,Copies / 1,Red 7,Number,x20 / 2,Blue 7,Number,20 copies / 3,Wild,Action,four", SEVENS),
    ("Name,Type,Suit,Qty / Halt!,Skip,red,4 / Not you,Skip,blue,8", SKIPS),
    ("Name,Colour,Number,Qty / Fire,red,7,2 / Sea,blue,7,3", {"red 7": 2, "blue 7": 3}),
    ("@image,count / art/red_7.png,20 / art/blue_7.png,20 / art/wild.png,4", SEVENS),
    ("Card,Count,Cost,Back / red 7,20,1,blue / blue 7,20,2,blue / Wild,4,3,blue", SEVENS),
    ("Card,Count,Amount / red 7,20,0 / blue 7,20,0 / Wild,4,2", SEVENS),
    ("Card,Count / Number cards: / red 7,20 / blue 7,20 / # to be redrawn / Wild,4", SEVENS),
    ("Card,Count,Total / red 7,20,20 / blue 7,20,40 / Wild,4,44", SEVENS),
    ('Card,Count,Notes / red 7,20,"big / Skip, then draw" / blue 7,20,5" tall / Wild,4,"open', SEVENS),
    ("Card,Count / Wild,1.6E+01", {"Wild": 16}),
    ("Card,Count / Wild,3.9999999999999996", {"Wild": 4}),
    (
        "Colour,Value,Count / Wild,Wild,4 / Wild,Draw Four,3 / red,Skip,1",
        {"Wild": 4, "Wild Draw Four": 3, "red Skip": 1},
    ),
    ("Name,Points / Wild,50 / Wild,50 / red 7,7", {"Wild": 2, "red 7": 1}),
    ("Name,Value / red 7,7 / red 8,8", {"red 7": 1, "red 8": 1}),
    ("Item,Suit,Number / Number,red,7 / Skip,blue,", {"red 7": 1, "blue Skip": 1}),
    ("#,Card / 1,Wild / 2,Wild / 3,Wild / 4,red 7", {"Wild": 3, "red 7": 1}),
    ("Wild / red 7 / Wild", {"Wild": 2, "red 7": 1}),
    ("Card,Colour,Count / Skip,all,8", {f"{colour} Skip": 2 for colour in COLOURS}),
]


@pytest.mark.parametrize(("text", "faces"), LAYOUTS)
def test_layouts(text, faces):
    assert deck("uno", text) == faces


def test_a_standard_pack_by_its_values_alone():
    assert deck("crazy-eights", "Suit,Value / ♥,J / ♠,8 / ♠,10") == {"hearts jack": 1, "spades 8": 1, "spades 10": 1}


@pytest.mark.parametrize("heading", ["Suit", "Value", "צבע"])
def test_an_attribute_is_known_by_its_cells(cli, heading):
    text = f"Card,{heading},Count / Number,,80 / Skip,red,4 / Skip,blue,8"
    assert {face: n for face, n in deck("uno", text).items() if "Skip" in face} == SKIPS
    cli("deck uno --deck deck.csv")
    assert f"The column '{heading}' is read as each card's colour" in cli.notices
    assert deck("uno", text, colour="none")["green Skip"] == 3


DOUBTS = [
    ("Card,Print run / red 7,20 / blue 7,20 / Wild,4", "count=Print run", SEVENS),
    ("Card,Stage / red 7,20 / Wild,4", "count=none", {"red 7": 1, "Wild": 1}),
    ("#,Card / 20,red 7 / 20,blue 7 / 4,Wild", "count=#", SEVENS),
    ("Card,N / red 7,1 / blue 7,2 / Wild,3", "count=N", {"red 7": 1, "blue 7": 2, "Wild": 3}),
    ("Card,# / red 7,1 / blue 7,2", "count=#", {"red 7": 1, "blue 7": 2}),
    ("Card,N / Wild,4 / red 7,", "count=none", {"red 7": 1, "Wild": 1}),
    ("Card,Number / red Skip,4 / blue Skip,8", "count=Number", SKIPS),
    ("Card, / red Skip,4 / blue Skip,8", "count=B", SKIPS),
    ("red 7,20 / blue 7,20 / Wild,4", "count=B", SEVENS),
    ("Card,Count,No. of copies / red Skip,4,1 / blue Skip,8,1", "count=Count", SKIPS),
    ("Card,Count,Total / Skip,4,16", "count=Total", {f"{colour} Skip": 4 for colour in COLOURS}),
    ("Card,Name,Count / Wild,red Skip,4 / Wild,blue Skip,8", "card=Name", SKIPS),
    ("Card,Face,Count / Skip,red Skip,4 / Skip,blue Skip,8", "card=Face", SKIPS),
    ("Card,Left,Right,Count / Skip,red,blue,4 / Skip,blue,red,8", "colour=Left", SKIPS),
    ("Card,Box,Count / Skip,red,4 / Wild,red,4", "colour=none", {"Wild": 4, **{f"{c} Skip": 1 for c in COLOURS}}),
    ("Card,Colour,Pips,Count / Number,red,7,20 / Number,blue,7,20 / Wild,,,4", "number=Pips", SEVENS),
]


@pytest.mark.parametrize(("text", "option", "faces"), DOUBTS)
def test_a_doubt_names_the_option_that_settles_it(text, option, faces):
    assert command_line(["--column", option]) in refusal("uno", text)
    assert deck("uno", text, **dict([option.split("=")])) == faces


FAULTS = [
    ('Card,Count,Notes / Number,80,"big digits / Skip,8, / Wild,4,', ["row 2", "quote"]),
    ('Card,Count,Notes / Number,80,"big / Skip,8,"small" / Wild,4,', ["row 2", "quote"]),
    ('Card,Notes / Wild,"big / Wild," / Wild,', ["row 2", "quote"]),
    ('Card,Count,"Notes / Skip,8,x" / Wild,4,', ["row 1", "quote"]),
    ("Card,Art / Wild,sun / ,moon", ["row 3", "name is blank"]),
    ("Card,Count / Wild,2 / ,2", ["row 3", "name is blank"]),
    ("Card,Colour,Count / Skip,red,2 / ,blue,2", ["row 3", "name is blank"]),
    ("Skip,8 / Card,Count / Wild,4", ["row 1", "above the header"]),
    ("Card,Notes,Count / Wild,stage 1, 2,4", ["row 2", "more cells"]),
    ("Card,Red,Blue,Count / Skip,1,3,4", ["a count for each colour"]),
    ("Card,Count,,Card,Count / Skip,4,,Wild,4", ["different cards"]),
    ("Type,Value,Count / Wild,,4 / Wild,Draw Four,3", ["row 3", "says more about which card"]),
    ("Card,Count / Red cards: / Skip,4", ["row 2"]),
    ("Card,Colour,Count / red 7,blue,4", ["row 2", "does not come with the colour 'blue'"]),
    ("Card / Wild cards / Wild", ["row 2", "a title or a card"]),
    ("Skipp / Wild", ["row 1", "Did you mean 'Skip'"]),
    ("Apples,Pears / a,b", ["No column names this game's cards"]),
]


@pytest.mark.parametrize(("text", "words"), FAULTS)
def test_rows_are_never_lost_in_silence(text, words):
    message = refusal("uno", text)
    assert all(word in message for word in words), message


BAD_OPTIONS = [
    ("cuont=N", "Did you mean 'count'"),
    ("count=Prnts", "Did you mean 'Prints'"),
    ("count=Z", "There is no column 'Z'"),
    ("count=Prints --column card=2", "both count and card"),
    ("sheet=Deck", "no sheets"),
]


@pytest.mark.parametrize(("option", "words"), BAD_OPTIONS)
def test_the_column_option_is_checked(cli, option, words):
    assert words in cli.refusal(f"deck uno --column {option} --deck", write("Card,Prints\nWild,4", "deck.csv"))


def test_columns_by_letter_or_number_for_a_list_with_no_header():
    assert deck("uno", "red,7,20 / blue,7,3", color="a", number="2", count="C") == {"red 7": 20, "blue 7": 3}


def test_a_declared_separator_is_no_row():
    assert deck("uno", "sep=; / Wild;4", count="B") == {"Wild": 4}


def test_windows_1252():
    Path("deck.csv").write_bytes("Card,Count,Notes\nArrêt rouge,8,grün\n".encode("cp1252"))
    game = write('extends = "uno"\ncards.skip.label = "Arrêt"\nlabels.red = "rouge"')
    assert deck(game, Path("deck.csv")) == {"red Arrêt": 8}


def workbook(*rows, merge=(), change=lambda book: None):
    book = openpyxl.Workbook()
    book.active.title = "Deck"
    for row in rows:
        book.active.append(row)
    for cells in merge:
        book.active.merge_cells(cells)
    change(book)
    book.save("deck.xlsx")
    return Path("deck.xlsx")


def test_merged_cells():
    rows = ["Card", "Art"], ["Wild", "sun"], [None, "moon"], [None, "star"]
    assert deck("uno", workbook(*rows, merge=["A2:A4"])) == {"Wild": 3}
    rows = ["Card", "Count", "Art"], ["Wild", 2, "sun"], [None, 2, "moon"]
    assert deck("uno", workbook(*rows, merge=["A2:A3"])) == {"Wild": 4}
    assert deck("uno", workbook(*rows, merge=["A2:A3", "B2:B3"])) == {"Wild": 2}
    assert "count is merged" in refusal("uno", workbook(["Card", "Count"], ["Wild", 4], ["Skip"], merge=["B2:B3"]))


def test_a_header_merged_over_two_rows():
    rows = ["Card", "Count", "Art"], [None, None, "front"], ["Wild", 2, "sun"]
    assert deck("uno", workbook(*rows, merge=["A1:A2", "B1:B2"])) == {"Wild": 2}
    rows = ["Card", "Count", "A tall note"], ["Wild", 2], ["Wild", 1]
    assert deck("uno", workbook(*rows, merge=["C1:C2"])) == {"Wild": 3}


def with_old_sheet(state, count):
    def change(book):
        old = book.create_sheet("Old")
        old.sheet_state = state
        old.append(["Card", "Colour", "Count"])
        old.append(["Wild", None, count])

    return workbook(["Card", "Count"], ["Wild", 4], change=change)


def test_which_sheet():
    assert deck("uno", with_old_sheet("hidden", 9)) == {"Wild": 4}
    assert deck("uno", with_old_sheet("visible", 4)) == {"Wild": 4}
    path = with_old_sheet("visible", 9)
    assert "--column sheet=Deck or --column sheet=Old" in refusal("uno", path)
    assert deck("uno", path, sheet="old") == {"Wild": 9}
    assert "Did you mean 'Old'" in refusal("uno", path, sheet="Olde")


def test_hidden_and_struck_out_rows():
    rows = ["Card", "Count"], ["Wild", 4], ["Skip", 8]
    hidden = workbook(*rows, change=lambda book: setattr(book.active.row_dimensions[3], "hidden", True))
    assert "row 3: This row is hidden" in refusal("uno", hidden)
    struck = workbook(*rows, change=lambda book: setattr(book.active["A3"], "font", Font(strike=True)))
    assert "row 3: This row is struck out" in refusal("uno", struck)


def storing(value, path):
    with zipfile.ZipFile(path) as old, zipfile.ZipFile("stored.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>%d</v>" % value, old.read(name)))
    return Path("stored.xlsx")


def test_formulas():
    path = workbook(["Card", "Count"], ["Wild", "=2*4"])
    assert "row 2: The cell holds the formula =2*4, with no stored value. Open" in refusal("uno", path)
    assert deck("uno", storing(8, path)) == {"Wild": 8}
    assert "no stored value" in refusal("uno", storing(0, path))
    assert "--column count=N" in refusal("uno", workbook(["Card", "N"], ["Wild", "=2*4"]))
    assert deck("uno", workbook(["Card", "Count"], ["Wild", 8.000000000000002], [None, "=SUM(B2)"])) == {"Wild": 8}


CELLS = ["", "Card", "Count", "Colour", "Number", "Total", "Wild", "Skip", "red", "7", "4", "0", '"', "=1", "#", "x"]


@settings(max_examples=400)
@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=5),
    st.dictionaries(st.sampled_from(["card", "count", "colour"]), st.sampled_from(["none", "A", "2"]), max_size=1),
)
def test_any_table_is_a_deck_or_names_the_file(rows, columns):
    try:
        found = deck("uno", " / ".join(map(",".join, rows)), **columns)
    except fairdeck.InputError as error:
        assert "deck.csv" in str(error)
    else:
        assert all(copies > 0 for copies in found.values())


@pytest.mark.parametrize(
    ("heading", "on", "off"), [("Include?", "yes", "no"), ("Print", "TRUE", "FALSE"), ("פעיל", "כן", "")]
)
def test_a_column_that_turns_rows_off_is_not_ignored(cli, heading, on, off):
    cards = write(f"Card,Count,{heading}\nNumber,80,{on}\nWild,4,{off}", "cards.csv")
    assert "seems to leave some rows out" in cli.refusal("deck uno --deck", cards)
    assert cli.json("deck uno --column count=Count --deck", cards)["total"] == 84
    assert (
        cli.json("deck uno --deck", write(f"Card,Count,{heading}\nNumber,80,{on}\nWild,4,{on}", cards))["total"] == 84
    )


@pytest.mark.parametrize("line", ["deck uno", "run uno --games 5"])
def test_a_column_with_no_list_is_named(cli, line):
    cli(line, "--column", "count=B")
    assert "--column does nothing" in cli.notices


@pytest.mark.parametrize(("text", "faces"), LAYOUTS)
def test_a_list_is_the_same_deck_in_hebrew(cli, text, faces):
    found = cli.json("deck uno --lang he --deck", write(text.replace(" / ", "\n"), "deck.csv"))
    assert [face["copies"] for face in found["faces"]] == list(
        fairdeck.load("uno", deck="deck.csv").rules(playable=False).copies
    )
    assert found["total"] == sum(faces.values())
    assert cli.notices and english_left(cli.notices, text) == []


@pytest.mark.parametrize(("text", "option"), [(text, option) for text, option, _ in DOUBTS])
def test_a_doubt_names_the_same_option_in_hebrew(cli, text, option):
    message = cli.refusal("deck uno --lang he --deck", write(text.replace(" / ", "\n"), "deck.csv"))
    assert command_line(["--column", option]) in message
    assert english_left(message, text) == []


@pytest.mark.parametrize("text", [text for text, _ in FAULTS])
def test_a_fault_is_refused_in_hebrew(cli, text):
    message = cli.refusal("deck uno --lang he --deck", write(text.replace(" / ", "\n"), "deck.csv"))
    assert "deck.csv" in message and english_left(message, text) == []


@pytest.mark.parametrize("option", [option for option, _ in BAD_OPTIONS])
def test_the_column_option_is_refused_in_hebrew(cli, option):
    message = cli.refusal(f"deck uno --lang he --column {option} --deck", write("Card,Prints\nWild,4", "deck.csv"))
    assert message and english_left(message, option) == []


def test_workbooks_in_hebrew(cli):
    message = cli.refusal("deck uno --lang he --deck", workbook(["Card", "Count"], ["Wild", "=2*4"]))
    assert "deck.xlsx, גיליון 'Deck', שורה 2: בתא יש נוסחה, =2*4, והתוצאה שלה לא נשמרה בקובץ." in message
    message = cli.refusal("deck uno --lang he --deck", with_old_sheet("visible", 9))
    assert "בחרו גיליון אחד: --column sheet=Deck או --column sheet=Old." in message


def test_an_attribute_named_like_a_kind_of_thing_is_still_an_attribute(cli):
    game = write("""
        hand_size = 1
        attributes.bot = ["tin", "gold"]
        labels.bot = "רובוט"
        turn.match = "always"
        cards.toy.faces = ["bot"]
        deck.toy = 5
    """)
    cards = write("Card,Bot,Count\nToy,wood,4", "deck.csv")
    assert "אין ערך 'wood' במאפיין רובוט." in cli.refusal(f"deck {game} --lang he --deck", cards)
