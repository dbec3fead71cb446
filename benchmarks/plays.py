"""What a turn costs as a game's hands make more and more plays."""

import re
import tempfile
from pathlib import Path

from measuring import speed

MANUAL = Path(__file__).parents[1] / "docs" / "climbing.md"
TABLES = {
    "four hands of 13": "--players 4",
    "two hands of 26": "--players 2 --set hand_size=26",
    "one hand of 52": "--players 1 --set players.min=1 --set hand_size=52",
}
GAMES = {"random": 2_000, "casual": 2_000, "expert": 4}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder) / "ladders.toml"
        game.write_text(re.findall(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[0], "utf-8")
        for table, options in TABLES.items():
            for bot, games in GAMES.items():
                turns = speed(f"'{game}' {options} --bots {bot} --games {games} --workers 1", "turns")
                print(f"{table}, {bot}: {1e6 / turns:,.1f} microseconds a turn", flush=True)


if __name__ == "__main__":
    main()
