"""What there is to know about a printing, as a page and as JSON."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fairdeck.reports import bidi
from fairdeck.reports.language import say, words
from fairdeck.reports.printing.box import Box, Stack, total
from fairdeck.reports.printing.prototype import Fit, Prototype
from fairdeck.reports.printing.reprint import with_copies
from fairdeck.reports.render.page import Block, Bullets, Findings, Heading, Link, Page, Text, Told
from fairdeck.sim.messages import Listed, Message, player_counts


def _cards(count: int) -> Message:
    return Message("common-cards", count=count)


def _listed(stacks: Sequence[Stack], box: Box) -> Listed:
    """Face by face, unless they are every copy of a card with several."""
    found = []
    for card in dict.fromkeys(stack.face.card for stack in stacks):
        own, every = ([stack for stack in side if stack.face.card == card] for side in (stacks, box.stacks))
        if own[1:] and total(own) == total(every):
            found.append(Message("print-every-copy", card=own[0].card_name, count=total(own)))
        else:
            found += (Message("print-copies", card=stack.name, count=stack.copies) for stack in own)
    return Listed(found, "comma")


def lead(prototype: Prototype) -> list[Block]:
    if not prototype.cards:
        return [Text(say("print-nothing-new", old=prototype.old_edition), "lead")]
    sheets = Message("print-sheets", count=len(prototype.sheets), paper=prototype.paper.title())
    key = "print-only-changes" if prototype.old else "print-whole"
    flaws = [Told("warning", "", words(flaw)) for flaw in prototype.sheets.flaws]
    return [
        Text(say(key, old=prototype.old_edition, cards=_cards(prototype.cards), sheets=sheets), "lead"),
        Text(say("print-full-size")),
        *([Findings(flaws)] if flaws else []),
    ]


def _swaps(prototype: Prototype) -> Iterator[str]:
    if not (prototype.old and (reprint := prototype.reprint)):
        return
    if reprint.removed:
        yield say("print-remove", cards=_listed(reprint.removed, prototype.old))
    if reprint.replaced:
        yield say("print-replace", cards=_listed(reprint.replaced, prototype.old))
    if reprint.added:
        yield say("print-add", cards=_listed(reprint.added, prototype.box))


def _left_out(box: Box) -> Iterator[str]:
    counts: dict[Listed, list[int]] = {}
    for players in sorted(box.tables):
        if unused := with_copies(box.stacks, box.unused(players)):
            counts.setdefault(_listed(unused, box), []).append(players)
    return (say("print-leave-out", players=player_counts(own), cards=cards) for cards, own in counts.items())


def _fit(fit: Fit) -> str:
    if not fit.spare:
        return say("print-fit-exact", size=fit.size, sheets=fit.sheets)
    spare, over = _cards(fit.spare), _cards(fit.size - fit.spare)
    return say("print-fit-spare", size=fit.size, sheets=fit.sheets, spare=spare, over=over)


def advice(prototype: Prototype) -> Iterator[Block]:
    if swaps := list(_swaps(prototype)):
        yield from (Heading(say("print-swap")), Bullets(swaps))
    if left_out := list(_left_out(prototype.box)):
        yield from (Heading(say("print-by-count")), Bullets(left_out))
    yield Heading(say("print-trade"))
    yield Text(say("print-trade-total", cards=_cards(prototype.box.total)))
    yield Bullets(list(map(_fit, prototype.fits)))


def page(prototype: Prototype, files: Mapping[str, str]) -> Page:
    """`files` gives each one's kind by its name."""
    links = [
        Link(say("print-file", file=bidi.file_name(name), about=Message("print-about", kind=kind)), name)
        for name, kind in files.items()
    ]
    blocks = [*lead(prototype), Heading(say("print-files")), *links, *advice(prototype)]
    return Page(say("print-title", edition=prototype.edition), "", blocks)


def _faces(stacks: Sequence[Stack]) -> list[dict[str, Any]]:
    return [{"card": one.face.card, "attributes": dict(one.face.attributes), "copies": one.copies} for one in stacks]


def summary(prototype: Prototype) -> dict[str, Any]:
    reprint = prototype.reprint
    return {
        "game": prototype.box.game.name,
        "edition": bidi.plain(prototype.edition),
        "paper": prototype.paper,
        "cards": prototype.cards,
        "sheets": len(prototype.sheets),
        "total": prototype.box.total,
        "fits": list(map(vars, prototype.fits)),
        "since": reprint
        and {"add": _faces(reprint.added), "replace": _faces(reprint.replaced), "remove": _faces(reprint.removed)},
        "warnings": list(map(str, prototype.sheets.flaws)),
    }
