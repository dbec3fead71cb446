"""Pages in Chromium: accessibility, layout, and which way round their text stands."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import fairdeck
from fairdeck.analysis import registry
from fairdeck.reports import bidi
from fairdeck.reports.language import speaking
from fairdeck.reports.render import documents, page
from fairdeck.reports.views import rules
from support.browser import barriers, chromium
from support.games import ROOT, write
from support.pages import blocks_saying, scorecard, small_study

LAYOUT_FAULTS = (ROOT / "tests/support/layout_faults.js").read_text(encoding="utf-8")
LEFT_TO_RIGHT = """element => {
  const letters = [], texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = document.createRange();
  for (let text; text = texts.nextNode();)
    for (let at = 0; at < text.length; at++) {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      const box = range.getBoundingClientRect();
      if (box.width) letters.push([box.left, text.data[at]]);
    }
  return letters.sort((a, b) => a[0] - b[0]).map(letter => letter[1]).join("");
}"""
DESKTOP, PHONE = 1280, 360

pytestmark = pytest.mark.usefixtures("no_training")


@pytest.fixture(scope="module")
def tab():
    with chromium("Report pages") as browser:
        yield browser.new_page()


def faults(tab, html, widths=(DESKTOP, PHONE)):
    """With every fold open. axe looks at the last width."""
    tab.set_content(html.replace("<details", "<details open"))
    found = []
    for width in widths:
        tab.set_viewport_size({"width": width, "height": 800})
        found += [f"{width}: {fault}" for fault in tab.evaluate(LAYOUT_FAULTS)]
    return found + barriers(tab)


def html_of(shown):
    return documents.html(shown, documents.draw_charts(shown))


def faults_in_both_languages(cli, tab):
    english = Path("out/index.html").read_text(encoding="utf-8")
    cli("render out --lang he")
    hebrew = Path("out/index.html").read_text(encoding="utf-8")
    assert 'lang="en"' in english and 'lang="he"' in hebrew
    return faults(tab, english, (PHONE, DESKTOP)) + faults(tab, hebrew)


@pytest.mark.parametrize("study", registry.names())
def test_a_studys_page(study, cli, tab):
    cli(f"{small_study(study)} --out out")
    assert faults_in_both_languages(cli, tab) == []


def test_a_batchs_index(cli, tab):
    cli("batch --out out", write('game = "chickado"\n[[study]]\nname = "first"\ncommand = "run"\ngames = 50', "b.toml"))
    assert faults_in_both_languages(cli, tab) == []


@pytest.mark.parametrize("lang", ["en", "he"])
def test_the_rulebook_and_the_widest_scorecard(lang, tab):
    with speaking(lang):
        game = fairdeck.load("super-donkey")
        rulebook, _ = rules.rules_page(game, game.rules(4))
        wide = scorecard(10, ["UNO", "Taki", "Crazy Eights"])
        html = html_of(page.Page(rulebook.title, "", [wide, *rulebook.brief], blocks_saying("long_name_" * 3)))
    assert faults(tab, html, (DESKTOP, 1100, 800, PHONE)) == []


def test_faults_are_noticed(tab):
    html = html_of(page.Page("T", "", [page.Text("faint")])) + "<style>p { width: 30cm; color: #eee }</style>"
    found = " ".join(faults(tab, html))
    assert "360: scrolls sideways" in found and "360: sticks out: faint" in found and "color-contrast" in found


def seen(tab, html, selector):
    """The letters as they stand on the screen, from the left."""
    tab.set_viewport_size({"width": DESKTOP, "height": 800})
    tab.set_content(html)
    return bidi.plain(tab.locator(selector).last.evaluate(LEFT_TO_RIGHT))


@pytest.mark.parametrize(
    ("lang", "text", "from_the_left"),
    [
        ("he", "אב +2", "+2 בא"),
        ("he", "-0.5 עד +1.5", "+1.5 דע -0.5"),
        ("he", "אב 3–7 גד 23%", "23% דג 3–7 בא"),
        ("he", "אב --set a=1.", ".--set a=1 בא"),
        ("he", "UNO, אב", "בא ,UNO"),
        ("he", "אב ל-3 גד", "דג 3-ל בא"),
        ("he", "אב 5%–9% גד ..50", "..50 דג 5%–9% בא"),
        ("he", "אב [4, 2]", "[4, 2] בא"),
        ("en", "אב +2", "+2 בא"),
        ("en", "Fox אב 2 גד", "Fox דג 2 בא"),
        ("en", "Fox אב 3, גד 4", "Fox בא 3, דג 4"),
    ],
)
def test_text_stands_the_right_way_round(lang, text, from_the_left, tab):
    with speaking(lang):
        blocks = [block for block in blocks_saying(text) if isinstance(block, page.Charts | page.Text)]
        shown = page.Page("T", "", blocks)
        charts = documents.draw_charts(shown)
        assert seen(tab, documents.html(shown, charts), "p") == from_the_left
        assert seen(tab, MarkdownIt().render(documents.markdown(shown)), "h1 + p") == from_the_left
    assert seen(tab, charts["one"].decode(), "#ytick_1 text") == from_the_left


def test_a_command_runs_left_to_right_on_a_hebrew_page(tab):
    with speaking("he"):
        shown = page.Page("T", "", [page.Command("fairdeck run אב.toml --set deck.גד=2 --seed 3")])
        assert seen(tab, html_of(shown), "pre") == "fairdeck run בא.toml --set deck.דג=2 --seed 3"
        assert seen(tab, MarkdownIt().render(documents.markdown(shown)), "pre").startswith("fairdeck run בא.toml")
