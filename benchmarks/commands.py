"""Time and peak memory of whole commands, on Linux. Name some parts to run only those."""

import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from measuring import FAIRDECK, SPECIALS, measure, speed

from fairdeck.sim.files import cache_folder

FOUNDING = ("super-donkey", "chickado")


def show(line: str, repeats: int = 1, note: str = "", **environment: str) -> float:
    runs = [measure(line, **environment) for _ in range(repeats)]
    seconds = statistics.median(run.seconds for run in runs)
    print(f"{seconds:7.2f} s {max(run.megabytes for run in runs):5.0f} MB  {line[:90]} {note}", flush=True)
    return seconds


@contextmanager
def no_trained_bots() -> Iterator[dict[str, str]]:
    """The environment for a cache that shares the compiled kernels and holds nothing else."""
    with tempfile.TemporaryDirectory() as cache:
        (cache_folder() / "kernels").mkdir(parents=True, exist_ok=True)
        Path(cache, "kernels").symlink_to(cache_folder() / "kernels")
        yield {"FAIRDECK_CACHE": cache}


def show_untrained(line: str) -> None:
    with no_trained_bots() as environment:
        show(line, 1, "(with training)", **environment)


def start() -> None:
    show("--help", 9)
    show("run chickado --games 1000", 9)
    for line in ("run chickado --games 1000", "report super-donkey"):
        with tempfile.TemporaryDirectory() as cache:
            show(line, note="(first ever)", FAIRDECK_CACHE=cache)


def memory() -> None:
    for options in ("2M", "10M", "20M", "2M --out out", "20M --out out"):
        show(f"run chickado --games {options}")


def playing_time(runs: list[str], option: str) -> float:
    """The processor time of the longer run, less that of the shorter."""
    short, long = (measure(f"{line} {option}").processor_seconds for line in runs)
    return long - short


def engine() -> None:
    tables = ("random --workers 1", "casual --workers 1", "skilled --workers 1", "random --workers 2")
    for game, games in zip(FOUNDING, ("300k", "1.5M"), strict=True):
        rounds = [[speed(f"{game} --games {games} --bots {bots}", "turns") for bots in tables] for _ in range(7)]
        random, casual, skilled, two = np.array(rounds).T
        print(f"{game}: random plays {np.median(random) / 1e6:.0f} million turns a second on one thread")
        print(f"  casual {np.median(casual / random):.2f} of that, skilled {np.median(skilled / casual):.2f} of casual")
        print(f"  two threads {np.median(two / random):.2f} times one")
        runs = [f"run {game} --workers 1 --json --games {count}" for count in (100, games)]
        shares = [playing_time(runs, "") / playing_time(runs, "--detail") for _ in range(7)]
        print(f"  a run with --detail goes at {np.median(shares):.2f} of a plain run's speed")
        print(f"  expert, two players: {speed(f'{game} --players 2 --bots expert --games 1000'):.0f} games a second")


def studies() -> None:
    for game in FOUNDING:
        show_untrained(f"run {game} --bots skilled --games 10")
        show_untrained(f"report {game} --no-remedies")
        show_untrained(f"skill {game}")
    vary = " ".join(f"--vary deck.{card}=1..10" for card in SPECIALS)
    show(f"tune super-donkey --bots random --total 72 --target mean_turns=..120 --target unfinished_rate=..0.01 {vary}")


def remedies() -> None:
    mend = "fix super-donkey --players 2..6 --total 72"
    for game in FOUNDING:
        measure(f"run {game} --bots skilled --games 10")
    for line in ("report chickado --no-remedies", "report super-donkey", mend, f"{mend} --keep end.when"):
        show(line)


def render() -> None:
    for game in FOUNDING:
        with tempfile.TemporaryDirectory() as folder:
            saved = shlex.quote(folder)
            measure(f"report {game} --no-remedies --out {saved}")  # it also trains the bot, for the reports below
            report = show(f"report {game} --no-remedies", 3)
            for code in ("he", "en"):
                print(f"  that is {show(f'render {saved} --lang {code}', 5) / report:.2f} of the report's time")


def sweeps() -> None:
    for game in FOUNDING:  # these limits are seldom reached, so every set-up plays much the same games
        ratios = [
            show(f"sweep {game} --vary max_turns=1000..1099 --games 20k --json") / show(f"run {game} --games 2M --json")
            for _ in range(3)
        ]
        print(f"  the sweep takes {statistics.median(ratios):.2f} times the run")
    show("sweep chickado --vary max_turns=1000..1999 --games 20k --json")


def ctrl_c() -> None:
    for options in ("--games 1e9", "--games 1e6 --bots casual:budget=1000000"):
        command = [*FAIRDECK, "run", "super-donkey", *options.split()]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            time.sleep(3)
            sent = time.perf_counter()
            process.send_signal(signal.SIGINT)
        print(f"{time.perf_counter() - sent:7.2f} s to stop, with exit code {process.returncode}: {options}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, memory, engine, studies, remedies, render, sweeps, ctrl_c)}
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would hand on "ignore"
    with no_trained_bots() as untrained:  # compiles whatever is not cached
        measure("report chickado --games 10 --bots random", **untrained)
    for name in sys.argv[1:] or parts:
        parts[name]()
