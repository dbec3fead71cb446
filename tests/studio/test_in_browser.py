"""The studio's screens in Chromium, with no console error and nothing serious in an accessibility check."""

import re
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

import fairdeck
from fairdeck.sim.engine.cache import compiling
from fairdeck.studio.editing.drafts import Draft, Table
from fairdeck.studio.visit import Studio
from fairdeck.studio.work import jobs, live
from support.browser import barriers, chromium
from support.games import RACE, write
from support.sheets import cards_in
from support.studio import LONGEST_WAIT, listening

LAPTOP, TABLET = {"width": 1366, "height": 768}, {"width": 768, "height": 1024}
MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=1000 * LONGEST_WAIT)


class Window:
    def __init__(self, browser, port):
        self.home, self.errors = f"http://127.0.0.1:{port}", []
        self.page = page = browser.new_context(viewport=LAPTOP).new_page()
        page.set_default_timeout(1000 * LONGEST_WAIT)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", self.errors.append)
        page.on("request", lambda request: request.url.startswith((self.home, "data:")) or self.errors.append(request))

    def __getitem__(self, name):
        return self.page.locator(f'[id="{name}"]')

    def go(self, path):
        self.page.goto(self.home + path)

    def follow(self, link):
        with self.page.expect_event("load"):  # Playwright would type into a page that is not yet shown
            self.page.get_by_role("link", name=link).click()

    def wait(self):
        self.page.wait_for_selector("body:not(.busy)")

    def click(self, name):
        self[name].click()
        self.wait()

    def choose(self, name, value):
        self.page.wait_for_load_state()  # Playwright would choose in a page that is not yet shown
        self[name].select_option(value)
        self.wait()

    def enter(self, name, text):
        self.page.wait_for_load_state()
        self[name].fill(text)
        self[name].press("Enter")
        self.wait()

    def stage(self, name):
        self.page.wait_for_selector(f"body:not(.ahead) [data-stage={name}]", state="attached")

    def check(self):
        """In English on a laptop, and in Hebrew on a tablet."""
        for size in (LAPTOP, TABLET):
            self.page.set_viewport_size(size)
            self.page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
            assert barriers(self.page) == []
            assert self.page.evaluate("document.documentElement.scrollWidth") <= size["width"]
            with self.page.expect_event("load"):
                self.page.locator(".language").click()
            expect(self.page.locator("html")).to_have_attribute("dir", "rtl" if size is LAPTOP else "ltr")
        self.page.set_viewport_size(LAPTOP)


@pytest.fixture(scope="module")
def browser():
    with chromium("The studio's screens") as browser:
        yield browser


@pytest.fixture
def window(browser, studio):
    with listening(studio) as port:
        window = Window(browser, port)
        yield window
        window.page.context.close()
    assert window.errors == []


def test_start(window, studio, monkeypatch):
    write(f'label = "{MARKUP}"\n{RACE}')
    monkeypatch.setattr(studio.engine, "_done", threading.Event())
    monkeypatch.setattr(compiling, "is_set", lambda: True)
    window.go("/")
    expect(window["compiling"]).to_contain_text("being compiled")
    expect(window.page.get_by_role("link", name=MARKUP)).to_be_visible()
    window.check()
    window["new-name"].fill("יער")
    window.enter("new-name", "יער קסום")
    expect(window.page.locator("h1")).to_contain_text("יער קסום")
    assert fairdeck.load("יער-קסום.toml").label == "יער קסום"

    window.go("/start")
    window["card-list"].set_input_files(write("Card,Old,New\nNumber,40,40\nHot Cat,4,2\nDonky,4,3\n", "cards.csv"))
    expect(window["list-game"]).to_have_value("super-donkey")
    window.choose("column:count", "C")
    window.check()
    window.choose("means:4", "donkey")
    window.click("use-list")
    expect(window["total"]).to_have_text("45 cards (was 72)")


def test_balance(window, monkeypatch):
    Draft(write('extends = "crazy-eights"\nthresholds.mean_minutes = 2.2\n')).change(
        table=Table(players=(4,), games=1000)
    )
    window.go("/balance?game=game.toml")
    window.stage("settled")
    struck = "getComputedStyle(document.querySelector('.score')).textDecorationLine"
    press = "document.getElementById('deck.eight').nextElementSibling.click()"
    assert window.page.evaluate(struck) == "none"
    assert window.page.evaluate(f"() => {{ for (let n = 0; n < 20; n++) {press}; return {struck}; }}") == "line-through"
    window.stage("settled")
    expect(window["total"]).to_have_text("132 cards (was 52)")
    expect(window.page.locator(".since")).to_contain_text("Copies of Eight, from 1 to 21")
    assert window.page.locator("td .change.sure").count() and window.page.evaluate(struck) == "none"

    monkeypatch.setattr(live, "_CALM", 0)
    window.enter("deck.eight", "1")
    window.stage("done")
    window.check()
    window.page.get_by_role("button", name="Apply").first.click()
    expect(window["notices"]).to_contain_text("Applied")
    assert Draft("game.toml").game().rules(4) != fairdeck.load("game.toml").rules(4)
    window.page.keyboard.press("Control+z")
    expect(window["state"]).to_have_text("Saved")
    window.click("redo")
    expect(window["state"]).to_have_text("Unsaved changes")


