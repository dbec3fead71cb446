"""Finished work on disk. A file that is missing, damaged or from another format is simply worked out again."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from fairdeck.sim.files import write_bytes

_FORMAT = 1


@dataclass(frozen=True)
class Store:
    folder: Path

    def load(self, key: str) -> Any:
        try:
            saved = json.loads(zlib.decompress((self.folder / key).read_bytes()))  # zlib's checksum finds damage
            return saved["value"] if (saved["format"], saved["key"]) == (_FORMAT, key) else None
        except (OSError, ValueError, KeyError, TypeError, zlib.error):
            return None

    def save(self, key: str, value: Any) -> None:
        text = to_json({"format": _FORMAT, "key": key, "value": value})  # many times as fast as `json.dumps`
        write_bytes(self.folder / key, zlib.compress(text, 1))
