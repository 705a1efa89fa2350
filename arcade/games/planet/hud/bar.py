"""What is pressed while playing: the two large buttons, the menu and the prompts."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.colour import CLEAR, WHITE, Colour, faded, rgb, tinted
from arcade.core.drawing import IconSource
from arcade.core.geometry import Point, Rect
from arcade.core.language import mark
from arcade.games.planet.controls import BINDINGS, Action
from arcade.games.planet.hud import theme
from arcade.games.planet.hud.offers import Quote, next_doubling
from arcade.games.planet.hud.theme import OUTLINE, STARLIGHT, THEME
from arcade.games.planet.hud.wording import fitting
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.growth.wares import POPULATE, TAP, WARES, Bulk
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.step import ready_twists
from arcade.games.planet.rules.systems.boosting import comet_in_sight
from arcade.games.planet.rules.tuning import System
from arcade.games.planet.view.effects import GOLD
from arcade.input.events import Control, Device
from arcade.ui import hints, widgets
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share, centred, columns, rows
from arcade.ui.shapes import CENTRE, RIGHT, Box, Icon, Model, Shape, Text
from arcade.ui.style import Art
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget

BUTTON_IDS = {TAP.name: "upgrade_tap", POPULATE.name: "populate"}
_BUTTON_LOOKS = {TAP.name: ("tap", rgb(0x2A7FE8)), POPULATE.name: ("tree", rgb(0x2F9E3F))}
PRICE_COLOUR = rgb(0xFFF3B8)
SPOT_REACH = 34
"""A hot spot's ring and its button picture reach this many units from its centre."""


class Dot(NamedTuple):
    colour: Colour
    side: int
    """It is in units."""


LOUD_DOT, QUIET_DOT = Dot(rgb(0xFF5A4E), 12), Dot(THEME.accent, 8)
"""Only one button at a time has the loud dot. The quiet one marks any other with something new or affordable."""


class Prompt(NamedTuple):
    """Something that can be taken now."""

    words: str
    icon: IconSource
    command: commands.Command


def prompts(state: State) -> Iterator[Prompt]:
    if comet_in_sight(state):
        yield Prompt(mark("Catch!"), "comet", commands.CatchComet())
    for twist in ready_twists(state):
        yield Prompt(twist.action, theme.TWIST_ICONS[twist.name], commands.TakeTwistOffer(twist.name))


def _seizing_control(kit: Kit) -> Control:
    """It is empty under a mouse or a finger."""
    labels, (key, button) = kit.labels, BINDINGS[Action.SEIZE]
    return labels.pressed_for(button if labels.device is Device.PAD else key) if labels.device.has_focus else ""


@lru_cache(maxsize=4)
def prompt_button(kit: Kit, id: str, rect: Rect, prompt: Prompt, *, names_key: bool) -> Widget:
    """The picture of its key or pad button takes the place of its icon."""
    words = kit.translate(prompt.words)
    button = green_button(kit, id, rect, words, prompt.command, prompt.icon)
    if names_key and (control := _seizing_control(kit)):
        body, side, gap = button.face[0], hints.picture_width(kit, control), kit.px(5)
        line = centred(body.rect.inset(gap, 0), side + gap + kit.text_width(words, bold=True), body.rect.h)
        left, right = columns(line, side, FILL, gap=gap)
        picture = hints.picture(kit, centred(left, side, kit.px(hints.HEIGHT)), control)
        face = body, *picture, kit.text(right, words, colour=THEME.on_accent, bold=True)
        button = replace(button, face=face, text=f"{words} ({kit.labels.printed(control)})")
    return replace(button, press=Press.AT_ONCE, quiet=True)


def gift_button(kit: Kit, rect: Rect, action: object) -> Widget:
    return green_button(kit, System.PATHS, rect, kit.translate("Pick a gift"), action, theme.GIFT)


