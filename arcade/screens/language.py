"""Chooses the language, for someone who cannot reach the settings."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade.core.language import LANGUAGE_NAMES, mark
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.storage.translations import translator
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget

_WELCOME = mark("Welcome to the arcade!")


class LanguageMenu(WindowMenu):
    """Everything in it is in every language, since the player may not read the one in use."""

    name = "language"

    def __init__(self, services: Services, frame: Frame, choose: Callable[[str], None]) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._choose = choose
        self.gui.focus = frame.view_settings.language

    def shown(self) -> object:
        return None

    def build(self, kit: Kit) -> Sequence[Widget]:
        title = " · ".join(translator(language)(mark("Language")) for language in LANGUAGE_NAMES)
        frame, room = self.window(kit, title, 380, (kit.px(72) + kit.gap) * len(LANGUAGE_NAMES))
        places = layout.grid(room, len(LANGUAGE_NAMES), 1, kit.gap)
        return frame + [
            kit.card(
                language,
                place,
                "speech",
                name,
                partial(self._pick, language),
                note=translator(language)(_WELCOME),
                selected=language == self.frame.view_settings.language,
            )
            for (language, name), place in zip(LANGUAGE_NAMES.items(), places, strict=True)
        ]

    def _pick(self, language: str) -> None:
        self._choose(language)
        self.close()
