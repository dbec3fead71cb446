"""The JSON Schema of a game file, generated from the models."""

import ast
import inspect
import itertools
from collections.abc import Iterator
from typing import Any

from fairdeck.sim.rules import card_schema, climbing_schema, round_schema
from fairdeck.sim.rules import schema as game_schema
from fairdeck.sim.rules.layers import WITH_ENTRIES


def _descriptions() -> Iterator[tuple[str, str, str]]:
    """The docstring under each key. pydantic can find these too, but would slow every start to do it."""
    modules = (card_schema, climbing_schema, round_schema, game_schema)
    for model in ast.parse("".join(map(inspect.getsource, modules))).body:
        if isinstance(model, ast.ClassDef):
            for pair in itertools.pairwise(model.body):
                match pair:
                    case ast.AnnAssign(ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                        yield model.name, key, text


def editor_schema(file: type[game_schema.GameFile]) -> dict[str, Any]:
    """Looser than the models, since a file that extends another may leave out any key, or remove one with false."""
    schema = file.model_json_schema()
    schema["title"] = game_schema.GameFile.__name__
    for model in (schema, *schema["$defs"].values()):
        model.pop("required", None)
    for name, key, text in _descriptions():
        schema["$defs"].get(name, schema)["properties"][key]["description"] = text
    off = {"const": False}
    for section in WITH_ENTRIES:
        entry = schema["properties"][section]
        entry["additionalProperties"] = {"anyOf": [entry["additionalProperties"], off]}
    for model, key in (("Card", "then"), ("Card", "challenge"), ("Turn", "call"), ("Turn", "jump_in")):
        schema["$defs"][model]["properties"][key]["anyOf"].append(off)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
