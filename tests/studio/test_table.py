"""Playing a hand, and stepping through a game."""

import random
from dataclasses import replace
from urllib.parse import unquote

import pytest

import fairdeck
from fairdeck.sim.engine.layout import HAND_ROWS
from fairdeck.studio.screens import play
from support.games import RACE, SHIPPED, write
from support.studio import Tab
from support.table import set_hand


def legal(tab):
    return [one for one in tab.controls.values() if "legal" in one.style]


@pytest.mark.parametrize("game", ["chickado", "taki"])
def test_the_table_offers_what_the_engine_does(studio, game):
    tab, chance = Tab(studio, "play", game, players=3, seat=2, index=4), random.Random(1)
    same = fairdeck.start(game, 3, index=4, bots="casual,casual:misses=0,casual").play_on(2)
    for _ in range(12):
        offered = {one.face.name if one.face else unquote(one.id).removeprefix("offer:"): one for one in legal(tab)}
        assert len(offered) == len(same.options) and set(offered) >= set(same.options) - set(same.view(2)["hand"])
        option = chance.choice(same.options)
        tab.use(unquote(list(offered.values())[same.options.index(option)].id))
        same.apply(option)
        same.play_on(2)
        assert f"Pile: {same.view(2)['pile']} " in tab.text


def test_a_hint_changes_nothing_and_a_move_can_be_taken_back(studio):
    tab = Tab(studio, "play", "uno")
    before = tab.html
    tab.use("hint")
    (hinted,) = (one for one in legal(tab) if "hinted" in one.style)
    tab.use(unquote(hinted.id))
    assert f"Seat 1 lays {hinted.label}." in tab.text
    tab.use("take-back")
    assert tab.html.partition("<main")[2] == before.partition("<main")[2]


@pytest.mark.parametrize("game", SHIPPED)
def test_no_hidden_card_reaches_the_page(studio, game, monkeypatch):
    """With other cards in every hidden place, and in the record of how they got there, the page is the same."""
    tab = Tab(studio, "play", game, players=3)
    for _ in range(6):
        tab.use(unquote([one for one in legal(tab) if "quit" not in one.id or len(legal(tab)) == 1][-1].id))
    honest, begin = tab.refresh().html, play._Hand.__init__

    def with_other_cards(hand, *asked):
        begin(hand, *asked)
        state, faces = hand.game.state, len(hand.rules.faces)
        state["pile"][:] = 0
        for seat in (1, 2):
            state["copies"][seat][:] = 0
            state["copies"][seat][0] = state["hand_size"][seat]
        for row in (HAND_ROWS * 2 + seat for seat in range(3) if hand.rules.places):  # the place that nobody sees
            set_hand(state, row, [0] * state["hand_size"][row])
        gains = ("DEALT", "DREW", "PENALISED", "TOPPED_UP", "REFILLED", "FINED")
        for n, move in enumerate(hand.game.moves):
            if move.kind.name == "DEALT_ASIDE":
                hand.game.moves[n] = replace(move, value=0)
            elif move.seat:
                value = (move.value + 1) % faces if move.kind.name in gains else move.value
                hand.game.moves[n] = replace(move, value=value, hand=(0,) * len(move.hand))
        hand.sight = hand.game.sight(1)

    monkeypatch.setattr(play._Hand, "__init__", with_other_cards)
    assert tab.refresh().html == honest


def test_a_person_is_asked_out_of_turn_and_sees_the_totals(studio):
    lines = """extends = "uno"
    score.rounds = 9
    deck.reverse = 12
    cards.reverse.blocks = true
    cards.skip.effects = [{ give = 1, who = "everyone", to = "left" }]"""
    tab, seen = Tab(studio, "play", write(lines), players=3), ""
    wanted = ("You can block", "to give away", "Round 2", "Totals:")
    for _ in range(80):
        seen += tab.text
        if all(words in seen for words in wanted):
            break
        tab.use(unquote(legal(tab)[0].id))
    assert [words for words in wanted if words not in seen] == []


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        ("president", ["Play to beat", "Has passed", "Set: ", "The trick is over", "from first to last"]),
        ("shithead", ["to lay out as “Face up”", "Face down: 3", "picks up the discards", "turns over", "Discards: "]),
    ],
)
def test_a_climbing_game_is_played_to_its_end_with_every_option_on_the_page(studio, game, wanted):
    tab, seen, setup = Tab(studio, "play", game, players=4), "", "casual:misses=0,casual,casual,casual"
    same = fairdeck.start(game, 4, bots=setup).play_on(1)
    while not same.over:
        buttons, seen = (
            {one.label.removeprefix("Set: ").replace(", ", " + "): one for one in legal(tab)},
            seen + tab.text,
        )
        names = {"pass": "Lay nothing", "stop": "Stop here"}
        assert set(buttons) == {names.get(option, option) for option in same.options}
        option = same.choice()
        tab.use(unquote(buttons[names.get(option, option)].id))
        same.apply(option)
        same.play_on(1)
    assert [words for words in wanted if words not in seen + tab.text] == []


def test_a_change_of_rules_deals_again(studio):
    tab = Tab(studio, "play", write(RACE))
    tab.use("card:0")
    at_table = tab.url
    tab.go("balance").use("hand_size", 2)
    tab.url = at_table
    assert "dealt again" in tab.refresh().text
    tab.use("card:0")
    tab.use("card:0")
    assert "Seat 1 wins" in tab.text and not legal(tab)


def test_a_stalled_game_is_reached_from_its_finding(studio, cli):
    tab = Tab(studio, "balance", write('extends = "super-donkey"\nplayers = { min = 1, max = 1, default = 1 }'))
    tab.use("games", 1000)
    tab.look("settled")
    (link,) = (part for part in tab.parts if "watch=1" in getattr(part, "url", ""))
    tab.url = link.url
    tab.refresh().use("step:next")
    assert "Turn 1: seat 1." in tab.text
    tab.use("step:last")
    query = tab.visit.query
    told = cli.json(f"replay game.toml --index {query['index']} --bots {query['bots']}")
    assert not told["finished"] and told["ending"] in tab.text


@pytest.mark.parametrize(
    "query", [{"moves": "9999.x"}, {"players": "99", "seat": "-1", "index": "9" * 30}, {"watch": 1, "turn": "٣"}]
)
def test_an_address_that_was_edited_still_gives_a_table(studio, query):
    assert "Pile: " in Tab(studio, "play", "uno", **query).text