def green_button(kit: Kit, id: str, rect: Rect, words: str, action: object, icon: IconSource) -> Widget:
    """The icon yields to words that would wrap."""
    has_room = kit.text_width(words, bold=True) + kit.px(44) <= rect.w
    return kit.button(id, rect, words, action, icon if has_room else "", primary=True)


def hot_spot(kit: Kit, id: str, at: Point, command: commands.Command, *, names_key: bool) -> Widget:
    ring = Rect.around(at, kit.px(60), kit.px(60))
    face: list[Shape] = [Box(ring, ring.w, CLEAR, None, kit.px(3), GOLD)]
    if names_key and (control := _seizing_control(kit)):
        corner = ring.right - kit.px(8), ring.y + kit.px(8)
        place = Rect.around(corner, hints.picture_width(kit, control), kit.px(hints.HEIGHT))
        face += hints.picture(kit, place, control)
    return Widget(id, ring, tuple(face), press=Press.AT_ONCE, quiet=True, action=command)


def way_to_buttons(kit: Kit, rect: Rect, *, on_planet: bool) -> Sequence[Widget]:
    """It tells a new player with keys or a pad how to get from the planet to the buttons, and back."""
    hint = Hint(mark("Buy"), "key:Down", "pad:dpdown") if on_planet else Hint(mark("Back"), "key:Up", "pad:b")
    return kit.hints(rows(rect, FILL, kit.px(30))[1], hint)


@lru_cache(maxsize=4)
def buy_button(kit: Kit, rect: Rect, name: str, bulk: Bulk, quote: Quote) -> Widget:
    px, translate, ware, (icon, colour) = kit.px, kit.translate, WARES[name], _BUTTON_LOOKS[name]
    body, base = widgets.raised(kit.screen, rect, colour, px(15))
    is_roomy, soft = rect.w > px(215), faded(WHITE, 0.9)
    head, effect, cost, bar = rows(
        body.rect.inset(px(10 if is_roomy else 6), px(6)), Share(1.3), FILL, Share(1.25), px(6), gap=px(1)
    )
    present = translate("Lv {level}").format(level=quote.level)
    level = f"{present} › {quote.level + quote.added}" if quote.added > 1 else present
    shown_level = level if kit.text_width(level, TextSize.SMALL - 1) <= head.w * 0.35 else present
    goal, title = next_doubling(ware, quote.level), translate(ware.title)
    doubling = translate("Doubles at Lv {level}").format(level=goal)
    if quote.wait:
        notes = translate("Ready in {time}").format(time=quote.wait), quote.wait
    else:
        notes = doubling, translate("×2 at Lv {level}").format(level=goal)
    level_width = min(kit.text_width(shown_level, TextSize.SMALL - 1), head.w * 0.35)
    picture, name_room, level_room = columns(head, px(22) if is_roomy else 0, FILL, level_width, gap=px(4))
    price_width = min(kit.text_width(quote.price, TextSize.BODY + 2, bold=True), cost.w * 0.5)
    coin, price, note = columns(cost, px(18) if is_roomy else 0, price_width, FILL, gap=px(4))
    face: list[Shape] = [
        body,
        *([kit.art(picture, icon, WHITE), kit.art(coin, "gravity", WHITE)] if is_roomy else []),
        kit.text(name_room, title, TextSize.BODY + 2, bold=True),
        kit.text(effect, quote.gain, TextSize.SMALL + 1, soft),
        kit.text(level_room, shown_level, TextSize.SMALL - 1, soft, RIGHT),
        kit.text(price, quote.price, TextSize.BODY + 2, PRICE_COLOUR, bold=True),
        kit.text(note, fitting(kit, note.w, TextSize.SMALL, *notes), TextSize.SMALL, soft, RIGHT),
        *_pips(kit, bar, quote.level % ware.doubles_every, ware.doubles_every, tinted(colour, WHITE, 0.6)),
    ]
    text = " · ".join(filter(None, (title, level, quote.gain, quote.price, quote.wait, doubling)))
    command, is_affordable = commands.Buy(name, bulk), quote.progress == 1
    return Widget(
        BUTTON_IDS[name], rect, tuple(face), base, text, Press.REPEATING, True, is_affordable, px(15), True, command
    )


