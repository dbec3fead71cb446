"""A small run of any study in the registry, so that a new one is tested with no more work."""

from pathlib import Path

from fairdeck.analysis import registry
from fairdeck.analysis.options import declared

_VALUES = {
    "games": 60,
    "players": 2,
    "vs": ["hand_size=5"],
    "vary": {"hand_size": "5,6"},
    "target": {"mean_turns": "..500"},
}
_OWN = {
    "skill": {"bots": "random,casual"},  # its ladder's searching bots are slow
    "playtests": {"playtests": Path(__file__).with_name("playtests.csv").as_posix()},
}


def keywords(study):
    known = declared(registry.study(study).options)
    return {name: value for name, value in _VALUES.items() if name in known} | _OWN.get(study, {})


def command(study, game="chickado"):
    words = [study, game]
    for name, value in keywords(study).items():
        values = (
            map("=".join, value.items()) if isinstance(value, dict) else value if isinstance(value, list) else [value]
        )
        words += [f"--{name} {one}" for one in values]
    return " ".join(words)


def batch_of_all():
    return {
        "game": "chickado",
        "study": [{"name": study, "command": study, **keywords(study)} for study in registry.names()],
    }
