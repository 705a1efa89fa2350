"""The puzzle's colours and names, which its HUD and its pages share."""

from arcade.core.colour import rgb
from arcade.core.language import mark
from arcade.games.jewels.rules.commands import Mode, Rival
from arcade.ui.theme import WOOD_AND_BRASS, Theme

THEME = Theme(
    panel=rgb(0x53200F),
    panel_low=rgb(0x290C07),
    edge=rgb(0xE2B04F, 0.9),
    button=rgb(0x86391C),
    accent=rgb(0xFFC94F),
    on_accent=rgb(0x3B1A02),
    ink=rgb(0xFFF4DE),
    soft_ink=rgb(0xE6BF98),
    material=WOOD_AND_BRASS,
)
PALE_GOLD, DEEP_GOLD, OUTLINE = rgb(0xFFF6CF), rgb(0xF5AE2C), rgb(0x2E0C03, 0.92)
UNLIT = rgb(0xFFE9C4, 0.2)
MEDAL_COLOURS = (UNLIT, rgb(0xD9884A), rgb(0xD5DFEA), rgb(0xFFD23F))
PLAYER_COLOURS = (rgb(0x3FD983), rgb(0x4DA3FF))

MODE_NAMES = {
    Mode.ENDLESS: mark("Endless"),
    Mode.CLASSIC: mark("Classic"),
    Mode.JOURNEY: mark("Journey"),
    Mode.DAILY: mark("Daily"),
    Mode.STREAK: mark("Streak"),
    Mode.DUEL: mark("Duel"),
}
RIVAL_NAMES = {
    Rival.PERSON: mark("A friend"),
    Rival.EASY: mark("Apprentice"),
    Rival.MEDIUM: mark("Jeweller"),
    Rival.HARD: mark("Master"),
}
MONTH_NAMES = (
    *(mark("January"), mark("February"), mark("March"), mark("April"), mark("May"), mark("June")),
    *(mark("July"), mark("August"), mark("September"), mark("October"), mark("November"), mark("December")),
)
MEDAL_NAMES = ("", mark("Bronze"), mark("Silver"), mark("Gold"))


def player_names(rival: Rival) -> tuple[str, str]:
    """Two people are named after their colours."""
    return (mark("Green"), mark("Blue")) if rival is Rival.PERSON else (mark("You"), RIVAL_NAMES[rival])
