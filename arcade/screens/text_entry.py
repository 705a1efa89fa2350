"""Entering a name or an address: on a keyboard, or on its picture by touch, mouse or pad."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.colour import BLACK, faded
from arcade.core.geometry import Rect
from arcade.core.language import Translate, mark
from arcade.input.events import ControlMoved, InputEvent, TextTyped
from arcade.input.text import capitals, name_keys
from arcade.leaderboard.protocol import MAX_ADDRESS_LENGTH, normalise_address, normalise_name
from arcade.leaderboard.score_file import UNSIGNED
from arcade.screens.overlay import TITLE_HEIGHT, Overlay, titled_panel
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pop, SceneChange, Sound
from arcade.ui import widgets
from arcade.ui.shapes import Box, Text
from arcade.ui.theme import Palette, Screen, TextSize
from arcade.ui.widgets import Press, Widget

CELLS = 48
SHOWN_LETTERS = 40
_ERASERS = ("key:Backspace", "key:Delete", "pad:x")


class Form(NamedTuple):
    title: str
    advice: str
    keys: tuple[str, ...]
    """They fill `CELLS`, of which a word takes two."""
    longest: int
    tidy: Callable[[str], str]
    """Raises ValueError."""
    in_capitals: bool = False


NAME = Form(
    mark("Your name"),
    mark("Three initials are enough."),
    name_keys("en"),
    12,
    lambda text: normalise_name(text) if text.strip() else UNSIGNED,
    in_capitals=True,
)
ADDRESS = Form(
    mark("Leaderboard server"),
    mark("Such as 192.168.1.20:8040. Leave it empty to stay offline."),
    (*"abcdefghijklmnopqrstuvwxyz0123456789.:/-_[]~", "https://", ":8040"),
    MAX_ADDRESS_LENGTH,
    lambda text: text and normalise_address(text if "://" in text else f"http://{text}"),
)


class TextEntry(Overlay):
    name = "typing"
    wants_text = True

    def __init__(
        self,
        services: Services,
        frame: Frame,
        palette: Palette,
        form: Form,
        text: str,
        act: Callable[[str, Frame], SceneChange],
        instead: Callable[[Frame], SceneChange] = lambda _: Pop(),
    ) -> None:
        """The first letter replaces `text`, unless that is being erased. `act`, or `instead`, says where to go next."""
        super().__init__(services, frame, palette)
        self._form, self._act, self._instead = form, act, instead
        self._text, self._is_untouched = "" if text == UNSIGNED else text, True
        self._is_wrong = False
        if form.in_capitals:
            self._form = form._replace(keys=name_keys(frame.view_settings.language))

    @property
    def _shown_text(self) -> str:
        """The text stays as it was typed, because a later ı shows that an earlier i was Turkish."""
        view = self.frame.view_settings
        if not self._form.in_capitals or self._is_untouched:
            return self._text
        return capitals(self._text, turkish=view.language == "tr" or view.keyboard.is_turkish)

    def widgets(self) -> Sequence[Widget]:
        look = _Look(self._shown_text, self._is_untouched, self._is_wrong)
        return _lay_out(self.screen, self.palette, self.translate, self._form, look)

    def intercept(self, event: InputEvent) -> bool:
        if not isinstance(event, ControlMoved):
            return False
        if event.control == "pad:start" and event.value:  # As on a console's keyboard.
            self.ask(Sound("ui/press"))
            self._finish()
            return True
        if event.control not in _ERASERS or not event.value:
            return False
        self.ask(Sound("ui/press"))
        self._type("")
        if event.control.startswith("key:"):
            self.gui.focus = "done"
        return True

    def on_text(self, event: TextTyped) -> None:
        text = event.text.upper() if self._form.in_capitals and not event.has_case else event.text
        # A space is ignored at the start, where it comes from the held key that opened this screen.
        if self._is_untouched or not self._form.in_capitals:
            text = text.lstrip()
        if letters := "".join(filter(str.isprintable, text)):
            self.ask(Sound("ui/press"))
            self._type(letters)
            self.gui.focus = "done"

    def on_press(self, widget: Widget) -> None:
        if widget.id == "cancel":
            self.ask(self.close_request())
        elif widget.id != "done":
            self._type("" if widget.id == "erase" else self._form.keys[int(widget.id.removeprefix("key"))])
        else:
            self._finish()

    def _finish(self) -> None:
        try:
            tidy = self._form.tidy(self._shown_text)
        except ValueError:
            self._is_wrong = True
            self.ask(Sound("ui/refuse"))
        else:
            self.ask(self._act(tidy, self.frame))

    def close_request(self) -> SceneChange:
        return self._instead(self.frame)

    def _type(self, letters: str) -> None:
        kept = "" if letters and self._is_untouched else self._text
        self._text = (kept + letters)[: self._form.longest] if letters else kept[:-1]
        self._is_untouched = self._is_wrong = False


class _Look(NamedTuple):
    text: str
    is_selected: bool
    is_wrong: bool


@lru_cache(maxsize=2)
def _lay_out(screen: Screen, palette: Palette, translate: Translate, form: Form, look: _Look) -> tuple[Widget, ...]:
    px, gap = screen.px, screen.px(4)
    columns = 12 if screen.width >= px(624) or screen.height < px(560) else 8
    rows = CELLS // columns
    heading, field, advice = px(TITLE_HEIGHT - 4), px(44), px(24)
    height = 2 * px(12) + heading + field + advice + rows * (screen.target + gap) + screen.gap + screen.target
    width = min(columns * px(56), screen.width - screen.gap)
    rect = Rect.around(screen.rect.centre, width, min(height, screen.height - gap)).snapped()
    title, room = rect.inset(px(10), px(12)).cut_top(heading)
    box, room = room.cut_top(field)
    note, room = room.cut_top(advice)
    keyboard, foot = room.cut_top(room.h - screen.target - screen.gap - gap, screen.gap + gap)

    complaint = translate("That is not an address.") if look.is_wrong else ""
    words = Text(
        note, complaint or translate(form.advice), px(TextSize.SMALL), palette.accent if complaint else palette.soft_ink
    )
    cells = (cell for row in keyboard.rows(rows, gap) for cell in row.columns(columns, gap))
    places = [
        (cell if len(key) == 1 else cell._replace(w=next(cells).right - cell.x)).snapped()
        for key, cell in zip(form.keys, cells, strict=True)
    ]
    cancel, erase, done = (place.snapped() for place in foot.columns(3, screen.gap))
    return (
        *titled_panel(screen, palette, rect, title, translate(form.title)),
        _field(screen, palette, box.snapped(), form, look),
        widgets.label("advice", words),
        *(_key(screen, palette, n, *each) for n, each in enumerate(zip(places, form.keys, strict=True))),
        widgets.button(screen, palette, "cancel", cancel, translate("Cancel"), "cross"),
        replace(widgets.button(screen, palette, "erase", erase, translate("Erase"), "back"), press=Press.REPEATING),
        widgets.button(screen, palette, "done", done, translate("Done"), "check", primary=True),
    )


def _field(screen: Screen, palette: Palette, rect: Rect, form: Form, look: _Look) -> Widget:
    shown = look.text if len(look.text) <= SHOWN_LETTERS else "…" + look.text[-SHOWN_LETTERS:]
    is_selected = look.is_selected and bool(shown)
    caret = "" if is_selected or len(shown) == form.longest else "_"
    ink = palette.soft_ink if is_selected else palette.accent
    face = (
        Box(rect, screen.px(11), faded(BLACK, 0.38), None, screen.px(1.5), faded(palette.accent, 0.7)),
        Text(rect.inset(screen.gap, 0), shown + caret, screen.px(TextSize.HEADING + 3), ink, bold=True),
    )
    return Widget("field", rect, face, text=look.text)


def _key(screen: Screen, palette: Palette, number: int, rect: Rect, letters: str) -> Widget:
    if letters == " ":
        return widgets.icon_button(screen, palette, f"key{number}", rect, "space", letters)
    key = widgets.button(screen, palette, f"key{number}", rect, letters)
    size = screen.px(TextSize.BODY + 3 * (len(letters) == 1))
    return replace(key, face=(key.face[0], Text(key.face[0].rect, letters, size, palette.ink)))
