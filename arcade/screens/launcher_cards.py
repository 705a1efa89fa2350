"""Where things go in the launcher, and how a game's card looks."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, faded, rgb, tinted
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.input.events import Device
from arcade.screens.player_art import avatar
from arcade.stage.game import Game
from arcade.stage.permissions import Permissions
from arcade.stage.requests import MenuId, Open, Play, ShowRecords
from arcade.ui import hints, layout
from arcade.ui.emblem import emblem
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box, Picture, Shape
from arcade.ui.style import BADGE_HEIGHT
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Widget

FRAME = 15
"""This many units of a card's material show around its content."""
CAPTION_HEIGHT = 138
MAX_BADGE_SQUEEZE = 1.15
"""Words that are more than this many times as wide as a card's picture take two lines."""
TITLE_WIDTH = 210
MIN_WIDTH_FOR_ACHIEVEMENTS = 440
"""A narrower header has no room for their button. They are also under Players."""
_POINTER_HINTS = {Device.MOUSE: mark("Click a game to play"), Device.TOUCH: mark("Tap a game to play")}
_QUIT = hints.BACK._replace(text=mark("Quit"))


class Card(NamedTuple):
    rect: Rect
    picture: Rect
    caption: Rect


class Progress(NamedTuple):
    summary: str
    news: str
    is_finished: bool


class _MenuButton(NamedTuple):
    id: str
    icon: str
    text: str
    action: Open | ShowRecords
    is_worded: bool = False
    """Its icon is not one that everybody knows, so it shows its words too on a wide screen."""


class Turn(NamedTuple):
    """Whose turn it is, on a device with several players."""

    name: str
    look: int


class Layout(NamedTuple):
    header: Rect
    cards: tuple[Card, ...]
    footer: Rect


@lru_cache(maxsize=2)
def lay_out(screen: Screen, count: int) -> Layout:
    is_roomy = min(screen.size) >= 600
    margin, gap = screen.px(26 if is_roomy else 10), screen.px(20 if is_roomy else 8)
    page = screen.rect.inset(margin, margin * 0.6)
    header, room, footer = layout.rows(page, screen.target, FILL, screen.px(hints.HEIGHT), gap=gap * 0.8)
    if screen.upright:
        places = layout.rows(layout.centred(room, room.w, room.w * 0.6 * count), *[FILL] * count, gap=gap)
    else:  # Cards keep a card's proportions on a very wide or a squarish screen.
        room = layout.centred(room, max(room.h * 0.9, screen.px(240)) * count, room.w * 1.9 / count)
        places = layout.columns(room, *[FILL] * count, gap=gap)
    return Layout(header, tuple(_card(screen, place) for place in places), footer)


def _card(screen: Screen, rect: Rect) -> Card:
    inner = rect.inset(screen.px(FRAME if min(rect.w, rect.h) > screen.px(170) else 8))
    if screen.upright:
        picture, caption = layout.columns(inner, min(inner.w * 0.46, inner.h * 1.7), FILL, gap=screen.px(10))
        caption = layout.centred(caption, caption.w, screen.px(CAPTION_HEIGHT + 20))
    else:
        picture, caption = layout.rows(inner, FILL, min(screen.px(CAPTION_HEIGHT), inner.h * 0.46), gap=screen.px(6))
    return Card(rect, picture, caption)


def card_frames(kit: Kit, games: tuple[Game[Any], ...]) -> list[Shape]:
    """Each card in its game's material. These never change, so they are baked into the background."""
    shapes: list[Shape] = []
    for game, card in zip(games, lay_out(kit.screen, len(games)).cards, strict=True):
        themed = replace(kit, theme=game.palette)
        rim = card.picture.inset(-kit.px(1.5))
        shapes += [themed.panel_art(card.rect), Box(rim, _picture_radius(themed) + kit.px(1.5), faded(BLACK, 0.65))]
    return shapes


@lru_cache(maxsize=4)
def launcher_widgets(
    kit: Kit,
    games: tuple[Game[Any], ...],
    progress: tuple[Progress | None, ...],
    permissions: Permissions,
    turn: Turn | None,
    focus: str | None,
) -> tuple[Widget, ...]:
    """A game's progress is None where there is nothing to continue."""
    header, cards, footer = lay_out(kit.screen, len(games))
    menus = _menu_buttons(
        games, permissions, has_turn=bool(turn), is_narrow=header.w < kit.px(MIN_WIDTH_FOR_ACHIEVEMENTS)
    )
    chip_width = header.h + kit.text_width(turn.name) + kit.px(16) if turn else 0
    widths = [header.h + kit.text_width(kit.translate(m.text)) + kit.px(6) if m.is_worded else header.h for m in menus]
    if header.h + kit.px(TITLE_WIDTH) + chip_width + sum(widths) + kit.gap * (len(menus) + 2) > header.w:
        widths = [header.h] * len(menus)
    logo, name, *places = layout.columns(header, header.h, FILL, *widths, gap=kit.gap)
    chip: tuple[Widget, ...] = ()
    if turn:
        is_narrow = name.w < chip_width + kit.px(100)
        name, place = layout.columns(name, 0 if is_narrow else FILL, FILL if is_narrow else chip_width, gap=kit.gap)
        chip = (_turn_button(kit, place, turn),)
    title = kit.text(name, "Facet Arcade", TextSize.TITLE + 2, WHITE, bold=True)._replace(low=rgb(0xD9D2FF), wrap=True)
    if words := _POINTER_HINTS.get(kit.labels.device):
        foot: tuple[Widget, ...] = (kit.label("hint", footer, kit.translate(words), TextSize.SMALL),)
    else:
        names = {menu.id: menu.text for menu in menus} | {"players": mark("Players")}
        accept = hints.SELECT._replace(text=names.get(focus or "", mark("Play")))
        foot = kit.hints(footer, hints.MOVE, accept, *([_QUIT] if permissions.quit and focus != "quit" else []))
    return (
        *(_card_widget(kit, *each) for each in zip(games, cards, progress, strict=True)),
        Widget("title", name, (title, *emblem(logo)), text=title.text)
        if name.w
        else Widget("title", logo, emblem(logo)),
        *chip,
        *(
            kit.button(menu.id, place, kit.translate(menu.text), menu.action, menu.icon)
            if place.w > header.h + 1
            else kit.icon_button(menu.id, place, menu.icon, kit.translate(menu.text), menu.action)
            for menu, place in zip(menus, places, strict=True)
        ),
        *foot,
    )


