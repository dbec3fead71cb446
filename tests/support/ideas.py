"""The rows of docs/card-ideas.md."""

import re

from support.games import ROOT, write

_PAGE = (ROOT / "docs" / "card-ideas.md").read_text(encoding="utf-8")
IDEAS = {
    name: "\n".join(re.findall("`([^`]+)`", lines))
    for name, lines in re.findall(r"^\| (.+?) \| (`.+) \|$", _PAGE, re.M)
}


def game_with(idea):
    return write(f'extends = "uno"\n{IDEAS[idea]}\n', "idea.toml")
