"""A page as Markdown."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from fairdeck.reports import bidi
from fairdeck.reports.language import current, say
from fairdeck.reports.render import page
from fairdeck.sim.text import printable


def _plain(text: str) -> str:
    text = bidi.directed(" ".join(printable(text).split()), current().direction)
    return re.sub(r"[\\`*_\[\]|$~]|^[#>+=-]", r"\\\g<0>", text.replace("&", "&amp;").replace("<", "&lt;"))


def _running(direction: str, text: str) -> str:
    """Markdown has no direction of its own."""
    return f'<div dir="{direction}">\n\n{text}\n\n</div>'


def _code(text: str) -> str:
    code = "    " + printable(bidi.plain(text)).replace("\n", "\n    ")
    # The comment ends a list, which would swallow the indent.
    return _running("ltr", code) if current().direction == "rtl" else f"<!-- -->\n\n{code}"


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(line)} |" for line in [headers, ["---"] * len(headers), *rows])


def _cell(cell: page.Cell) -> str:
    if isinstance(cell, str):
        return _plain(cell)
    return page.cell_text((_plain(cell[0]), _plain(cell[1])))


def _mark_name(mark: page.Mark) -> str:
    return _plain(say("mark-name", mark=mark))


def _score(score: page.Score) -> str:
    sign = page.SIGNS[score.mark] if score.mark else ""
    return " ".join(filter(None, [sign, _cell((score.value, score.interval)), _plain(score.note)]))


def _scorecard(card: page.Scorecard) -> Iterator[str]:
    for title, columns in (("", slice(card.own)), (card.beside_title, slice(card.own, None))):
        if headers := card.columns[columns]:
            rows = [
                [f"**{_plain(row.question)}** {'' if title else _plain(row.about)}", *map(_score, row.scores[columns])]
                for row in card.rows
            ]
            yield _plain(title)
            yield _table(list(map(_plain, [say("page-question"), *headers])), rows)
    yield " · ".join(f"{page.SIGNS[mark]} {_mark_name(mark)}" for mark in card.marks)
    yield _plain(card.caption)


def _marked(told: page.Told) -> str:
    return f"**{_mark_name(told.mark)}:** {_plain(told.headline + ' ' + told.text)}"


def _finding(finding: page.Told) -> Iterator[str]:
    yield _marked(finding)
    for purpose, command in finding.commands:
        yield from (_plain(purpose), _code(command))
    yield _plain(finding.advice)
    for offer in finding.offers:
        # A quotation keeps a change's lines together, and apart from the next finding.
        lines = [
            f"**{_plain(offer.headline)}** {_plain(offer.text)}",
            *map(_marked, offer.cautions),
            _plain(offer.note),
        ]
        lines += _parts(offer.detail.blocks if offer.detail else ())
        yield "\n".join(f"> {line}".rstrip() for line in "\n\n".join(filter(None, lines)).split("\n"))


def _parts(blocks: Sequence[page.Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case page.Heading(text):
                yield f"## {_plain(text)}"
            case page.Text(text):
                yield _plain(text)
            case page.Bullets(items):
                yield "\n".join(f"- {_plain(item)}" for item in items)
            case page.Command(text):
                yield _code(text)
            case page.Link(text, target):
                yield f"[{_plain(text)}]({quote(target)})"
            case page.Table(headers, rows, caption):
                yield _plain(caption)
                yield _table(list(map(_plain, headers)), [list(map(_cell, row)) for row in rows])
            case page.Charts(charts):
                for chart in charts:
                    yield f"**{_plain(chart.title)}**\n\n![{_plain(chart.description)}](charts/{chart.name}.svg)"
            case page.Findings(findings):
                for finding in findings:
                    yield from _finding(finding)
            case page.Scorecard():
                yield from _scorecard(block)
            case page.Facts(facts):
                yield "\n".join(f"- {_plain(name)}: {_cell(cell)}" for name, cell in facts)
            case page.Panels(panels):
                for panel in panels:
                    yield f"### {_plain(panel.title)}" + (f" ({_mark_name(panel.mark)})" if panel.mark else "")
                    yield from _parts(panel.blocks)
            case page.Fold(title, inner):
                yield f"### {_plain(title)}"
                yield from _parts(inner)


def markdown(shown: page.Page) -> str:
    parts = [f"# {_plain(shown.title)}", _plain(shown.subtitle), *_parts([*shown.brief, *shown.rest])]
    text = "\n\n".join(filter(None, parts))
    return (_running("rtl", text) if current().direction == "rtl" else text) + "\n"
