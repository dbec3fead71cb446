"""Looking at an output folder."""

from pathlib import Path


def contents(folder):
    """The bytes of each file that its user can see."""
    paths = {path.relative_to(folder).as_posix(): path for path in Path(folder).rglob("*")}
    return {name: path.read_bytes() for name, path in paths.items() if path.is_file() and ".fairdeck" not in name}


def pages(folder):
    return {name: data for name, data in contents(folder).items() if name.endswith((".html", ".md", ".svg"))}
