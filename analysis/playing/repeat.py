"""The commands that give a sample's figures, or one of its games, again."""

from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.request import DEFAULT_BOTS, Request


def _bots(sample: Sample) -> str | None:
    return None if sample.bot_names == DEFAULT_BOTS else sample.bot_names


def _trained_elsewhere(request: Request, sample: Sample) -> bool:
    """A command for this player count alone would train another bot."""
    return sample.players != request.main_players and sample.setup.needs_lessons


def figure_command(request: Request, sample: Sample, *, detail: bool = False) -> str:
    options = {"games": sample.games, "precision": None, "bots": _bots(sample)}
    if _trained_elsewhere(request, sample):
        return request.command("report", players=f"{request.main_players},{sample.players}", **options)
    return request.command("run", players=sample.players, detail=detail, **options)


def replay_command(request: Request, sample: Sample, index: int) -> str:
    """Empty if no command can replay it."""
    if _trained_elsewhere(request, sample):
        return ""
    return request.command(
        "replay", players=sample.players, games=None, precision=None, bots=_bots(sample), index=index
    )
