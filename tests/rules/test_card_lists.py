from pathlib import Path

import openpyxl
import pytest

import fairdeck
from support.games import SHIPPED, write
from support.hebrew import english_in

CLEAN = "card,count\nnumber,42\nplus,3\nfox,1\nchickado,6\n"
TOTALS = {"number": 42, "plus": 3, "fox": 1, "chickado": 6}
HEBREW = "קלף,כמות\nמספר,42\nפלוס,3\nשועל,1\nצ׳יקדו,6\nסה״כ,52\n"


def totals(game, path):
    return fairdeck.load(game, deck=path).rules(playable=False).totals


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.upper(),
        CLEAN.replace(",", " ;  "),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n,\n\n"),
        CLEAN.replace("3", "3.0"),
        CLEAN.replace(",", ";").replace("3", "3,0"),
        CLEAN.replace("card,count", "Title,Qty"),
        "My cards, third draft\nName\n\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN + "Total,52\n",
        CLEAN + ",52\n",
        CLEAN.replace("plus,3", "plus,1\nPlus,2"),
        'notes,Copies,Name\n"a, b\nc",42,Number\n,3,Plus\n,1,Fox\n,6,Chickado\n',
        "name\n" + "number\n" * 42 + "plus\n" * 3 + "fox\n" + "chickado\n" * 6,
        HEBREW,
    ],
    ids=range(17),
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1255"])
def test_a_list_as_people_save_it(text, encoding):
    Path("deck.csv").write_bytes(text.encode(encoding))
    assert totals("chickado", "deck.csv") == TOTALS


def test_a_workbook_with_a_title_and_another_sheet():
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet("Deck")
    for row in [["Chickado"], [], [None, "Card", "Quantity"], *([None, card, n * 1.0] for card, n in TOTALS.items())]:
        sheet.append(row)
    book.save("deck.xlsx")
    assert totals("chickado", "deck.xlsx") == TOTALS


def test_a_count_is_the_total_over_the_faces_that_a_row_selects(cli):
    write("Card,Color,Number,Count\nSkip,,,8\nReverse,red,,3\nNumber,,7,4\nblue 2,,,5\nWild,black,,4", "deck.csv")
    deck = cli.json("deck uno --deck deck.csv")
    copies = {(face["card"], *face["attributes"].values()): face["copies"] for face in deck["faces"] if face["copies"]}
    colours = ["red", "yellow", "green", "blue"]
    assert copies == {
        **{("skip", colour): 2 for colour in colours},
        **{("number", colour, "7"): 1 for colour in colours},
        ("number", "blue", "2"): 5,
        ("reverse", "red"): 3,
        ("wild",): 4,
    }
    assert deck["total"] == 24
    assert "24 cards" in cli.notices and "Draw Two, Wild Draw Four" in cli.notices


UNREADABLE = [
    ("card,count\nWild,4\nSkip,", ["row 3", "blank"]),
    ("card,count\nSkip,6", ["row 2", "4 or 8"]),
    ("card,count\nSkipp,4", ["row 2", "Did you mean 'Skip'"]),
    ("card,count\nWild,-1", ["row 2", "whole number"]),
    ("card,count\nWild,2.5", ["row 2", "whole number"]),
    ("card,count\nWild,1.000", ["row 2", "whole number"]),
    ("card,count\nWild,4\n,3", ["row 3", "name is blank"]),
    ("card,colour,count\nSkip,pink,1", ["row 2", "pink"]),
    ("card,count,qty\nWild,1,2", ["row 2", "two count columns"]),
    ("Wild,4", ["header row"]),
    ("card,count\n", ["no cards"]),
    ("card,count\nWild,1000\nSkip,1000", ["1,024"]),
]


@pytest.mark.parametrize(("text", "words"), UNREADABLE)
def test_what_cannot_be_read_for_sure_gets_a_message(cli, text, words):
    message = cli.refusal("run uno --deck", write(text, "deck.csv"))
    assert all(word in message for word in ["deck.csv", *words]), message


