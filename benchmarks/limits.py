"""The familiar games against the default limits: each criterion's worst figure in their reports, and their faults."""

import pandas as pd

import fairdeck
from fairdeck.analysis.metrics.definitions import CRITERIA
from fairdeck.analysis.playing.yardsticks import familiar_games


def main() -> None:
    reports = {game: fairdeck.report(game) for game in familiar_games()}
    estimates = pd.concat(tables["estimates"].assign(game=game) for game, tables in reports.items())
    own = estimates[(estimates.change == "") & ~estimates.bots.str.contains("(?:child|skilled) vs")]
    for one in (one for one in CRITERIA if one.question):
        rows = own[own.metric == one.metric].sort_values("value", ascending=one.direction == "at least")
        print(f"\n{one.topic}: {one.direction} {one.limit(one.default)}")
        shown = ["game", "bots", "players", "subject", "value", "low", "high"]
        print(rows.drop_duplicates("game")[shown].to_string(index=False, header=False))
    for game, tables in reports.items():
        print(game, tables["findings"].query("severity != 'fine'")[["severity", "id", "players"]].to_numpy().tolist())


if __name__ == "__main__":
    main()
