"""What is on screen while playing: the readings, the chances, and the bottom bar."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from arcade.core.colour import CLEAR, WHITE, Colour, faded, rgb
from arcade.core.geometry import Point, Rect
from arcade.core.language import Translate
from arcade.games.planet.hud.pieces import (
    BAR_STEPS,
    OUTLINE,
    PALETTE,
    STARLIGHT,
    Offer,
    big_offer,
    chip,
    icon_before,
    progress_toward,
)
from arcade.games.planet.layout import Layout
from arcade.games.planet.names import BOOSTER_LOOKS, GOLD, STAGES, SYSTEM_LOOKS, duration
from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.amounts import readable, readable_percent
from arcade.games.planet.rules.areas import Twist
from arcade.games.planet.rules.state import State, System, stage_of
from arcade.games.planet.rules.step import offer
from arcade.games.planet.rules.tuning import Upgrade
from arcade.input.events import Device
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, RIGHT, Box, Icon, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Press, Widget

TABS = (System.OBJECTS, System.BOOSTERS, System.DECORATION, System.WORLDS)
BUTTON_IDS = {Upgrade.TAP: "upgrade_tap", Upgrade.POPULATE: "populate"}
TAP_BLUE, POPULATE_GREEN, LAVA = rgb(0x2A7FE8), rgb(0x2F9E3F), rgb(0xFF8A3A)

_Chip = tuple[str, str, Colour, str, float | None]
"""An id, an icon, its colour, the text and the gauge."""


def readings(screen: Screen, translate: Translate, layout: Layout, state: State) -> list[Widget]:
    rate = translate("Gravity · {amount} a second").format(amount=readable(state.rate))
    result = list(_totals(screen, layout, readable(state.gravity), rate))
    chips: list[_Chip] = []
    if System.OBJECTS in state.systems:
        chips.append(("coins", "coin", GOLD, readable(state.coins), None))
    if layout.panel:
        icon, name, _, progress = _next_goal(translate, state)
        chips.append(("milestone", icon, PALETTE.accent, name, progress / BAR_STEPS))
    chips += _gauges(translate, state)
    # They run down the left side, and on into another column where a panel is in the way.
    first, gap = layout.chips, screen.px(5)
    rows = max(1, int((layout.news.bottom + screen.gap - first.y) // (first.h + gap)))
    places = (first.moved(n // rows * (first.w + gap), n % rows * (first.h + gap)) for n in range(len(chips)))
    return result + [
        chip(screen, each[0], place, *each[1:])
        for each, place in zip(chips, places, strict=True)
        if place.right <= screen.width
    ]


def _gauges(translate: Translate, state: State) -> list[_Chip]:
    gauges: list[_Chip] = []
    if state.area.twist is Twist.RHYTHM:
        factor = readable_percent(100 + 100 * state.beats // tuning.BEATS_FOR_A_DOUBLE)
        gauges.append(("rhythm", "snow", STARLIGHT, f"×{factor}", state.beats / tuning.MAX_BEATS))
    elif state.area.twist is Twist.TIDES:
        tide = tuning.OBJECTS_A_TIDE * tuning.PULL_FOR_AN_OBJECT
        words = translate("Income ×{factor}") if state.flood else translate("Coins ×{factor}")
        gauges.append(
            ("tide", "wave", STARLIGHT, words.format(factor=tuning.TIDE_FACTOR), round(1 - state.pull % tide / tide, 2))
        )
    for booster, left in state.boosts.items():
        look, boost = BOOSTER_LOOKS[booster], tuning.BOOSTS[booster]
        words = f"×{boost.factor} · {duration(left, translate)}"
        gauges.append((f"{booster}_timer", look.icon, look.colour, words, round(min(left / boost.lasts, 1), 2)))
    return gauges


@lru_cache(maxsize=2)
def _totals(screen: Screen, layout: Layout, gravity: str, rate: str) -> tuple[Widget, Widget]:
    total = Text(
        layout.total, gravity, screen.px(TextSize.DISPLAY), WHITE, STARLIGHT, bold=True, edge=faded(OUTLINE, 0.6)
    )
    return widgets.label("gravity", total), widgets.label(
        "rate", Text(layout.rate, rate, screen.px(TextSize.BODY - 1), PALETTE.soft_ink, wrap=True, edge=OUTLINE)
    )


def milestone(screen: Screen, translate: Translate, rect: Rect, state: State) -> Widget:
    return _milestone(screen, rect, *_next_goal(translate, state))


def _next_goal(translate: Translate, state: State) -> tuple[str, str, str, int]:
    """Its icon, its name, what it takes, and the progress toward it."""
    stage = stage_of(state.earned)
    if stage < len(STAGES):
        goal = tuning.MILESTONES[stage]
        return STAGES[stage].icon, translate(STAGES[stage].name), readable(goal), progress_toward(state.earned, goal)
    goal = state.lifetime_to_travel
    amount = translate("Ready") if state.can_travel else readable(goal, up=True)
    return "rocket", translate("New world"), amount, progress_toward(state.lifetime, goal)


@lru_cache(maxsize=2)
def _milestone(screen: Screen, rect: Rect, icon: str, name: str, goal: str, progress: int) -> Widget:
    px = screen.px
    emblem, room = icon_before(rect.inset(px(8), px(5)), px(22), icon, PALETTE.accent)
    words, bar = room.cut_top(room.h - px(7), px(2))
    left, right = words.cut_left(words.w * (0.66 if len(goal) < 7 else 0.52))
    face = (
        Box(rect, px(12), faded(PALETTE.panel_low, 0.8), None, px(1), PALETTE.edge),
        emblem,
        Text(left, name, px(TextSize.SMALL + 1), WHITE, align=LEFT),
        Text(right, goal, px(TextSize.SMALL), PALETTE.accent, align=RIGHT),
        *widgets.progress_bar(bar, progress / BAR_STEPS, PALETTE.accent),
    )
    return Widget("milestone", rect, face, text=f"{name} {goal}")


def buy_button(
    screen: Screen, translate: Translate, rect: Rect, state: State, upgrade: Upgrade, bulk: int | None
) -> Widget:
    level, (count, price) = state.levels[upgrade], offer(state, upgrade, bulk)
    if upgrade is Upgrade.TAP:
        title, icon, colour = translate("Upgrade Tap"), "tap", TAP_BLUE
        effect = translate("+{amount} a tap").format(amount=readable(state.tap_at(level + count) - state.tap_at(level)))
    else:
        title, icon, colour = translate("Populate Planet"), "tree", POPULATE_GREEN
        gain = state.income_at(level + count) - state.income_at(level)
        effect = translate("+{amount} a second").format(amount=readable(gain))
    every = tuning.TAP_DOUBLES_EVERY if upgrade is Upgrade.TAP else tuning.INCOME_DOUBLES_EVERY
    if count == 1 and (level + 1) % every == 0:
        effect += " (×2)"
    note = translate("Lv {level}").format(level=level) + (f" +{count}" if count > 1 else "")
    cost = readable(price, up=True) if count else translate("Max")
    progress = progress_toward(state.gravity, price)
    return big_offer(
        screen, rect, Offer(BUTTON_IDS[upgrade], title, icon, colour, note, effect, cost, "gravity", progress)
    )


@lru_cache(maxsize=2)
def tools(
    screen: Screen, translate: Translate, layout: Layout, systems: frozenset[System], bulk: int | None
) -> tuple[Widget, ...]:
    result = [widgets.pause_button(screen, PALETTE, translate)]
    if System.BULK in systems and layout.bulk:
        result.append(_bulk_button(screen, layout.bulk, f"×{bulk}" if bulk else translate("Max")))
    for system, rect in zip(TABS, layout.tabs, strict=True):
        if system in systems:
            look = SYSTEM_LOOKS[system]
            result.append(widgets.icon_button(screen, PALETTE, system, rect, look.icon, translate(look.name)))
    return tuple(result)


def _bulk_button(screen: Screen, rect: Rect, words: str) -> Widget:
    button = widgets.button(screen, PALETTE, "bulk", rect, words)
    body, side = button.face[0], screen.px(20)
    if rect.h > rect.w:
        badge, room = Rect.around(body.rect.centre, rect.w - screen.gap, 2.7 * side).rows(2)
    else:
        badge, room = body.rect.inset(screen.gap, 0).cut_left(side)
    emblem = Icon(Rect.around(badge.centre, side, side), SYSTEM_LOOKS[System.BULK].icon, STARLIGHT)
    return replace(button, face=(body, emblem, Text(room, words, screen.px(TextSize.BODY + 2), WHITE, bold=True)))


@lru_cache(maxsize=2)
def planet(disc: Rect, focusable: bool) -> Widget:
    return Widget("planet", disc, press=Press.BY_GAME, focusable=focusable)


def chances(
    screen: Screen, translate: Translate, layout: Layout, spots: Mapping[str, Point], device: Device
) -> list[Widget]:
    """A ring round each comet or eruption, and a button for those who cannot point at it."""
    result = []
    for name, spot in spots.items():
        ring = Rect.around(spot, screen.px(64), screen.px(64))
        shape = Box(ring, ring.w, CLEAR, None, screen.px(2), faded(LAVA if name == "eruption" else STARLIGHT, 0.85))
        if screen.rect.inset(0, layout.total.bottom).contains(spot) and spot[1] < layout.news.bottom:
            result.append(Widget(name, ring, (shape,), press=Press.AT_ONCE, quiet=True))
    if spots:
        erupts = "eruption" in spots
        result.append(_seize(screen, translate("Eruption!") if erupts else translate("Catch!"), erupts, layout, device))
    return result


@lru_cache(maxsize=2)
def _seize(screen: Screen, words: str, erupts: bool, layout: Layout, device: Device) -> Widget:
    top = max(layout.chips.y, widgets.pause_corner(screen).bottom + screen.gap)
    rect = Rect(screen.width - screen.gap - screen.px(140), top, screen.px(140), screen.target).snapped()
    key = {Device.KEYBOARD: " (C)", Device.PAD: " (X)"}.get(device, "")
    button = widgets.button(screen, PALETTE, "seize", rect, words + key, "flame" if erupts else "comet", primary=True)
    return replace(button, press=Press.AT_ONCE, quiet=True)


def floating(screen: Screen, at: Point, words: str, size: float = TextSize.HEADING + 3, *, gold: bool = False) -> Text:
    rect = Rect.around(at, screen.px(220), screen.px(size * 1.3))
    return Text(rect, words, screen.px(size), WHITE, GOLD if gold else STARLIGHT, bold=True, edge=OUTLINE)


def invitation(screen: Screen, translate: Translate, layout: Layout, device: Device) -> Widget:
    """Until the first tap."""
    words = {Device.KEYBOARD: translate("Press Space"), Device.PAD: translate("Press A")}.get(
        device, translate("Tap the planet")
    )
    text = floating(screen, layout.disc.centre, words)
    hand = Icon(
        Rect.around((text.rect.centre[0], text.rect.y - screen.px(24)), screen.px(46), screen.px(46)), "tap", WHITE
    )
    shade = hand._replace(rect=hand.rect.moved(0, screen.px(2)), colour=OUTLINE)
    return Widget("invitation", text.rect, (shade, hand, text), text=words)
