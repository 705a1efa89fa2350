"""The game's colours and its own icons."""

from arcade.core.colour import rgb
from arcade.core.drawing import IconSource, arc, disc, drawing, fill, star, stroke, without
from arcade.games.planet.rules.bonuses import Bonus
from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.space.finds import Rarity
from arcade.ui.theme import GLASS_AND_STARS, Theme

THEME = Theme(
    panel=rgb(0x1C2B68),
    panel_low=rgb(0x0D1438),
    edge=rgb(0x6FA8FF, 0.6),
    button=rgb(0x2F4AA3),
    accent=rgb(0x8FE85A),
    on_accent=rgb(0x12300A),
    ink=rgb(0xFFFFFF),
    soft_ink=rgb(0xBFD2FF),
    material=GLASS_AND_STARS,
)
STARLIGHT, STARDUST, OUTLINE = rgb(0xA8DCFF), rgb(0xE0B8FF), rgb(0x0A1240, 0.9)
SILHOUETTE = rgb(0x05081C)
PATH_COLOURS = {Path.TAPPING: rgb(0xFF9A5A), Path.RESTING: rgb(0x5FE8C4), Path.COLLECTING: rgb(0xC9A0FF)}
RARITY_COLOURS = dict(zip(Rarity, map(rgb, (0xC9D3E0, 0x7DE87A, 0x6FB8FF, 0xFFB83C)), strict=True))

CRANE = drawing(
    stroke(7, 21, 7, 4),
    stroke(3, 6, 21, 6),
    stroke(17, 6, 17, 12, width=1.4),
    fill(14, 13, 20, 13, 20, 17, 14, 17),
    stroke(3, 21, 11, 21),
)
FLAG = drawing(stroke(6, 21, 6, 3), fill(6, 4, 19, 8.5, 6, 13))
STARS = drawing(
    stroke(5, 18, 10, 8, 19, 13, width=1.2),
    star(4, 4.4, 1.4, 0.6, (5, 18)),
    star(4, 6, 1.8, 0.6, (10, 7.5)),
    star(4, 4.4, 1.4, 0.6, (19, 13)),
)
SPARKLE = drawing(star(4, 10.4, 3.9, 0.6))
GIFT = drawing(
    fill(4, 9, 20, 9, 20, 20, 4, 20),
    without(stroke(12, 8, 12, 22, width=1.6)),
    arc(9, 5.4, 2.2, width=1.8),
    arc(15, 5.4, 2.2, width=1.8),
)
WHEAT = drawing(
    stroke(12, 22, 12, 4, width=1.6), *(stroke(7.5, y - 4, 12, y, 16.5, y - 4, width=2.6) for y in (9, 14, 19))
)
ROAD = drawing(
    fill(3, 21, 9.5, 3, 14.5, 3, 21, 21), *(without(stroke(12, y, 12, y + 2.5, width=1.5)) for y in (5, 11, 17))
)
PLANE = drawing(
    stroke(12, 3.5, 12, 20, width=3),
    fill(12, 8, 22, 15, 12, 13, 2, 15, rounding=0.6),
    fill(12, 18, 16, 21.5, 8, 21.5, rounding=0.5),
)
CITY = drawing(fill(3, 21, 3, 12, 7, 12, 7, 21), fill(10, 21, 10, 3, 14, 3, 14, 21), fill(17, 21, 17, 8, 21, 8, 21, 21))
ELEVATOR = drawing(
    stroke(12, 20, 12, 4, width=1.6), stroke(6, 5, 18, 5, width=3.4), fill(6, 22, 12, 16, 18, 22), disc(12, 11.5, 2.4)
)
ISLAND = drawing(fill(3, 12, 21, 12, 12, 22), fill(5.5, 9, 9, 2, 12.5, 9), disc(16.5, 7, 2.6))
SPADE = drawing(
    stroke(18, 5, 10, 14), stroke(15.5, 3, 20.5, 7.5), fill(7.5, 11.5, 12.5, 16.5, 8, 20.5, 3.5, 20.5, 3.5, 16)
)
MOUNTAIN = drawing(fill(2, 20, 9.5, 5, 14, 13.5, 16.5, 10, 22, 20))
BROOM = drawing(stroke(19, 3.5, 12, 12), fill(9, 10.5, 14.5, 15, 11, 21.5, 3, 15.5))
PYRAMID = drawing(
    fill(2, 20, 12, 4, 22, 20), without(stroke(2, 15, 22, 15, width=1)), without(stroke(2, 10.5, 22, 10.5, width=1))
)
UNDO = drawing(
    arc(13, 13.5, 6, 0, 180), stroke(13, 7.5, 6, 7.5), stroke(13, 19.5, 8, 19.5), fill(8, 3.5, 8, 11.5, 3, 7.5)
)
PENCIL = drawing(stroke(18, 6, 9, 15, width=5), fill(5.5, 15.5, 8.5, 18.5, 3.5, 20.5))
ONE_FACE = drawing(fill(7, 16, 12, 7.5, 17, 16))
MANY_FACES = drawing(
    fill(2.5, 12, 7, 4, 17, 4, 21.5, 12, 17, 20, 7, 20),
    *(without(stroke(*line, width=1)) for line in ((1, 12, 23, 12), (6, 2.5, 18, 21.5), (18, 2.5, 6, 21.5))),
)

STAGE_ICONS: tuple[IconSource, ...] = (
    "tree",
    "home",
    "tower",
    "moon",
    "satellite",
    WHEAT,
    ROAD,
    PLANE,
    CITY,
    "rocket",
    ELEVATOR,
    ISLAND,
)
BOOSTER_ICONS = {Booster.FRENZY: "tap", Booster.SURGE: "bolt", Booster.MAGNET: "magnet"}
PATH_ICONS = {Path.TAPPING: "tap", Path.RESTING: "moon", Path.COLLECTING: "comet"}
BONUS_ICONS: dict[Bonus, IconSource] = {
    Bonus.INCOME: "gravity",
    Bonus.STRUCTURES: CITY,
    Bonus.RESTING: "moon",
    Bonus.ABSENCE: "calendar",
    Bonus.HEAD_START: "tree",
    Bonus.AUTO_UPGRADE: "settings",
    Bonus.AUTO_BUILD: CRANE,
    Bonus.TAP: "tap",
    Bonus.TAP_SHARE: "gravity",
    Bonus.STRONG_TAP: "rumble",
    Bonus.TAP_PULL: "magnet",
    Bonus.TAP_START: "jump",
    Bonus.TWIST: GIFT,
    Bonus.PULL: "magnet",
    Bonus.COINS: "coin",
    Bonus.OBJECT_PAY: "rock",
    Bonus.COMET_PAY: "comet",
    Bonus.COMET_STAY: "eye",
    Bonus.AUTO_CATCH: "target",
    Bonus.BOOST_LENGTH: "bolt",
    Bonus.COOL_DOWN: "restart",
    Bonus.FIND_BONUS: "shard",
}
TWIST_ICONS: dict[str, IconSource] = {
    "harvest": WHEAT,
    "rhythm": "snow",
    "eruptions": "flame",
    "tides": "wave",
    "scarcity": "shard",
    "digs": SPADE,
    "storms": "bolt",
    "fireflies": SPARKLE,
}