def _menu_buttons(
    games: tuple[Game[Any], ...], permissions: Permissions, *, has_turn: bool, is_narrow: bool
) -> list[_MenuButton]:
    with_records, menus = tuple(game.id for game in games if game.records), []
    if not permissions.change_settings:
        menus.append(_MenuButton("language", "globe", mark("Language"), Open(MenuId.LANGUAGE)))
    if permissions.own_progress and not has_turn:
        menus.append(_MenuButton("players", "person", mark("Players"), Open(MenuId.PLAYERS), True))
    if permissions.own_progress and with_records and not is_narrow:
        menus.append(_MenuButton("records", "trophy", mark("Achievements"), ShowRecords(with_records), True))
    if any(game.boards for game in games):
        menus.append(_MenuButton("leaderboards", "crown", mark("Leaderboards"), Open(MenuId.LEADERBOARDS), True))
    if permissions.change_settings:
        menus.append(_MenuButton("settings", "settings", mark("Settings"), Open(MenuId.SETTINGS)))
    else:
        menus.append(_MenuButton("operator", "lock", mark("Operator"), Open(MenuId.UNLOCK)))
    if permissions.quit:
        menus.append(_MenuButton("quit", "power", mark("Quit"), Open(MenuId.QUIT)))
    return menus


def _turn_button(kit: Kit, rect: Rect, turn: Turn) -> Widget:
    button = kit.button("players", rect, turn.name, Open(MenuId.PLAYERS))
    body = button.face[0].rect.inset(kit.px(6), kit.px(5))
    picture, words = layout.columns(body, body.h, FILL, gap=kit.px(7))
    return replace(button, face=(button.face[0], *avatar(picture, turn.look), kit.text(words, turn.name)))


def _card_widget(kit: Kit, game: Game[Any], card: Card, progress: Progress | None) -> Widget:
    """The whole card is pressed, and its button sinks. A small card leaves out the tagline."""
    kit, caption = replace(kit, theme=game.palette), card.caption
    name, tagline = kit.translate(game.title), kit.translate(game.tagline)
    tagline_height = kit.text_height(tagline, caption.w, TextSize.SMALL + 1)
    has_tagline = tagline_height + kit.px(30 + 8) + kit.row_height <= caption.h
    title, words, foot = layout.rows(
        caption,
        kit.px(30) if has_tagline else FILL,
        FILL if has_tagline else 0,
        min(kit.target, caption.h * 0.55),
        gap=kit.px(3),
    )
    summary, news, is_finished = progress or Progress("", "", is_finished=True)
    verb = kit.translate("Play") if is_finished else kit.translate("Continue")
    button = kit.button(game.id, foot, verb, Play(game.id), "play", primary=True)
    base = (
        Picture(card.picture, _picture_radius(kit), game.id),
        *(_badge(kit, card.picture, summary, is_news=False) if summary else ()),
        *(_badge(kit, card.picture, news, is_news=True) if news else ()),
        kit.text(title.inset(0 if has_tagline else kit.px(3), 0), name, TextSize.HEADING + 2, bold=True)._replace(
            edge=faded(BLACK, 0.4)
        ),
        *(
            [kit.text(words._replace(h=tagline_height), tagline, TextSize.SMALL + 1, kit.theme.soft_ink)]
            if has_tagline
            else []
        ),
        *button.base,
    )
    radius = kit.px(kit.theme.material.panel_radius)
    text = " · ".join(filter(None, (name, summary or verb, news)))
    return replace(button, rect=card.rect, base=base, text=text, radius=radius, quiet=True)


def _badge(kit: Kit, picture: Rect, words: str, *, is_news: bool) -> tuple[Shape, ...]:
    """Progress is at the top of the picture, and news is lit up at its foot. Long words take a second line."""
    room, padding, theme = picture.inset(min(kit.px(6), picture.w * 0.025)), kit.px(6), kit.theme
    wanted = kit.text_width(words, TextSize.SMALL, bold=True) + 2 * padding
    width, height = (
        min(wanted, room.w),
        kit.px(BADGE_HEIGHT if wanted <= room.w * MAX_BADGE_SQUEEZE else BADGE_HEIGHT + 14),
    )
    pill = Rect(room.right - width, room.bottom - height if is_news else room.y, width, height).snapped()
    radius = min(kit.radius, kit.px(BADGE_HEIGHT / 2))
    if is_news:
        body, ink = Box(pill, radius, tinted(theme.accent, WHITE, 0.25), theme.accent), theme.on_accent
    else:
        dark = faded(tinted(theme.accent, BLACK, 0.8), 0.9)
        body, ink = Box(pill, radius, dark, None, 1, faded(theme.accent, 0.7)), tinted(theme.accent, WHITE, 0.35)
    return body, kit.text(pill.inset(kit.px(3), 0), words, TextSize.SMALL, ink, CENTRE, bold=True)


def _picture_radius(kit: Kit) -> float:
    return kit.px(kit.theme.material.panel_radius * 0.55)
