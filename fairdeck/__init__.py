"""Monte Carlo rules balance for shedding card games. docs/python.md describes these names; no others are public."""

from typing import TYPE_CHECKING, Any

from fairdeck.sim import messages as _messages

if TYPE_CHECKING:
    from fairdeck._api import (
        Game,
        InputError,
        Run,
        audit,
        batch,
        check,
        compare,
        fix,
        load,
        playtests,
        render,
        report,
        simulate,
        skill,
        start,
        sweep,
        tune,
    )

__all__ = [
    "Game",
    "InputError",
    "Run",
    "audit",
    "batch",
    "check",
    "compare",
    "fix",
    "load",
    "playtests",
    "render",
    "report",
    "simulate",
    "skill",
    "start",
    "sweep",
    "tune",
]


def _wording(value: _messages.Wordable) -> str:
    from fairdeck.reports import bidi, language

    return bidi.plain(language.words(value))


_messages.wording = _wording  # so that an error raised in any layer can be printed


def __getattr__(name: str) -> Any:
    """Imported on first use, so that `fairdeck --help` need not wait for numba."""
    if name == "__version__":
        import importlib.metadata

        return importlib.metadata.version("fairdeck")
    from fairdeck.analysis import registry

    if name not in __all__ and name not in set(registry.names()) - {"run", "replay"}:
        raise AttributeError(f"module 'fairdeck' has no attribute '{name}'")
    from fairdeck import _api

    return getattr(_api, name) if name in __all__ else _api.function_for(name)


def __dir__() -> list[str]:
    return __all__
