"""The JSON Schema of a game file, generated from the models."""

from typing import Any

from fairdeck.sim.rules.schema import GameFile


def editor_schema() -> dict[str, Any]:
    """Looser than the models, since a file that extends another may leave out any key, or remove one with false."""
    schema = GameFile.model_json_schema()
    for model in (schema, *schema["$defs"].values()):
        model.pop("required", None)
    off = {"const": False}
    for section in ("assumptions", "variants", "triggers", "with_players"):
        entry = schema["properties"][section]
        entry["additionalProperties"] = {"anyOf": [entry["additionalProperties"], off]}
    for model, key in (("Card", "then"), ("Turn", "call")):
        schema["$defs"][model]["properties"][key]["anyOf"].append(off)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
