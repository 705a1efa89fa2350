"""What things are called, and the icon and colour that stand for each."""

from typing import NamedTuple

from arcade.core.colour import Colour, rgb
from arcade.core.language import Translate, mark
from arcade.core.rng import Rng
from arcade.games.planet.rules.areas import Area, Twist
from arcade.games.planet.rules.state import System
from arcade.games.planet.rules.tuning import Booster, Ornament

GOLD = rgb(0xFFD04A)


class Emblem(NamedTuple):
    name: str
    icon: str
    colour: Colour = GOLD
    model: str = ""
    line: str = ""
    """What it does, in a line."""


STAGES = (
    Emblem(mark("Trees"), "tree", line=mark("Trees take root!")),
    Emblem(mark("Houses"), "home", line=mark("Houses rise, and boats set sail!")),
    Emblem(mark("Towers"), "tower", line=mark("Towers reach for the sky!")),
    Emblem(mark("Night lights"), "moon", line=mark("The night side lights up!")),
    Emblem(mark("Satellites"), "satellite", line=mark("Satellites take flight!")),
)

FIND_LOOKS = (
    Emblem(mark("Asteroid"), "rock", rgb(0xB8A898), "rock"),
    Emblem(mark("Comet"), "comet", rgb(0x9FE6FF), "orb"),
    Emblem(mark("Gold meteor"), "rock", rgb(0xFFC53A), "rock"),
    Emblem(mark("Lost probe"), "satellite", rgb(0xFF8A6B), "satellite"),
    Emblem(mark("Ice shard"), "shard", rgb(0xA8E8FF), "shard"),
    Emblem(mark("Snow star"), "star", rgb(0xF2FAFF), "star"),
    Emblem(mark("Magma core"), "orb", rgb(0xFF7424), "orb"),
    Emblem(mark("Fire opal"), "shard", rgb(0xFF4A5A), "shard"),
    Emblem(mark("Pearl"), "orb", rgb(0xFFEBF2), "orb"),
    Emblem(mark("Starfish"), "star", rgb(0xFF8F5C), "star"),
    Emblem(mark("Prism"), "shard", rgb(0x6BFFD9), "shard"),
    Emblem(mark("Void heart"), "star", rgb(0xC77DFF), "star"),
)

BOOSTER_LOOKS = {
    Booster.FRENZY: Emblem(mark("Frenzy"), "tap", rgb(0xFF8A4A), line=mark("Taps ×{factor} for {time}")),
    Booster.SURGE: Emblem(mark("Surge"), "bolt", rgb(0x7DF57A), line=mark("Income ×{factor} for {time}")),
    Booster.MAGNET: Emblem(mark("Magnet"), "magnet", rgb(0xD98CFF), line=mark("Attraction ×{factor} for {time}")),
}

SYSTEM_LOOKS = {
    System.BULK: Emblem(mark("Buy in bulk"), "stack", line=mark("Press ×1 to buy ten, or as many as you can.")),
    System.OBJECTS: Emblem(
        mark("Space objects"), "comet", line=mark("Your Gravity pulls them in, and each pays coins.")
    ),
    System.BOOSTERS: Emblem(mark("Boosters"), "bolt", line=mark("Spend coins on a short, strong boost.")),
    System.DECORATION: Emblem(mark("Decoration"), "brush", line=mark("Coins buy rings, moons and more.")),
    System.WORLDS: Emblem(mark("Worlds"), "rocket", line=mark("Trade this planet for a lasting multiplier.")),
}

ORNAMENT_LOOKS = {
    Ornament.RINGS: Emblem(mark("Rings"), "gravity"),
    Ornament.MOONS: Emblem(mark("Moons"), "moon"),
    Ornament.CLOUDS: Emblem(mark("Clouds"), "cloud"),
    Ornament.PALETTE: Emblem(mark("Palette"), "brush"),
    Ornament.LANDMARK: Emblem(mark("Landmark"), "tower"),
    Ornament.CROWN: Emblem(mark("Crown"), "crown"),
}
STYLE_NAMES = {
    Ornament.RINGS: (mark("None"), mark("Dust"), mark("Ice"), mark("Rainbow")),
    Ornament.MOONS: (mark("None"), mark("One"), mark("Twins"), mark("Three sisters")),
    Ornament.CLOUDS: (mark("Fair"), mark("Billowing"), mark("Rosy"), mark("Golden")),
    Ornament.PALETTE: (mark("Natural"), mark("Autumn"), mark("Candy"), mark("Midnight")),
    Ornament.LANDMARK: (mark("None"), mark("Lighthouse"), mark("Pyramid"), mark("Great tree")),
    Ornament.CROWN: (mark("None"), mark("Bronze"), mark("Silver"), mark("Gold")),
}

CROWN_LINES = {
    1: mark("For a place in the leaderboard's top ten."),
    2: mark("For a place in the top three, among rivals."),
    3: mark("For first place, among rivals."),
}
TWIST_LINES = {
    Twist.NONE: mark("Calm skies, where it all began."),
    Twist.RHYTHM: mark("Tap in a steady rhythm to build a multiplier."),
    Twist.ERUPTIONS: mark("Volcanoes erupt now and then. Tap them!"),
    Twist.TIDES: mark("Tides triple income and objects by turns."),
    Twist.SCARCITY: mark("Few objects come, and each is rare."),
}
_AREA_NAMES = (mark("Home world"), mark("Frost belt"), mark("Ember reach"), mark("Coral nebula"), mark("Crystal void"))
_SYLLABLES = (
    ("Ve", "Ka", "O", "Lu", "Si", "Ta", "Ny", "Ze"),
    ("ri", "lo", "ma", "ne", "su", "va"),
    ("a", "on", "is", "ar", "um"),
)


def area_name(area: Area, translate: Translate) -> str:
    if area.designed:
        return translate(_AREA_NAMES[area.number])
    rng = Rng(area.number)
    return f"{''.join(rng.pick(syllables) for syllables in _SYLLABLES)} {area.number + 1}"


def duration(milliseconds: int, translate: Translate) -> str:
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    if minutes >= 60:
        return translate("{hours} h {minutes} min").format(hours=minutes // 60, minutes=minutes % 60)
    if minutes and seconds:
        return f"{minutes}:{seconds:02}"
    return (
        translate("{minutes} min").format(minutes=minutes)
        if minutes
        else translate("{seconds} s").format(seconds=seconds)
    )