def _pips(kit: Kit, rect: Rect, lit: int, count: int, colour: Colour) -> Iterator[Box]:
    """One for each level on the way to the next doubling."""
    for number, pip in enumerate(columns(rect, *[FILL] * count, gap=kit.px(2))):
        yield Box(pip, kit.px(2), colour if number < lit else faded(OUTLINE, 0.4))


def menu_button(
    kit: Kit,
    id: str,
    rect: Rect,
    icon: Art,
    label: str,
    action: object,
    *,
    dot: Dot | None = None,
    primary: bool = False,
) -> Widget:
    button, px = kit.button(id, rect, label, action, primary=primary), kit.px
    body = button.face[0]
    picture, words = rows(body.rect.inset(px(1), px(4)), FILL, px(14))
    face = [
        body,
        kit.art(picture, icon, None, picture.h)
        if isinstance(icon, Model)
        else kit.art(picture, icon, THEME.on_accent if primary else WHITE, px(23)),
        kit.text(words, label, TextSize.SMALL - 1, THEME.on_accent if primary else THEME.soft_ink, CENTRE),
    ]
    if dot:
        place = Rect.around((rect.right - px(10), rect.y + px(9)), px(dot.side), px(dot.side))
        face.append(Box(place, place.w, dot.colour, None, px(1.5) if dot is LOUD_DOT else 0, WHITE))
    return replace(button, face=tuple(face), selected=dot is not None)


def bulk_button(kit: Kit, rect: Rect, amount: str, action: object) -> Widget:
    """It shows how many levels a press buys, where the others have an icon."""
    button = menu_button(kit, "bulk", rect, "stack", kit.translate("Amount"), action)
    body, icon, label = button.face
    place = body.rect.inset(kit.px(3), 0)._replace(y=icon.rect.y, h=icon.rect.h)
    words = kit.text(place, amount, TextSize.BODY + 2, WHITE, CENTRE, bold=True)
    return replace(button, face=(body, words, label), text=amount)


def locked_place(kit: Kit, number: int, rect: Rect) -> Widget:
    well = Box(rect, kit.px(15), faded(THEME.panel_low, 0.55), None, 1, faded(THEME.edge, 0.25))
    return Widget(f"locked{number}", rect, (well, kit.art(rect, "lock", faded(THEME.soft_ink, 0.3), kit.px(18))))


@lru_cache(maxsize=1)
def skip_button(kit: Kit, skip: Callable[[], None]) -> Widget:
    screen, width = kit.screen, kit.px(110)
    rect = Rect(screen.width - kit.gap - width, screen.height - kit.gap - kit.target, width, kit.target)
    return kit.button("skip", rect, kit.translate("Skip"), skip, "next")


@lru_cache(maxsize=2)
def planet(disc: Rect, *, focusable: bool) -> Widget:
    return Widget("planet", disc, press=Press.BY_GAME, focusable=focusable)


@lru_cache(maxsize=2)
def invitation(kit: Kit, centre: Point) -> Widget:
    """It shows until the first tap."""
    px, key = kit.px, kit.labels.of(*BINDINGS[Action.TAP]) if kit.labels.device.has_focus else ""
    words = kit.translate("Press {button}").format(button=key) if key else kit.translate("Tap the planet")
    text = Text(
        Rect.around(centre, px(220), px(32)), words, px(TextSize.HEADING + 3), WHITE, STARLIGHT, bold=True, edge=OUTLINE
    )
    hand = Icon(Rect.around((centre[0], text.rect.y - px(24)), px(46), px(46)), "tap", WHITE)
    return Widget(
        "invitation", text.rect, (hand._replace(rect=hand.rect.moved(0, px(2)), colour=OUTLINE), hand, text), text=words
    )
