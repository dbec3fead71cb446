"""How soon the studio's figures follow a change, in a real browser, and whether work queues or memory grows.

usage: python benchmarks/studio.py [speed] [burst] [memory]. Linux only. It needs the `test` extra and Chromium.
"""

import itertools
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

# Each key's range, around what Super Donkey has.
RANGES = {"hand_size": (6, 9), "rules.donkey_draw": (2, 4), "rules.super_donkey_draw": (4, 7), "deck.hot_cat": (2, 6)}
RANGES |= {"deck.donkey": (2, 6), "deck.flip": (4, 8), "deck.stop": (1, 5), "deck.freeze": (1, 5)}
# Presses a stepper, and gives the seconds until each of the stages is first drawn for the new settings.
CHANGE = """async ([key, step, stages]) => {
  const began = performance.now(), times = [], order = ["rough", "settled", "surveyed", "done"];
  document.getElementById(key).parentElement.querySelector(`[data-step="${step}"]`).click();
  const live = document.getElementById("live");
  const reached = () => document.body.matches(".ahead") ? -1 : order.indexOf(live.dataset.stage);
  for (const stage of stages) {
    while (reached() < order.indexOf(stage)) await new Promise(resolve => setTimeout(resolve, 4));
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    times.push((performance.now() - began) / 1000);
  }
  return times;
}"""


class Designer:
    """Who never comes back to settings that they have tried, so that no game is remembered."""

    def __init__(self, page: Page, pid: int) -> None:
        self.page, self._process, self._chance = page, Path(f"/proc/{pid}"), random.Random(1)
        self._now = {key: int(page.locator(f'[id="{key}"]').input_value()) for key in RANGES}
        self._tried = {tuple(self._now.values())}

    def change(self, *stages: str) -> list[float]:
        moves = [
            (key, step)
            for key, step in itertools.product(RANGES, (-1, 1))
            if RANGES[key][0] <= self._now[key] + step <= RANGES[key][1]
        ]
        fresh = [
            (key, step)
            for key, step in moves
            if tuple((self._now | {key: self._now[key] + step}).values()) not in self._tried
        ]
        key, step = self._chance.choice(fresh)
        self._now[key] += step
        self._tried.add(tuple(self._now.values()))
        return list(self.page.evaluate(CHANGE, [key, step, stages]))

    def status(self, name: str) -> int:
        lines = (self._process / "status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))


@contextmanager
def studio() -> Iterator[Designer]:
    command = [sys.executable, "-m", "fairdeck", "studio", "super-donkey", "--no-open", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline().strip())
            page.locator('[id="players:1"]').uncheck(timeout=300_000)
            page.wait_for_selector("body:not(.ahead) [data-stage=settled]", timeout=300_000)
            yield Designer(page, server.pid)
        finally:
            server.kill()


def _tell(title: str, seconds: list[float]) -> None:
    median = statistics.median(seconds)
    print(f"{title}: median {median:.2f} s, {min(seconds):.2f} to {max(seconds):.2f} s, of {len(seconds)}", flush=True)


def speed() -> None:
    """Every other change comes after a pause, and so breaks in on the search for remedies."""
    with studio() as designer:
        times = []
        for pause in (0, 3) * 15:
            time.sleep(pause)
            times.append(designer.change("rough", "settled"))
        _tell("First figures", [first for first, _ in times])
        _tell("Settled marks", [settled for _, settled in times])


def burst() -> None:
    with studio() as designer:
        times = []
        for _ in range(5):
            for _ in range(19):
                designer.change()
                time.sleep(0.1)
            times.append(designer.change("rough", "settled"))
        _tell("After the last of 20 changes, 0.1 s apart, first figures", [first for first, _ in times])
        _tell("And settled marks", [settled for _, settled in times])


def memory() -> None:
    """Every tenth change is left to settle."""
    with studio() as designer:
        for done in range(1, 501):
            designer.change("rough" if done % 10 else "settled")
            if done % 50 == 0:
                parts = designer.page.evaluate("document.querySelectorAll('*').length")
                megabytes, threads = designer.status("VmRSS") / 1024, designer.status("Threads")
                print(f"After {done} changes: {megabytes:.0f} MB, {threads} threads, {parts} elements on the page")


if __name__ == "__main__":
    print(f"{len(os.sched_getaffinity(0))} cores, shared with the browser")
    for measure in (speed, burst, memory):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
