"""A text can be made to say anything, and keeps its comments."""

import copy
import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairdeck.reports.files.toml_text import rewritten, same
from support.games import ROOT, SHIPPED

ODD = '''# top
label = "a # b"  # after a value
'quoted key' = 'it"s'
about = """
[not.a.heading]
x = 1 # nor a comment
"""
turn.draw = 1
turn . match = "always"  # dotted

[ deck ]  # after a heading
plain = { each = 1, red = 2 }
list = [  # opens
  1,  # inside
  2,
]  # closes

[cards.plain]
# before the effects
[[cards.plain.effects]]
do = "skip"  # in an array of tables
[[cards.plain.effects]]
penalty = 2

[cards."קלף"]
[end.deep]
x = 1
# the end'''
ODD_COMMENTS = ["top", "after a value", "dotted", "after a heading", "opens", "inside", "closes", "before the effects"]
ODD_COMMENTS += ["in an array of tables", "the end"]
TEXTS = [ODD, *((ROOT / f"configs/games/{name}.toml").read_text(encoding="utf-8") for name in SHIPPED)]
KEYS = st.sampled_from(["new", "plain", "effects", "then", "with space", "עברית", "a.b", "2"])
VALUES = st.recursive(
    st.sampled_from([0, 1, True, 0.5, "", 'say "#" \\ \n', "שלום" * 40]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=5,
)


def comments(text):
    return [f"# {one}" for one in ODD_COMMENTS] if text == ODD else re.findall("(?:^|  )(# .*)", text, re.MULTILINE)


@settings(max_examples=150)
@given(st.sampled_from([ODD, *TEXTS]), st.data())
def test_any_change_is_written_and_no_comment_is_lost(text, data):
    wanted = tomllib.loads(text)
    for _ in range(data.draw(st.integers(1, 3))):
        table = wanted
        while isinstance(table.get(key := data.draw(st.sampled_from([*table, "new"]) | KEYS)), dict):
            if not data.draw(st.integers(0, 3)):
                break
            table = table[key]
        table.pop(key, None)
        table |= data.draw(st.dictionaries(st.just(key), VALUES))
    changed = rewritten(text, copy.deepcopy(wanted))
    assert same(tomllib.loads(changed), wanted)
    assert [one for one in comments(text) if one not in changed] == []


@pytest.mark.parametrize("text", TEXTS, ids=["odd", *SHIPPED])
def test_one_number_changes_one_line(text):
    wanted = tomllib.loads(text)
    card = next(iter(wanted["deck"]))
    wanted["deck"][card] = 9
    pairs = zip(text.splitlines(), rewritten(text, wanted).splitlines(), strict=True)
    assert [new.partition("  #")[0] for old, new in pairs if old != new] == [f"{card} = 9"]


def test_new_keys_stand_where_a_person_would_put_them():
    text = "hand_size = 5  # five\n\n[deck]\na = 1\n\n[cards.a]\nlabel = 'A'\n\n# Notes\n[assumptions]\nx.text = 'X'\n"
    wanted = tomllib.loads(text) | {"hand_size": 6, "max_turns": 50, "turn": {"draw": 2}}
    wanted["deck"]["b"], wanted["cards"]["b"], wanted["assumptions"]["x"]["guess"] = 2, {"effects": ["skip"]}, True
    assert rewritten(text, wanted) == (
        "hand_size = 6  # five\nmax_turns = 50\n\n[deck]\na = 1\nb = 2\n\n[cards.a]\nlabel = 'A'\n\n"
        "[cards.b]\neffects = [\"skip\"]\n\n# Notes\n[assumptions]\nx.text = 'X'\nx.guess = true\n\n[turn]\ndraw = 2\n"
    )
