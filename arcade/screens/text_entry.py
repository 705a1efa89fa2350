"""Entering a name or an address: on a keyboard, or on its picture by touch, mouse or pad."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.colour import BLACK, faded, tinted
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.input.events import ControlMoved, Device, InputEvent, TextTyped
from arcade.input.text import TYPEWRITER_ROWS, capitals, name_keys, small_letter
from arcade.leaderboard.protocol import MAX_ADDRESS_LENGTH, normalise_address, normalise_name
from arcade.leaderboard.score_file import UNSIGNED
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Pop, SceneChange, Sound
from arcade.ui import layout
from arcade.ui.hints import Hint
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share
from arcade.ui.shapes import CENTRE, RIGHT, Box, Shape
from arcade.ui.theme import TextSize, Theme
from arcade.ui.widgets import Press, Widget

FEW_KEYS_ACROSS = 6
SHOWN_LETTERS = 40
_HINTS = Hint(mark("Erase"), "key:Backspace", "pad:x"), Hint(mark("Done"), "", "pad:start")
_ERASERS = ("key:Backspace", "key:Delete", "pad:x")


class Form(NamedTuple):
    title: str
    advice: str
    keys: tuple[str, ...]
    """A word takes the room of two letters. With no keys, the form has those for names in the present language."""
    longest: int
    tidy: Callable[[str], str]
    """This raises ValueError for a text that the form cannot take."""
    in_capitals: bool = False
    error: str = mark("That is not an address.")
    """This is shown when `tidy` refuses the text."""
    wipes_refused: bool = False
    is_name: bool = False
    """A name shows how long it is, and has a key for small letters."""
    typewriter_rows: Sequence[Sequence[str]] = ()
    """These are the same keys, where a finger or a mouse expects them."""


NAME = Form(
    mark("Your name"),
    mark("Three initials are enough."),
    (),
    12,
    lambda text: normalise_name(text) if text.strip() else UNSIGNED,
    in_capitals=True,
    is_name=True,
    typewriter_rows=TYPEWRITER_ROWS,
)
ADDRESS = Form(
    mark("Join a server"),
    mark("Such as 192.168.1.20:8040. Leave it empty to stay offline."),
    (*"abcdefghijklmnopqrstuvwxyz0123456789.:/-_[]~", "https://", ":8040"),
    MAX_ADDRESS_LENGTH,
    lambda text: text and normalise_address(text if "://" in text else f"http://{text}"),
    typewriter_rows=("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm-./", (*"_[]~", "https://", ":8040")),
)


class TextEntry(WindowMenu):
    name = "typing"
    wants_text = True

    def __init__(
        self,
        services: Services,
        frame: Frame,
        theme: Theme,
        form: Form,
        text: str,
        act: Callable[[str, Frame], SceneChange],
        instead: Callable[[Frame], SceneChange] = lambda _: Pop(),
    ) -> None:
        """The first letter replaces `text`, unless that is being erased. `act`, or `instead`, says where to go next."""
        super().__init__(services, frame, theme)
        self._form, self._act, self._instead = form, act, instead
        self._text, self._is_untouched = "" if text == UNSIGNED else text, True
        self._is_wrong = self._in_small_letters = False
        self._settled = 0
        """This many letters at the start keep the case that they have."""
        # A d-pad finds letters sooner in the alphabet's order. The keys do not move if the device changes.
        self._prefers_typewriter = bool(form.typewriter_rows) and frame.view_settings.device is not Device.PAD
        self.gui.wraps = True
        if not form.keys:
            self._form = form._replace(keys=name_keys(frame.view_settings.language))

    @property
    def _shown_text(self) -> str:
        """The text stays as it was typed, because a later ı shows that an earlier i was Turkish."""
        view = self.frame.view_settings
        if not self._form.in_capitals or self._is_untouched or self._in_small_letters:
            return self._text
        is_turkish = view.language == "tr" or view.keyboard.is_turkish
        return self._text[: self._settled] + capitals(self._text[self._settled :], turkish=is_turkish)

    def shown(self) -> object:
        return self._shown_text, self._is_untouched, self._is_wrong, self._in_small_letters

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, form, gap = self.translate, self._form, kit.px(4)
        is_typewriter = self._prefers_typewriter and not self.screen.is_small
        count = sum(min(2, len(key)) for key in form.keys)
        across = 12 if self.screen.width >= kit.px(624) or self.screen.height < kit.px(560) else 8
        across = across if count % across == 0 else FEW_KEYS_ACROSS
        rows = form.typewriter_rows
        across, down = (len(rows[0]), len(rows)) if is_typewriter else (across, count // across)
        heights = kit.row_height, kit.px(24), down * (kit.target + gap), kit.row_height
        frame, room = self.window(
            kit, translate(form.title), max(8, across) * 58, sum(heights) + 3 * gap, "cancel", _HINTS
        )
        field, note, keyboard, foot = layout.rows(room, *heights[:2], FILL, heights[3], gap=gap)
        case, erase, done = layout.columns(foot, kit.px(76) if form.is_name else 0, FILL, Share(2), gap=gap)
        keyboard = keyboard.inset(-gap // 2)
        places = _typewriter_places(keyboard, rows) if is_typewriter else _places_in_order(keyboard, form.keys, across)
        advice = translate(form.error if self._is_wrong else form.advice)
        return [
            *frame,
            self._field(kit, field),
            kit.label("advice", note, advice, TextSize.SMALL, kit.theme.accent if self._is_wrong else None),
            *(self._key(kit, f"key{form.keys.index(key)}", place, key) for key, place in places.items()),
            *([kit.key("case", case, "ABC" if self._in_small_letters else "abc", self._swap_case)] if case.w else []),
            replace(
                kit.button("erase", erase, translate("Erase"), partial(self._type, ""), "erase"), press=Press.REPEATING
            ),
            kit.button("done", done, translate("Done"), self._finish, "check", primary=True),
        ]

    def _key(self, kit: Kit, id: str, rect: Rect, letters: str) -> Widget:
        """Digits and signs are darker than letters, so that the eye finds each group.

        A key is drawn smaller than its rectangle, so that a finger cannot fall between two.
        """
        face = rect.inset(kit.px(2))
        if self._in_small_letters:
            letters = small_letter(letters, self.frame.view_settings.language)
        if not letters.isalpha():
            kit = replace(kit, theme=_with_darker_buttons(kit.theme))
        if letters == " ":
            key = kit.icon_button(id, face, "space", kit.translate("Space"), partial(self._type, letters))
        else:
            key = kit.key(id, face, letters, partial(self._type, letters))
        return replace(key, rect=rect, text=letters)

    def _field(self, kit: Kit, rect: Rect) -> Widget:
        """The text that the first letter will replace is shown selected. Otherwise a caret follows the text."""
        text, accent, size = self._shown_text, kit.theme.accent, TextSize.HEADING + 1
        shown = text if len(text) <= SHOWN_LETTERS else "…" + text[-SHOWN_LETTERS:]
        count = f"{len(text)}/{self._form.longest}" if self._form.is_name else ""
        margin = kit.px(12) + (kit.text_width(count, TextSize.SMALL) if count else 0)
        words = layout.centred(rect.inset(margin, 0), kit.text_width(shown, size, bold=True), kit.px(28))
        if self._is_untouched and text:
            cursor = Box(words.inset(-kit.px(4), 0), kit.px(4), faded(accent, 0.3))
        else:
            cursor = Box(words._replace(x=words.right + 1, w=kit.px(2)).inset(0, kit.px(2)), 1, accent)
        well = kit.well(rect)._replace(border=kit.px(1.5), edge=faded(accent, 0.8))
        face: tuple[Shape, ...] = well, cursor, kit.text(words, shown, size, align=CENTRE, bold=True)
        if count:
            face += (kit.text(rect.inset(kit.px(10), 0), count, TextSize.SMALL, kit.theme.soft_ink, RIGHT),)
        return Widget("field", rect, face, text=text)

    def intercept(self, event: InputEvent) -> bool:
        if not isinstance(event, ControlMoved):
            return False
        if event.control == "pad:start" and event.value:  # Start finishes, as on a console's keyboard.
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
        needs_capitals = self._form.in_capitals and not self._in_small_letters and not event.has_case
        text = event.text.upper() if needs_capitals else event.text
        # A space is ignored at the start, where it comes from the held key that opened this screen.
        if self._is_untouched or not self._form.in_capitals:
            text = text.lstrip()
        if letters := "".join(filter(str.isprintable, text)):
            self.ask(Sound("ui/press"))
            self._type(letters)
            self.gui.focus = "done"

    def _finish(self) -> None:
        try:
            tidy = self._form.tidy(self._shown_text)
        except ValueError:
            self._is_wrong = True
            if self._form.wipes_refused:
                self._text, self._settled = "", 0
            self.ask(Sound("ui/refuse"))
        else:
            self.ask(self._act(tidy, self.frame))

    def close_request(self) -> SceneChange:
        return self._instead(self.frame)

    def _swap_case(self) -> None:
        self._text, self._settled = self._shown_text, len(self._text)
        self._in_small_letters = not self._in_small_letters

    def _type(self, letters: str) -> None:
        kept = "" if letters and self._is_untouched else self._text
        self._text = (kept + letters)[: self._form.longest] if letters else kept[:-1]
        self._settled = min(self._settled, len(kept), len(self._text))
        self._is_untouched = self._is_wrong = False


def _places_in_order(rect: Rect, keys: Sequence[str], across: int) -> dict[str, Rect]:
    cells = iter(layout.grid(rect, sum(min(2, len(key)) for key in keys), across))
    return {
        key: cell if len(key) == 1 else cell._replace(w=next(cells).right - cell.x)
        for key, cell in zip(keys, cells, strict=True)
    }


def _typewriter_places(rect: Rect, rows: Sequence[Sequence[str]]) -> dict[str, Rect]:
    """Words and the space share the room that is left in their row."""
    places = dict[str, Rect]()
    for keys, row in zip(rows, layout.grid(rect, len(rows), 1), strict=True):
        wide = [key for key in keys if len(key) > 1 or key == " "]
        spare = len(rows[0]) - len(keys)
        shares = (Share(1 + spare / len(wide) if key in wide else 1) for key in keys)
        places.update(zip(keys, layout.columns(row, *shares), strict=True))
    return places


@cache
def _with_darker_buttons(theme: Theme) -> Theme:
    return replace(theme, button=tinted(theme.button, BLACK, 0.32))
