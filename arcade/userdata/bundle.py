"""Packs every saved file into plain JSON, as the first line of a recording holds it, and unpacks it again."""

from collections.abc import Mapping
from typing import Any

import msgspec

from arcade.core.schema import require
from arcade.userdata.registry import Registry


def pack(registry: Registry, saves: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the fields `saves` and `versions`. Secrets and addresses are left out."""
    present = {name: save for name, save in saves.items() if save is not None}
    return {
        "saves": {name: msgspec.to_builtins(registry[name].redact(save)) for name, save in present.items()},
        "versions": {name: registry[name].format.version for name in present},
    }


def unpack(registry: Registry, saves: Mapping[str, Mapping[str, Any]], versions: Mapping[str, int]) -> dict[str, Any]:
    """Checks and upgrades each save. One with no version is of version 1. Raises ValueError."""
    unpacked = {}
    for name, fields in saves.items():
        require(name in registry, f"there is no save called {name!r}")
        file = registry[name]
        try:
            unpacked[name] = file.redact(file.format.convert(fields, versions.get(name, 1)))
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from error
    return unpacked
