"""An output folder, in which fairdeck replaces its own files and no others.

Each file that it writes has a receipt of the same name under `.fairdeck/own`, made before the file is.
"""

import hashlib
import itertools
import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fairdeck.sim.errors import InputError
from fairdeck.sim.files import replacing, write_bytes
from fairdeck.sim.play.store import Store

PAGE_FILES = ("index.html", "index.md", "results.json", "results.csv")


def default_folder(name: str, command: str) -> Path:
    safe = re.sub(r"[^\w-]+", "-", name).strip("-")[:60] or "game"
    return Path("fairdeck-out") / f"{safe}-{command}"


class Folder:
    def __init__(self, path: Path, names: Iterable[str] = PAGE_FILES) -> None:
        """Finds out now, before any games are played, whether `names` can be written."""
        self.path = path
        self._receipts = path / ".fairdeck" / "own"
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
            raise InputError(f"{path} is a file. Give --out the name of a folder.")
        for name in names:
            self._refuse_users_file(name)
        write_bytes(self._receipts / ".writable", b"")

    @property
    def store(self) -> Store:
        return Store(self.path / ".fairdeck" / "store")

    def _refuse_users_file(self, name: str) -> None:
        with suppress(OSError):  # a folder that cannot be looked into is reported by the first write
            if (self.path / name).exists() and not (self._receipts / name).exists():
                raise InputError(f"{self.path / name} is not fairdeck's own file. Move it, or choose another --out.")

    @contextmanager
    def replacing(self, name: str) -> Iterator[Path]:
        self._refuse_users_file(name)
        write_bytes(self._receipts / name, b"")
        with replacing(self.path / name) as scratch:
            yield scratch

    def write(self, files: dict[str, bytes]) -> None:
        for name in files:
            self._refuse_users_file(name)
        for name, data in files.items():
            with self.replacing(name) as scratch:
                scratch.write_bytes(data)
        for receipt in [*self._receipts.glob("charts/*.svg"), *self._receipts.glob("*.csv")]:
            name = receipt.relative_to(self._receipts).as_posix()
            with suppress(OSError):
                if name not in files and not receipt.read_bytes():  # left by other work, and not an editable file
                    (self.path / name).unlink(missing_ok=True)
                    receipt.unlink()

    def write_editable(self, name: str, data: bytes, inputs: Collection[Path]) -> Path:
        """For a file that its user may edit or play from. Once they do, it is theirs, and this one gets a number."""
        for number in itertools.count(1):
            path = self.path / (name if number == 1 else name.replace(".", f"-{number}.", 1))
            receipt = self._receipts / path.name
            with suppress(OSError):
                if not path.exists() or path.read_bytes() == data:
                    break
                if path.resolve() not in inputs and receipt.read_bytes() == _mark(path.read_bytes()):
                    break
        write_bytes(path, data)
        write_bytes(receipt, _mark(data))
        return path


def _mark(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()
