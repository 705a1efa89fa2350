"""Design mode: the tools that work on faces, and the styles that dress the whole planet."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import Translate, mark
from arcade.games.planet.controls import BINDINGS, Action
from arcade.games.planet.hud import theme, wording
from arcade.games.planet.hud.bar import menu_button
from arcade.games.planet.hud.layout import Layout, lay_out_for_design
from arcade.games.planet.hud.panels.panel import Navigator, Panel
from arcade.games.planet.hud.wording import amount_text
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.design.design import MAX_NAME, Tool, ToolAction
from arcade.games.planet.rules.design.styles import STYLES, Ornament, Style
from arcade.games.planet.rules.design.things import PAINTS, THINGS, Shelf, Thing
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems.editing import has_style, has_thing
from arcade.games.planet.rules.travel.areas import LANDS
from arcade.games.planet.view import pictures
from arcade.games.planet.view.effects import GOLD
from arcade.games.planet.view.models import model_of_thing
from arcade.games.planet.view.space import Showing
from arcade.stage.requests import AskText
from arcade.ui import widgets
from arcade.ui.hints import MOVE, Hint
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, centred, columns, rows
from arcade.ui.shapes import CENTRE
from arcade.ui.style import Art, Badge
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Press, Widget

ZOOM_STEP = 1.3
ROOM_FOR_LABELS, LABELLED_ROW, ROOM_FOR_NOTES = 260, 52, 240
"""In a lower panel the buttons show only their icons. These heights are in units."""


class Page(StrEnum):
    SHAPE = auto()
    PAINT = auto()
    PLANTS = auto()
    BUILDINGS = auto()
    LANDMARKS = auto()
    STYLE = auto()


_PAGES: dict[Page, tuple[str, IconSource]] = {
    Page.SHAPE: (mark("Shape"), theme.MOUNTAIN),
    Page.PAINT: (mark("Paint"), "brush"),
    Page.PLANTS: (mark("Nature"), "tree"),
    Page.BUILDINGS: (mark("Town"), "home"),
    Page.LANDMARKS: (mark("Sights"), theme.PYRAMID),
    Page.STYLE: (mark("Style"), "gravity"),
}
_SHELVES = {Page.PLANTS: Shelf.PLANTS, Page.BUILDINGS: Shelf.BUILDINGS, Page.LANDMARKS: Shelf.LANDMARKS}
_SHAPERS: dict[ToolAction, tuple[str, IconSource, str]] = {
    ToolAction.RAISE: (mark("Raise"), theme.MOUNTAIN, mark("Makes islands, hills and then peaks")),
    ToolAction.FLOOD: (mark("Flood"), "wave", mark("Digs lakes, rivers and seas")),
    ToolAction.CLEAR: (mark("Clear"), theme.BROOM, mark("Takes away whatever stands there")),
    ToolAction.RESTORE: (mark("Restore"), "restart", mark("Gives the ground back to nature")),
}
_ORNAMENTS = {
    Ornament.LAND: mark("Land"),
    Ornament.SEA: mark("Sea"),
    Ornament.SKY: mark("Sky"),
    Ornament.RINGS: mark("Rings"),
    Ornament.MOONS: mark("Moons"),
    Ornament.CLOUDS: mark("Clouds"),
    Ornament.LANDMARK: mark("Landmark"),
    Ornament.CROWN: mark("Crown"),
}


_Button = tuple[str, IconSource, str, object]
"""An id, an icon, a label and an action."""


class _Choice(NamedTuple):
    id: str
    title: str
    art: Art
    action: Callable[[], None]
    is_chosen: bool
    badge: Badge | None = None
    note: str = ""


def _price_tag(price: int, translate: Translate) -> Badge:
    return Badge(amount_text(price, translate, up=True), "coin", GOLD) if price else Badge("", "lock", theme.STARLIGHT)


def _card(kit: Kit, rect: Rect, choice: _Choice, note: str) -> Widget:
    """A price stands under the name, where it hides none of the picture."""
    tag = choice.badge
    card = kit.card(
        *(choice.id, rect, choice.art, kit.translate(choice.title), choice.action),
        note=" " if tag else note,
        selected=choice.is_chosen,
    )
    if not tag:
        return card
    line, width = rows(rect.inset(kit.px(6)), FILL, kit.px(17))[1], kit.text_width(tag.text, TextSize.SMALL)
    icon, words = columns(centred(line, kit.px(18) + width, line.h), kit.px(14), FILL if tag.text else 0, gap=kit.px(3))
    face = *card.face, kit.art(icon, tag.icon, tag.colour), kit.text(words, tag.text, TextSize.SMALL, tag.colour)
    return replace(card, face=face, text=f"{kit.translate(choice.title)} {tag.text}".strip())


def _grid_for(kit: Kit, shelf: Rect, count: int) -> tuple[int, float]:
    """Returns how many cards stand side by side, and their height. A few grow to fill the shelf."""
    most = max(2, int(shelf.w // kit.px(98)))
    for across in range(2, most):
        height = min(shelf.h / -(-count // across) - kit.px(10), shelf.w / across)
        if height >= 0.7 * shelf.w / across:
            return across, height
    return most, min(kit.px(112), max(shelf.h - kit.px(10), kit.px(80)))


def _button(
    kit: Kit, id: str, rect: Rect, icon: IconSource, label: str, action: object, *, primary: bool = False
) -> Widget:
    if rect.h < kit.px(LABELLED_ROW) - 2:
        return kit.icon_button(id, rect, icon, label, action, primary=primary)
    return menu_button(kit, id, rect, icon, label, action, primary=primary)


def _buttons(kit: Kit, state: State, places: Sequence[Rect], buttons: Sequence[_Button]) -> list[Widget]:
    """The first is Undo."""
    undo, *others = (
        _button(kit, id, place, icon, kit.translate(words), action)
        for place, (id, icon, words, action) in zip(places, buttons, strict=True)
    )
    return [replace(undo, enabled=bool(state.undo), quiet=True, press=Press.REPEATING), *others]


class DesignPanel(Panel):
    """What is owned is used at once. What is not is previewed on the planet, until it is unlocked or left."""

    title = mark("Design")

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._may_reshape = navigator.permissions.reshape_shared_progress
        self._page = Page.SHAPE if self._may_reshape else Page.STYLE
        self._tool = Tool(ToolAction.RAISE)
        self._ornament = Ornament.RINGS
        self._trying: Style | None = None
        self._zoom = 1.0
        self.is_wide = False
        """Whether the tool also works on the faces around the one pressed."""
        self.is_working = False
        """Whether the player has taken the tool to the planet, and is not choosing one."""

    @property
    def tool(self) -> Tool | None:
        return None if self._page is Page.STYLE else self._tool

    def take_zoom(self) -> float:
        zoom, self._zoom = self._zoom, 1.0
        return zoom

    def locked_thing(self, state: State) -> Thing | None:
        thing = THINGS[self._tool.name] if self.tool and self._tool.action is ToolAction.PLACE else None
        return thing if thing and not has_thing(state, thing) else None

    def heading(self, kit: Kit, state: State) -> str:
        return f"{kit.translate(self.title)}: {kit.translate(_PAGES[self._page][0])}"

    def purse(self, kit: Kit, state: State) -> Badge:
        return Badge(amount_text(state.coins, kit.translate), "coin", GOLD)

    def layout(self, screen: Screen, state: State) -> Layout:
        return lay_out_for_design(screen, is_working=self.is_working and self.tool is not None)

    def first_focus(self, state: State) -> str | None:
        return "raise" if self._may_reshape else None

    def widgets(self, kit: Kit, state: State, layout: Layout) -> list[Widget]:
        return self._toolbar(kit, state, layout.toolbar) if layout.toolbar else super().widgets(kit, state, layout)

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        translate, is_style = kit.translate, self._page is Page.STYLE
        is_roomy = room.h >= kit.px(ROOM_FOR_LABELS)
        row = kit.px(LABELLED_ROW) if is_roomy else kit.target
        heights = (row if self._may_reshape else 0, kit.target if is_style else 0, FILL, row)
        strip, chooser, shelf, foot = rows(room, *heights, gap=kit.px(5))
        has_notes = self._page is Page.SHAPE and shelf.h >= kit.px(ROOM_FOR_NOTES)
        choices = self._styles(state, translate) if is_style else self._tools(state, translate)

        def card(index: int, rect: Rect) -> Widget:
            each = choices[index]
            return _card(kit, rect, each, translate(each.note) if has_notes else "")

        result = []
        if self._may_reshape:
            cells = columns(strip, *[FILL] * len(Page), gap=kit.px(3))
            for cell, (page, (title, icon)) in zip(cells, _PAGES.items(), strict=True):
                action, is_open = partial(self._open, page), page is self._page
                tab = _button(kit, page, cell, icon, translate(title), action, primary=is_open)
                result.append(replace(tab, press=Press.ON_FOCUS, selected=is_open))
        if is_style:
            names = {ornament: translate(name) for ornament, name in _ORNAMENTS.items()}
            result.append(
                kit.stepper("ornament", chooser, translate("Change"), self._ornament, names, self._set_ornament)
            )
        if has_notes:
            across, height = 1, shelf.h / len(choices) - kit.px(9)
        elif self._page is Page.SHAPE:
            across, height = 2, shelf.h / 2 - kit.px(10)
        else:
            across, height = _grid_for(kit, shelf, len(choices))
        result.append(
            kit.scroll_list(
                f"choices_{self._ornament if is_style else self._page}",
                shelf,
                len(choices),
                height,
                card,
                across=across,
            )
        )
        return [*result, *self._foot(kit, state, foot)]

    def foot(self, kit: Kit, state: State, rect: Rect) -> Sequence[Widget]:
        if not self.tool:
            return super().foot(kit, state, rect)
        if not kit.labels.device.has_focus:
            words = kit.translate("Press the ground to change it. Drag to turn.")
            advice = kit.text(rect, words, TextSize.SMALL + 1, kit.theme.ink, CENTRE)
            return [widgets.label("advice", advice._replace(edge=theme.OUTLINE))]
        if self.navigator.gui.focus != "planet":
            return kit.hints(rect)
        return kit.hints(
            rect,
            Hint(mark("Undo"), *BINDINGS[Action.UNDO]),
            MOVE._replace(text=mark("Aim")),
            Hint(mark("Use"), "key:Return", "pad:a"),
            Hint(mark("Tools"), "key:Tab", "pad:b"),
        )

    def showing(self, state: State, room: Rect) -> Showing:
        world, is_landmark = state.world, self._page is Page.STYLE and self._ornament is Ornament.LANDMARK
        if self._trying:
            world = replace(world, design=world.design.wearing(self._ornament, self._trying.name))
        return Showing(world, room, "landmark" if is_landmark else "", is_designing=True, has_tool=bool(self.tool))

    def to_tools(self) -> None:
        self.is_working = False
        self.navigator.gui.focus = self._page

    def _tools(self, state: State, translate: Translate) -> list[_Choice]:
        def choice(id: str, title: str, art: Art, tool: Tool, badge: Badge | None = None) -> _Choice:
            is_usable = badge is None
            return _Choice(id, title, art, partial(self._pick, tool, is_usable=is_usable), tool == self._tool, badge)

        if self._page is Page.SHAPE:
            return [
                choice(action.name.lower(), title, icon, Tool(action))._replace(note=note)
                for action, (title, icon, note) in _SHAPERS.items()
            ]
        if self._page is Page.PAINT:
            return [
                choice(name, title, pictures.of_paint(name), Tool(ToolAction.PAINT, name))
                for name, title in PAINTS.items()
            ]
        things = [
            each
            for each in THINGS.values()
            if each.shelf is _SHELVES[self._page] and (not each.find or has_thing(state, each))
        ]
        return [
            choice(
                each.name,
                each.title,
                pictures.of_model(model_of_thing(each.name)),
                Tool(ToolAction.PLACE, each.name),
                None if has_thing(state, each) else _price_tag(each.price, translate),
            )
            for each in things
        ]

    def _styles(self, state: State, translate: Translate) -> list[_Choice]:
        ornament = self._ornament
        shown = self._trying.name if self._trying else state.design.style(ornament)
        return [
            _Choice(
                f"style_{style.name or 'plain'}",
                style.title,
                pictures.of_style(state.world, ornament, style.name),
                partial(self._try_on, style, is_owned=has_style(state, style)),
                style.name == shown,
                None if has_style(state, style) else _price_tag(style.price, translate),
            )
            for style in STYLES[ornament].values()
        ]

    def _foot(self, kit: Kit, state: State, rect: Rect) -> list[Widget]:
        translate = kit.translate
        if locked := self._trying or self.locked_thing(state):
            if locked.price:
                words = translate("Unlock for {price} coins").format(
                    price=amount_text(locked.price, translate, up=True)
                )
                is_affordable = locked.price <= state.coins
                action = partial(self._unlock, locked.key) if is_affordable else commands.BuyDesign(locked.key)
                return [
                    replace(
                        kit.button("unlock", rect, words, action, "coin", primary=True, enabled=is_affordable),
                        quiet=True,
                    )
                ]
            if isinstance(locked, Thing):
                return [
                    kit.label(
                        "terms",
                        rect,
                        translate("Comes from: {area}").format(area=translate(LANDS[locked.land].title)),
                        14,
                    )
                ]
            return [kit.label("terms", rect, translate(wording.CROWN_LINES[locked.name]), 14)]
        buttons = self._editing_buttons()
        if self._may_reshape:
            buttons.append(("name", theme.PENCIL, mark("Name"), partial(self._ask_name, state.design.name)))
        return _buttons(kit, state, columns(rect, *[FILL] * len(buttons), gap=kit.px(5)), buttons)

    def _editing_buttons(self) -> list[_Button]:
        buttons: list[_Button] = [
            ("undo", theme.UNDO, mark("Undo"), commands.Undo()),
            ("zoom_out", "minus", mark("Zoom out"), partial(self._zoom_by, 1 / ZOOM_STEP)),
            ("zoom_in", "plus", mark("Zoom in"), partial(self._zoom_by, ZOOM_STEP)),
        ]
        if self.tool:
            buttons.append(
                ("brush", theme.MANY_FACES if self.is_wide else theme.ONE_FACE, mark("Brush"), self._switch_brush)
            )
        return buttons

    def _toolbar(self, kit: Kit, state: State, places: Sequence[Rect]) -> list[Widget]:
        """Its first button shows the tool in hand."""
        art = next(each.art for each in self._tools(state, kit.translate) if each.is_chosen)
        tools = menu_button(kit, "tools", places[0], art, kit.translate("Tools"), self.to_tools, primary=True)
        buttons = [*self._editing_buttons(), ("close", "check", mark("Done"), self.navigator.go_back)]
        return [tools, *_buttons(kit, state, places[1:], buttons)]

    def _open(self, page: Page) -> None:
        self._page, self._trying = page, None
        if page is Page.SHAPE:
            self._tool = Tool(ToolAction.RAISE)
        elif page is Page.PAINT:
            self._tool = Tool(ToolAction.PAINT, next(iter(PAINTS)))
        elif page in _SHELVES:
            self._tool = Tool(
                ToolAction.PLACE, next(each.name for each in THINGS.values() if each.shelf is _SHELVES[page])
            )

    def _set_ornament(self, ornament: Ornament) -> None:
        self._ornament, self._trying = ornament, None

    def _pick(self, tool: Tool, *, is_usable: bool) -> None:
        self._tool = tool
        if is_usable:
            self._to_planet()

    def _to_planet(self) -> None:
        self.is_working = True
        self.navigator.gui.focus = "planet"

    def _try_on(self, style: Style, *, is_owned: bool) -> None:
        self._trying = None if is_owned else style
        if is_owned:
            self.navigator.send(commands.SetStyle(self._ornament, style.name))

    def _unlock(self, key: str) -> None:
        self.navigator.send(commands.BuyDesign(key))
        if style := self._trying:
            self._try_on(style, is_owned=True)
            self.navigator.gui.focus = f"style_{style.name}"
        else:
            self._to_planet()

    def _zoom_by(self, factor: float) -> None:
        self._zoom *= factor

    def _switch_brush(self) -> None:
        self.is_wide = not self.is_wide

    def _ask_name(self, name: str) -> None:
        send = self.navigator.send
        self.navigator.ask(AskText(mark("Name the planet"), name, MAX_NAME, lambda typed: send(commands.Rename(typed))))
