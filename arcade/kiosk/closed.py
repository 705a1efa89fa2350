"""A kiosk outside its hours: black, silent and nearly idle, until a press asks when it opens."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from arcade.core.colour import BLACK, faded
from arcade.core.easing import clamp
from arcade.gfx.targets import Target
from arcade.input.events import InputEvent
from arcade.kiosk.attract import is_press
from arcade.kiosk.hours import Hours
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import MenuId, Open
from arcade.stage.scene import IdleRate, Scene
from arcade.ui import layout
from arcade.ui.layout import FILL
from arcade.ui.shapes import Box, Shape
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget

SIGN_SECONDS, FADE_SECONDS = 8.0, 0.4


class Closed(Scene):
    name = "closed"
    lets_screen_sleep = True

    def __init__(self, services: Services, frame: Frame, hours: Hours) -> None:
        super().__init__(services, frame)
        self._hours = hours
        self._sign_seconds = self._brightness = 0.0
        self._built: tuple[object, Sequence[Widget]] = None, ()

    @property
    def idle_rate(self) -> IdleRate:
        is_lit = self._sign_seconds > 0 or self._brightness > 0
        return IdleRate(after=0.0, rate=30) if is_lit else IdleRate(after=0.0, rate=0.5, poll_seconds=0.1)

    def intercept(self, event: InputEvent) -> bool:
        if is_press(event):
            self._sign_seconds = SIGN_SECONDS
        return False

    def animate(self, dt: float, blend: float) -> None:
        self._sign_seconds = max(0.0, self._sign_seconds - dt)
        self._brightness = clamp(self._brightness + (dt if self._sign_seconds else -dt) / FADE_SECONDS)

    def widgets(self) -> Sequence[Widget]:
        kit, opening = self.kit(ARCADE_THEME), self._hours.next_opening(datetime.fromtimestamp(self.frame.now))
        if (kit, opening) != self._built[0]:
            translate, page = self.translate, self.screen.rect.inset(kit.px(10))
            sign = layout.centred(page, kit.px(440), kit.px(230))
            moon, title, when = layout.rows(sign, FILL, kit.px(52), kit.px(32), gap=kit.px(4))
            words = translate("We open on {day} at {time}.").format(day=translate(opening[0]), time=opening[1])
            corner = page._replace(x=page.right - kit.target, w=kit.target, h=kit.target)
            unlock = partial(self.ask, Open(MenuId.UNLOCK))
            self._built = (
                (kit, opening),
                (
                    Widget("moon", moon, (kit.art(moon, "moon"),)),
                    kit.label("title", title, translate("Closed"), TextSize.TITLE + 8, kit.theme.ink),
                    kit.label("opens", when, words, TextSize.HEADING),
                    kit.icon_button("operator", corner, "lock", translate("Operator"), unlock),
                ),
            )
        return self._built[1]

    def effect_shapes(self) -> Sequence[Shape]:
        return [Box(self.screen.rect.inset(-2), 0, faded(BLACK, 1 - self._brightness))]

    def draw(self, target: Target) -> None:
        target.clear(BLACK)
        if self._brightness:
            self.draw_widgets(target)