@pytest.mark.parametrize("text", [text for text, _ in UNREADABLE])
def test_it_gets_a_message_in_hebrew(cli, text):
    message = cli.refusal("run uno --lang he --deck", write(text, "deck.csv"))
    assert "deck.csv" in message and english_in(message, "Wild Draw Four, Draw Two") == []


def test_a_broken_workbook(cli):
    Path("deck.xlsx").write_bytes(b"PK\x03\x04 cut short")
    assert "not a workbook" in cli.refusal("run uno --deck deck.xlsx")


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
@pytest.mark.parametrize("game", [*SHIPPED, "super-donkey --variant colour_per_number", "uno --set deck.skip=0"])
def test_what_is_written_reads_back(cli, game, suffix):
    written = cli.json(f"deck {game} cards.{suffix}")
    plain = game.split(" --set")[0]
    assert cli.json(f"deck {plain} --deck cards.{suffix}") == written


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_odd_names_read_back_too(cli, suffix):
    game = write("""
        hand_size = 1
        attributes = { name = ["=a", "-1"], count = [1, 2] }
        turn.match = "always"
        cards = { "+2" = { faces = ["name", "count"] }, total = {} }
        deck = { "+2" = { each = 1, "=a 2" = 5 }, total = 3 }
    """)
    assert cli.json(f"deck {game} cards.{suffix}") == cli.json(f"deck {game} --deck cards.{suffix}")


def test_a_setting_wins_over_the_list_and_the_list_is_what_gets_played(cli):
    write(CLEAN, "deck.csv")
    by_list = cli.json("run chickado --games 200 --deck deck.csv --set deck.fox=2")
    assert (
        by_list["digest"] == cli.json("run chickado --games 200 --variant fifty_cards --set deck.chickado=2")["digest"]
    )


def test_a_face_can_be_named_in_either_order(cli):
    assert totals("crazy-eights", write("card\n7 of hearts\nHearts 7\n8 clubs", "deck.csv")) == {"plain": 2, "eight": 1}


def test_a_column_that_is_nearly_an_attribute_gets_a_notice(cli):
    cli("deck crazy-eights --deck", write("Card,Siut,Count\nEight,coeurs,4", "deck.csv"))
    assert "The column 'Siut' is ignored" in cli.notices


def test_faces_and_attributes_are_named_in_hebrew(cli):
    cli("deck taki --lang he --deck", write("קלף,כמות\nעצור אדום,2", "deck.csv"))
    assert "עצור צהוב, עצור ירוק, עצור כחול." in cli.notices
    message = cli.refusal("deck taki --lang he --deck", write("קלף,colour,כמות\nעצור,ורוד,2", "deck.csv"))
    assert "שורה 2: אין ערך 'ורוד' במאפיין צבע." in message
    assert "4 הגרסאות של הקלף עצור." in cli.refusal("deck taki --lang he --deck", write("קלף,כמות\nעצור,7", "deck.csv"))
    assert "מספר או צ'יקדו ביצים" in cli.refusal(
        "deck chickado --lang he --deck", write("Card,Count\neggs,7", "deck.csv")
    )


def test_a_face_can_be_written_as_the_hebrew_names_it():
    assert totals("chickado", write("קלף,כמות\nצ'יקדו ביצים,7", "deck.csv"))["chickado"] == 7


@pytest.mark.parametrize(("count", "cards"), [(1, "קלף אחד"), (2, "2 קלפים"), (1000, "1,000 קלפים")])
def test_a_list_is_summed_up_in_hebrew_with_the_cards_hebrew_names(cli, count, cards):
    cli("deck chickado --lang he --deck", write(f"קלף,כמות\nמספר,0\nצ׳יקדו,0\nשועל,{count}", "deck.csv"))
    assert cli.notices == f"החפיסה שבקובץ deck.csv מכילה {cards}. מה שלא מופיע ברשימה, ולכן חסר בחפיסה: פלוס.\n"
