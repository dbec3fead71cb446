"""What a user asked to have played: the options that every command shares, checked."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from fairdeck.analysis.options import Options
from fairdeck.sim.bots.roster import Bot, parse_bots, read_roster, seat_bots
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_GAMES, MAX_PLAYERS, MAX_SEED
from fairdeck.sim.loaded.game import LOG_SETTING, Game
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.progress import Progress
from fairdeck.sim.rules.layers import format_value
from fairdeck.sim.rules.values import as_list
from fairdeck.sim.shell import command_line

DEFAULT_SEED = 1
DEFAULT_GAMES = 100_000  # commands that play many set-ups have smaller defaults of their own
DEFAULT_BOTS = "casual"
_GAMES_WITH_SEARCH = 1_000

PlayerCounts = int | str | Sequence[int]


def parse_count(written: object, name: Text, low: int, high: int) -> int:
    """Takes 1000, 1e3, 1_000, 1,000 and 1k."""
    text = str(written).strip().replace("_", "")
    text = text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else text
    if re.fullmatch(r"\d{1,3}\.\d{3}", text):  # thousands to some writers, and a fraction to others
        raise InputError(Message("request-two-ways", name=name, text=text))
    if found := re.fullmatch(r"(\d{1,20}(?:\.\d{1,20})?(?:[eE]\+?\d{1,2})?)([kKmM]?)", text):
        number = Decimal(found[1]) * {"": 1, "k": 10**3, "m": 10**6}[found[2].lower()]
        if low <= number <= high and number == int(number):
            return int(number)
    raise InputError(Message("request-whole-number", name=name, low=low, high=high, text=str(written)[:40]))


def parse_precision(written: object) -> float:
    """Takes 0.005 and 0.5%."""
    text = str(written).strip()
    with suppress(ValueError):
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if 0.00002 <= share < 0.5:
            return share
    raise InputError(Message("request-precision", text=text[:40]))


def parse_player_count(written: str, game: Game) -> int:
    with suppress(InputError):  # the game knows what to ask for
        written = str(parse_count(written, "", 0, MAX_GAMES))
    return game.player_count(written)


def parse_players(written: PlayerCounts | None, game: Game) -> tuple[int, ...]:
    """Takes 4, 2,4, 2..6 and 2-6."""
    counts: list[int] = []
    for part in [] if written is None else ",".join(map(str, as_list(written))).split(","):
        ends = [parse_player_count(end, game) for end in re.split(r"\.\.|(?<=\d)-", part, maxsplit=1)]
        counts += range(min(ends), min(max(ends), MAX_PLAYERS) + 1)
    return tuple(sorted(set(counts)))


@dataclass(frozen=True)
class Request:
    game: Game
    counts: tuple[int, ...]  # of players; empty if not given
    games: int | None
    precision: float | None
    seed: int
    bots: tuple[Bot, ...]  # empty if not given
    roster: Mapping[str, Bot]
    bots_file: str | Path | None
    progress: Progress = field(default_factory=Progress, compare=False)
    folder: Path = Path()  # where files that a study's own options name are looked for

    @classmethod
    def of(cls, game: Game, options: Options, progress: Progress | None = None, folder: Path = Path()) -> "Request":
        if options.games is not None and options.precision is not None:
            raise InputError(Message("request-games-or-precision"))
        roster = read_roster(options.bots_file)
        return cls(
            game,
            parse_players(options.players, game),
            None if options.games is None else parse_count(options.games, Message("request-games"), 1, MAX_GAMES),
            None if options.precision is None else parse_precision(options.precision),
            DEFAULT_SEED if options.seed is None else parse_count(options.seed, Message("request-seed"), 0, MAX_SEED),
            () if options.bots is None else parse_bots(options.bots, roster),
            roster,
            options.bots_file,
            progress or Progress(),
            folder,
        )

    @property
    def players(self) -> int:
        """For the commands that play one player count."""
        if len(self.counts) > 1:
            raise InputError(Message("request-one-count"))
        return self.main_players

    @property
    def main_players(self) -> int:
        """The game's default, or the count asked for that is nearest to it."""
        usual = self.game.player_count(None)
        return min(self.counts or [usual], key=lambda count: abs(count - usual))

    @property
    def table(self) -> tuple[Bot, ...]:
        return self.bots or (self.roster[DEFAULT_BOTS],)

    @property
    def bot_names(self) -> str:
        return ",".join(bot.name for bot in self.table)

    def games_or(self, default: int) -> int:
        searching = any(bot.traits.budget for bot in self.table)
        return self.games or (_GAMES_WITH_SEARCH if searching else default)

    def setup(self, players: int | None = None, game: Game | None = None, bots: Sequence[Bot] = ()) -> Setup:
        game = game or self.game
        rules = game.rules(self.players if players is None else players)
        return Setup(rules, seat_bots(bots or self.table, rules), self.seed, playtest=game.playtest(rules.players))

    def command(self, name: str, **changes: object) -> str:
        """A command line with these options; a change of None or False leaves an option out, and True is a flag."""
        game = self.game
        options: dict[str, object] = {
            "players": ",".join(map(str, self.counts)) or None,
            "games": self.games,
            "precision": self.precision,
            "seed": None if self.seed == DEFAULT_SEED else self.seed,
            "bots": self.bot_names if self.bots else None,
            "bots_file": self.bots_file,
            "variant": list(game.variants),
            "deck": game.deck and game.deck.source,
            "column": [f"{role}={heading}" for role, heading in game.columns.items()],
            "set": [f"{key}={format_value(value)}" for key, value in game.settings.items() if key != LOG_SETTING],
            "playtests": game.settings.get(LOG_SETTING),
        }
        words = ["fairdeck", name, game.argument]
        for option, values in (options | changes).items():
            flag = f"--{option.replace('_', '-')}"
            for value in as_list(values):
                if value is True:
                    words.append(flag)
                elif value is not None and value is not False:
                    words += [flag, str(value)]
        return command_line(words)
