"""Upgrades a save of version 1, which named nothing and stored only positions in tables.

These tables are copies of that version's. They must never follow the game's.
"""

from typing import Any

_BIOMES = ("home", "frost", "ember", "coral", "crystal")
_TWISTS = ("none", "rhythm", "eruptions", "tides", "scarcity")
_FINDS = (
    "asteroid comet gold_meteor lost_probe ice_shard snow_star magma_core fire_opal pearl starfish prism void_heart"
)
_STYLES = {
    "rings": ("none", "dust", "ice", "rainbow"),
    "moons": ("none", "one", "twins", "three_sisters"),
    "clouds": ("fair", "billowing", "rosy", "golden"),
    "palette": ("natural", "autumn", "candy", "midnight"),
    "landmark": ("none", "lighthouse", "pyramid", "great_tree"),
    "crown": ("none", "bronze", "silver", "gold"),
}


def upgrade(old: dict[str, Any]) -> dict[str, Any]:
    gallery = [
        {**planet, "area": _area(number), "styles": _styles(planet["styles"])}
        for number, planet in enumerate(old["gallery"])
    ]
    return {
        **old,
        "area": _area(len(gallery)),
        "first_seed": (gallery[0] if gallery else old)["seed"],
        "found": dict(zip(_FINDS.split(), old["found"], strict=True)),
        "owned": [[ornament, _STYLES[ornament][style]] for ornament, style in old["owned"]],
        "styles": _styles(old["styles"]),
        "gallery": gallery,
    }


def _area(number: int) -> list[Any]:
    if number < len(_BIOMES):
        return [number, _BIOMES[number], _TWISTS[number]]
    return [number, _BIOMES[number * 2 % 5], _TWISTS[1 + (number * 3 + 2) % 4]]


def _styles(styles: dict[str, int]) -> dict[str, str]:
    return {ornament: _STYLES[ornament][styles[ornament]] for ornament in styles if styles[ornament]}
