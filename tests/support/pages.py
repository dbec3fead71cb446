"""A page that holds every kind of block, and a small study of each kind."""

from pathlib import Path

from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.reports.number_words import figure, player_counts
from fairdeck.reports.render import page
from fairdeck.reports.views import charting

MARKS = ["problem", "warning", "unsure", "fine"]
_OPTIONS = {
    "playtests": Path(__file__).with_name("playtests.csv").as_posix(),
    "report": "--players 2,4",
    "compare": "--vs hand_size=5 --vs deck.fox=0 --players 2,3",
    "replay": "--players 2 --set hand_size=3 --set rules.refills=[]",
    "skill": "--bots random,casual",
    "sweep": "--vary hand_size=5,6 --vary deck.fox=1,2",
    "tune": "--vary hand_size=5..6 --target mean_turns=..50",
}


def small_study(name):
    return f"{name} chickado {'--games 200' * (name != 'replay')} {_OPTIONS.get(name, '')}"


def scorecard(counts=2, others=("UNO",), text="Fair?"):
    columns = [*(player_counts([count]) for count in range(1, counts + 1)), *others]
    scores = [
        page.Score(*figure(Estimate(0.1 + n / 100, 0.095 + n / 100, 0.105 + n / 100), "share"), MARKS[n % 4])
        for n in range(len(columns))
    ]
    return page.Scorecard(columns, [page.ScoreRow(text, "the gap", scores, "fair")], len(others), "Others", "Ranges.")


def blocks_saying(text):
    """One of each, with `text` wherever a user's words can stand."""
    facts = page.Facts([(text, (text, text))])
    row = page.ScoreRow(text, text, [page.Score(text, text, "fine", text)] * 2)
    series = {text: [Estimate(2, 1, 3)], "b": [None]}
    offer = page.Offer(text, text, [page.Told("warning", text, text)], text, page.Fold(text, [page.Command(text)]))
    return [
        page.Heading(text, "fair"),
        page.Text(text),
        page.Bullets([text]),
        page.Command(text),
        page.Link(text, "a b/index.html"),
        page.Table([text, text], [[text, (text, text)]], text),
        page.Charts([charting.interval_chart("one", text, [text], series, "turns", text)]),
        page.Findings([page.Told("problem", text, text, [(text, text)], text, [offer, offer])]),
        page.Scorecard([text, text], [row], 1, text, text),
        facts,
        page.Panels([page.Panel(text, [facts], "warning")]),
        page.Fold(text, [page.Text(text)]),
    ]
