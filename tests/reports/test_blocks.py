"""Each kind of block as HTML, as Markdown and in a terminal."""

import io
import re
import sys
import typing
from html.parser import HTMLParser
from xml.etree import ElementTree

import matplotlib
import pytest
from markdown_it import MarkdownIt
from matplotlib.figure import Figure

from fairdeck.reports import bidi
from fairdeck.reports.language import speaking
from fairdeck.reports.render import documents, page, terminal
from fairdeck.reports.views import charting
from fairdeck.sim.play.course import Course
from support.pages import blocks_saying, scorecard

KINDS = [kind.__name__ for kind in typing.get_args(page.Block)]
ODD, TAME = '"><b>*a*|[red]&lt;$x^$', "alongandharmlessword"


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(re.sub("<style>.*</style>", "", html, flags=re.S))

    def handle_starttag(self, tag, attributes):
        if tag != "bdi":
            self.tags.append((tag, [name for name, _ in attributes]))

    def handle_data(self, data):
        self.text += data


def alone(*blocks):
    return page.Page("T", "", blocks)


def as_html(shown):
    return documents.html(shown, {"one": b""})


def markdown_as_html(shown):
    return MarkdownIt().enable("table").render(documents.markdown(shown))


@pytest.fixture
def printed(capsys, monkeypatch):
    def show(shown, width=80):
        monkeypatch.setattr(terminal, "_WIDTH_IN_A_PIPE", width)
        terminal.show(shown)
        return capsys.readouterr().out

    return show


def test_the_sample_has_every_kind_of_block():
    assert [type(block).__name__ for block in blocks_saying("x")] == KINDS


@pytest.mark.parametrize("lang", ["en", "he"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_users_text_is_shown_and_stays_text(kind, lang, printed):
    with speaking(lang):
        odd, tame = (alone(blocks_saying(text)[KINDS.index(kind)]) for text in (ODD, TAME))
        for draw in (as_html, markdown_as_html):
            found, expected = Parsed(draw(odd)), Parsed(draw(tame))
            assert found.tags == expected.tags
            assert bidi.plain(found.text).count(ODD) == expected.text.count(TAME) > 0
        assert (ODD[:18] in printed(odd)) == (kind not in ("Charts", "Fold"))


@pytest.mark.parametrize("lang", ["en", "he"])
def test_nothing_invisible_reaches_a_terminal_or_a_command(lang, printed):
    with speaking(lang):
        shown = alone(*blocks_saying(f"{bidi.END}שועל {bidi.LEFT}+2\x1b[31m\u202e"))
        html, markdown = as_html(shown), documents.markdown(shown)
        assert not re.search("[\x1b\u202e\u2066-\u2069]", printed(shown) + Parsed(html.partition("<body>")[2]).text)
    assert html.count("<bdi") == html.count("</bdi>") > 0
    assert re.findall("^    (.*)", markdown, re.M) == ["שועל +2\ufffd[31m\ufffd"] * 2


def test_a_page_says_its_language_and_direction():
    assert '<html lang="en" dir="ltr">' in as_html(alone()) and documents.markdown(alone()) == "# T\n"
    with speaking("he"):
        assert '<html lang="he" dir="rtl">' in as_html(alone())
        assert documents.markdown(alone()).startswith('<div dir="rtl">')


def test_a_scorecard_names_its_marks_and_leads_to_its_sections():
    shown = alone(scorecard(), page.Heading("Fairness", "fair"))
    html, markdown = as_html(shown), documents.markdown(shown)
    assert re.findall('role="img" aria-label="(.*?)"', html) == ["Problem", "Watch", "Cannot tell"]
    assert '<a href="#fair">Fair?</a>' in html and '<h2 id="fair">' in html
    assert "| **Fair?** the gap | ✗ 10.0% (9.5 to 10.5) | ▲ 11.0% (10.5 to 11.5) |" in markdown
    assert "Others\n\n| Question | UNO |" in markdown and "✗ Problem · ▲ Watch · ? Cannot tell\n" in markdown


def test_each_mark_has_its_own_shape():
    assert len(set(re.findall('aria-label="[^"]*">(.*?)</svg>', as_html(alone(scorecard(4)))))) == 4


@pytest.mark.parametrize("counts", [1, 5, 10])
def test_a_scorecard_fits_eighty_columns_with_each_figure_under_its_heading(counts, printed):
    card = scorecard(counts, ["UNO", "Taki", "Crazy Eights"])
    lines = printed(alone(card)).splitlines()
    assert max(map(len, lines)) <= 80
    for column, score in zip(card.columns, card.rows[0].scores, strict=True):
        figure = f"{page.SIGNS[score.mark]} {score.value}"
        assert [line.index(column) for line in lines if column in line] == [
            line.index(figure) for line in lines if figure in line
        ]


def test_a_terminal_without_unicode_gets_plain_marks(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    terminal.show(alone(scorecard()))
    assert b"X 10.0%" in sys.stdout.buffer.getvalue()


def test_a_findings_commands_are_folded():
    told = [page.Told("problem", "A.", commands=[("See one", "fairdeck replay x")]), page.Told("fine", "B.")]
    (folded,) = re.findall("<details>(.*?)</details>", as_html(alone(page.Findings(told))), re.S)
    assert "See one" in folded and "<pre>fairdeck replay x</pre>" in folded


def test_a_chart_is_the_same_bytes_whatever_the_users_settings():
    shown = alone(page.Panels([page.Panel("", blocks_saying(ODD))]))
    drawn = documents.draw_charts(shown)
    with matplotlib.rc_context({"lines.linewidth": 9, "figure.constrained_layout.use": True}):
        assert documents.draw_charts(shown) == drawn
    assert ODD in ElementTree.fromstring(drawn["one"]).itertext()


def test_a_course_tells_ten_seats_apart_without_colour():
    axes = Figure().add_subplot()
    chart = charting.course_chart("course", "T", Course(0, [0, 10, 30], [[5, 7, 0]] * 10, 1, True), 6)
    chart.draw(axes)
    assert len({line.get_marker() for line in axes.lines}) == 10
    assert axes.lines[0].get_xdata().tolist() == [0, 1, 3] and axes.get_xlabel() == "minutes"
    assert "Seat 10: 5 at the start, 7 at most, 0 at the end." in chart.description