def test_cards_and_rules(window):
    Draft("crazy-eights").change(table=Table(players=(2,), games=1000))
    window.go("/cards?game=crazy-eights")
    window.enter("cards:name", "Zap")
    expect(window["cards:name"]).to_have_value("")
    window.choose("cards.zap.effects:add", "draw")
    assert window.page.locator(".entry select").first.bounding_box()["width"] > 300  # room for its words
    window.choose("cards.zap.effects[1].who", '"others"')
    window["cards.zap.effects[1].draw"].focus()
    window.page.keyboard.press("ArrowUp")
    expect(window["reads-back"]).to_contain_text("Every other player draws 2 cards.")
    expect(window["cards.zap.effects[1].draw"]).to_be_focused()
    window.enter("cards.zap.label[1]", MARKUP)
    window.enter("deck.zap", "2.5")
    expect(window["deck.zap:error"]).to_contain_text("whole number")
    window.check()
    window.enter("deck.zap", "3")
    window.follow("Rules")
    expect(window["rulebook"]).to_contain_text(f"{MARKUP}: Goes on anything.")
    window.check()
    window.follow("Text")
    window["text"].fill(window["text"].input_value().replace("zap = 3", "zap = 5"))
    window.follow("Balance")  # with no pause for the text to count
    expect(window["total"]).to_contain_text("57 cards")


def test_play(window):
    window.go("/play?game=crazy-eights&players=2")
    window.click("hint")
    first = window.page.locator(".hinted").get_attribute("aria-label")
    window.page.locator(".hinted").press("Enter")
    expect(window["lately"]).to_contain_text(f"Seat 1 lays {first}.")
    window.check()
    window.click("take-back")
    expect(window["lately"]).not_to_contain_text("lays")
    window.page.locator(".legal").first.focus()
    while not window["ending"].count():  # the focus is always on something that can be done
        assert window.page.locator(".legal:focus").count()
        window.page.keyboard.press("Enter")
        window.wait()
    expect(window["ending"]).to_contain_text("wins")
    window.follow("Step through")
    window.click("step:next")
    expect(window["lately"]).to_contain_text("Turn 2")
    assert barriers(window.page) == []


def test_editions(window):
    window.go("/editions?game=" + write("# mine\n" + RACE + "thresholds.mean_minutes = 1\n"))
    window["edition-note"].fill(MARKUP)
    window.enter("edition-name", "Short")
    window.follow("Balance")
    window.enter("hand_size", "4")
    window.page.reload()
    expect(window["hand_size"]).to_have_value("4")
    window.page.keyboard.press("Control+s")
    expect(window["state"]).to_have_text("Saved")
    assert Path("game.toml").read_text().startswith("# mine") and fairdeck.load("game.toml").file.hand_size == 4
    window.follow("Editions")
    window.click("rank")
    expect(window.page.locator(".rank")).to_have_text(["2", "1"])
    expect(window["editions"]).to_contain_text(MARKUP)
    window.check()
    window.click("back:game-short.toml")
    write("# theirs\n" + RACE)
    expect(window["behind"]).to_contain_text("was changed outside this page")


def test_long_jobs(window, monkeypatch):
    options = jobs._options
    monkeypatch.setattr(
        jobs, "_options", lambda study, *more: options(study, *more) | {"games": 10**9 if study == "skill" else 200}
    )
    window.go("/jobs?game=" + write(RACE + 'variants.big = { reading = "Big.", hand_size = 5 }\n'))
    window.click("begin:skill")
    expect(window["jobs"].get_by_role("progressbar")).to_have_attribute("value", re.compile("0"))
    window.click("begin:audit")
    expect(window.page.frame_locator("iframe").locator("h1")).to_contain_text("game")
    assert barriers(window.page) == []
    window.click("cancel:game-skill")
    expect(window["jobs"]).to_contain_text("was cancelled")
    with window.page.expect_download() as download:
        window.page.get_by_role("link", name="Download the page").click()
    assert download.value.suggested_filename == "game-audit.html"
    assert download.value.path().read_bytes() == Path("fairdeck-out/studio/game-audit/result/index.html").read_bytes()
    window.check()


def test_print(window):
    window.go("/print?game=" + write(f'label = "{MARKUP}"\n{RACE}'))
    window.choose("print-paper", "letter")
    expect(window.page.get_by_role("img", name="Sheet 1 of 3")).to_have_js_property("naturalWidth", 935)
    with window.page.expect_download() as download:
        window.page.get_by_role("link", name="Download the cards").click()
    assert download.value.suggested_filename == "game-cards.pdf" and len(cards_in(download.value.path())) == 20
    window.check()
    window.follow("Open the rulebook")
    expect(window.page.locator("h1")).to_contain_text(MARKUP)


def test_playtests(window):
    window.go("/playtests?game=" + write(RACE))
    page = window.page
    page.fill("#log-minutes", "soon")
    page.fill("#log-notes", MARKUP)
    page.click("#log-add")
    expect(page.get_by_text("is not a length of time").first).to_be_visible()
    page.fill("#log-minutes", "9:30")
    page.press("#log-minutes", "Enter")
    expect(page.locator("#logged")).to_contain_text(MARKUP)
    page.set_input_files("#log-file", write("players,minutes\n2,10\n3,14", "log.csv"))
    page.click("#dropped-add")
    expect(page.locator("#checked")).to_contain_text("3 real games")
    window.check()


def test_a_stopped_studio_is_told_and_loses_nothing(browser, desk):
    with listening(desk) as port:
        window = Window(browser, port)
        window.go("/balance?game=uno")
    expect(window["stopped"]).to_be_visible()
    window["hand_size"].fill("3")
    window["hand_size"].press("Enter")
    with listening(Studio(), port):
        expect(window["state"]).to_have_text("Not as shipped")
        expect(window["stopped"]).to_be_hidden()
        window.page.context.close()
    assert Draft("uno").game().file.hand_size == 3
