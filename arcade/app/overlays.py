"""What is shown over every scene: tooltips, notices, achievements, warnings and the frame time."""

from arcade.app.autosave import Autosave
from arcade.app.kiosk_service import KioskService
from arcade.core.colour import BLACK, faded
from arcade.gfx.painter import Painter
from arcade.gfx.targets import Target
from arcade.screens.achievement_toasts import AchievementToasts
from arcade.screens.frame_meter import FrameMeter
from arcade.screens.notices import Notices
from arcade.screens.unsaved_mark import unsaved_mark
from arcade.stage.frame import ViewSettings
from arcade.stage.requests import Sound
from arcade.stage.scene import Scene
from arcade.ui.shapes import Box
from arcade.ui.style import Style
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.tooltips import bubble
from arcade.ui.widgets import Widget
from arcade.userdata.store import SaveStatus


class Overlays:
    def __init__(
        self, painter: Painter, notices: Notices, toasts: AchievementToasts, autosave: Autosave, kiosk: KioskService
    ) -> None:
        self._painter, self._notices, self._toasts = painter, notices, toasts
        self._autosave, self._kiosk = autosave, kiosk
        self.meter = FrameMeter()

    @property
    def shows_notice(self) -> bool:
        return self._notices.showing or self._toasts.showing

    def update(self, dt: float) -> list[Sound]:
        """Returns the sounds of those that have just appeared."""
        self.meter.update(dt)
        sounds = []
        if self._toasts.update(dt):
            sounds.append(Sound("ui/achievement"))
        if self._notices.update(dt):
            sounds.append(Sound("ui/notice"))
        return sounds

    def widgets(self, top: Scene, view_settings: ViewSettings) -> list[Widget]:
        if top.lets_screen_sleep:
            return []
        screen, translate = view_settings.screen, view_settings.translator()
        tipped = top.gui.tooltips.shown
        overlays = (
            bubble(screen, self._painter.typeface, tipped.rect, tipped.tip) if tipped else None,
            self._kiosk.idle_warning(view_settings),
            unsaved_mark(screen, translate) if self._autosave.status is SaveStatus.FAILING else None,
            self.meter.widget(screen, translate, view_settings.quality),
            self._toast(top, view_settings) if self._toasts.showing else None,
            self._notices.widget(screen, translate),
        )
        return [widget for widget in overlays if widget]

    def _toast(self, top: Scene, view_settings: ViewSettings) -> Widget:
        style = Style(view_settings.screen, ARCADE_THEME, self._painter.typeface, view_settings.labels({}))
        return self._toasts.widget(style, top.gui.widgets)

    def draw(self, target: Target, top: Scene, view_settings: ViewSettings, dimming: float) -> None:
        widgets = self.widgets(top, view_settings)
        self._painter.paint(target, [shape for widget in widgets for shape in widget.base + widget.face])
        if dimming:
            self._painter.paint(target, [Box(view_settings.screen.rect.inset(-2), 0, faded(BLACK, dimming))])
