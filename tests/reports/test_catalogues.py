"""Every message that the code asks for is in every catalogue, and nothing else is."""

import ast
import fnmatch
import functools
import re
import shutil

import jinja2
import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from fairdeck.reports.language import FALLBACK, LOCALES, codes
from support.games import ROOT, source_files


class Parts(Visitor):
    def __init__(self, message):
        self.variables, self.forms, self.text = set(), set(), ""
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_TextElement(self, node):
        self.text += node.value

    def visit_Variant(self, node):
        if isinstance(node.key, fluent.Identifier) and node.key.name not in ("one", "two", "other"):
            self.forms.add(node.key.name)
        self.generic_visit(node)


@functools.cache
def catalogue(folder):
    found = {}
    for path in folder.glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, fluent.Junk), f"{path}: {entry.content}"
            if isinstance(entry, fluent.Message):
                assert entry.id.name.startswith(f"{path.stem}-") and entry.id.name not in found, entry.id.name
                found[entry.id.name] = Parts(entry)
    return found


def patterns(node):
    """The keys that an expression can be. A part that is worked out stands as *."""
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.JoinedStr(parts):
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)]
        case ast.IfExp(_, first, second):
            return patterns(first) + patterns(second)
    return []


def in_templates():
    for path in (*(ROOT / "studio/templates").iterdir(), *(ROOT / "reports/render/templates").glob("*.html")):
        for call in jinja2.Environment().parse(path.read_text(encoding="utf-8")).find_all(jinja2.nodes.Call):
            if getattr(call.node, "name", "") == "say":
                yield call.args[0].value, {keyword.key for keyword in call.kwargs}


@functools.cache
def in_source():
    """What is asked for, and every text that may be a key.

    The first has each key or pattern that is worded, with the names of its values, or None if they are not written out.
    """
    asked = list(in_templates())
    texts = {key for key, _ in asked}
    for path in source_files():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            texts.update(patterns(node))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "Message") and node.args:
                names = {keyword.arg for keyword in node.keywords}
                asked += ((key, None if None in names else names) for key in patterns(node.args[0]))
    return asked, {key for key in texts if re.fullmatch(r"[a-z]+-[\w*-]+", key)}


def gaps(folder):
    own, english = catalogue(folder), catalogue(LOCALES / FALLBACK)
    found = [f"lacks {key}" for key in english.keys() - own.keys()]
    found += [f"has no use for {key}" for key in own.keys() - english.keys()]
    for key in own.keys() & english.keys():
        found += [f"{key} drops ${name}" for name in english[key].variables - own[key].variables]
        found += [f"{key} lacks [{form}]" for form in english[key].forms - own[key].forms]
    for pattern, given in in_source()[0]:
        keys = fnmatch.filter(own, pattern) if "*" in pattern else own.keys() & {pattern}
        found += [] if keys else [f"lacks {pattern}"]
        if given is not None and "*" not in pattern:
            found += [f"{key} is not given ${name}" for key in keys for name in own[key].variables - given]
    return sorted(set(found))


@pytest.mark.parametrize("code", codes())
def test_a_catalogue_has_every_message(code):
    assert gaps(LOCALES / code) == []


@pytest.mark.parametrize("code", codes())
def test_a_missing_message_is_noticed(code, tmp_path):
    path = shutil.copytree(LOCALES / code, tmp_path / code) / "engine.ftl"
    path.write_text(re.sub("engine-training.*", "", path.read_text(encoding="utf-8")), encoding="utf-8")
    assert "lacks engine-training" in gaps(path.parent)


def test_every_message_is_used():
    _, used = in_source()
    wild = [pattern for pattern in used if "*" in pattern]
    unused = catalogue(LOCALES / FALLBACK).keys() - used
    assert [key for key in unused if not any(fnmatch.fnmatchcase(key, pattern) for pattern in wild)] == []


def test_the_hebrew_is_hebrew_and_holds_no_direction_marks():
    english = catalogue(LOCALES / FALLBACK)
    for key, parts in catalogue(ROOT / "reports/locales/he").items():
        assert not re.search("[\u200e\u200f\u202a-\u202e\u2066-\u2069]", parts.text), key
        assert re.search("[א-ת]", parts.text) or not re.search("[a-z]+ [a-z]+", english[key].text), key
