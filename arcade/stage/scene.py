"""One screen of the arcade. Subclasses fill in the hooks; `advance` gives their order."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from arcade.core.language import Translate
from arcade.core.quality import Quality
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input.events import ControlMoved, InputEvent, PadMode, ReleaseAll, TextTyped
from arcade.input.labels import ControlLabels
from arcade.input.rebinding import A_AND_B_SWAPPED, Rebindings, swapped
from arcade.input.text import character_on
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Request, SceneChange, Sound
from arcade.stage.ticker import Ticker
from arcade.ui.gui import Gui, Pressed
from arcade.ui.kit import Kit
from arcade.ui.shapes import Shape
from arcade.ui.theme import Screen, Theme
from arcade.ui.widgets import Widget

MAX_FRAMES_BEHIND = 30
"""While a new panel's letters and pictures are made, the widgets before it are shown for at most this long."""
QUIET_CPU_SHARE = 0.05
"""This is the `idle_cpu_share` of a scene in which little moves by itself."""


class IdleRate(NamedTuple):
    """After this many seconds without input, this many frames a second are enough."""

    after: float
    rate: float
    poll_seconds: float = 0.015
    """Between those frames, input is looked for this often."""


class Scene:
    """A screen on the stack. It turns input into requests for the app, and draws a world with widgets over it."""

    name: str
    opaque = True
    """If false, the scene is drawn over a still, blurred picture of the one below."""
    backdrop_shapes: tuple[Shape, ...] = ()
    """These are baked into that picture, since copying them is far cheaper than blending them in each frame."""
    music: str | None = None
    pad_mode = PadMode.PLAY
    follows_menu_swap = True
    """Whether the setting that swaps A and B in menus applies here."""
    wants_text = False
    """Whether the keys that type reach the scene as `TextTyped`, and not as controls."""
    lets_screen_sleep = False
    """If true, the system may blank the screen, and no notice is drawn over the scene."""
    idle_cpu_share = 0.20
    """Left alone for half a minute, the arcade draws few enough frames to stay under this share of a core."""
    home_language: str | None = None
    shades_every_pixel = False
    """If false, low quality keeps the full size on a CPU that cannot scale a picture up quickly."""

    def __init__(self, services: Services, frame: Frame) -> None:
        self.services = services
        self.frame = frame
        self.scope = Scope(services.gpu)
        self.gui = Gui()
        self._ticker = Ticker()
        self._requests: list[Request] = []
        self._leaving = False
        self._painted: tuple[Shape, ...] = ()
        self._frames_behind = 0

    # The stack calls these.

    def advance(self, frame: Frame, events: deque[InputEvent]) -> None:
        """Run one frame. Events that this scene is not ready for stay in the queue for the next."""
        self._take(frame)
        while events and not self._leaving and not self.busy:
            self._handle(swapped(events.popleft(), self.rebindings))
        self.gui.update(frame.dt, frame.view_settings.device)
        self._answer_widgets()
        self.update_controls(frame.dt)
        # A scene that is being left ticks at least once, so that no command is left waiting.
        for _ in range(max(self._ticker.advance(frame.dt), 1 if self._leaving else 0)):
            self.tick()
        self.animate(frame.dt, self._ticker.blend)
        self.gui.show(self.widgets())

    def refresh(self, frame: Frame) -> None:
        """Catch up with the screen and the state, with no time passing."""
        self._take(frame)
        self._painted = ()
        self.animate(0.0, self._ticker.blend)
        self.gui.show(self.widgets())

    def release_input(self) -> None:
        self.gui.release_all()
        self.release_controls()

    def draw(self, target: Target) -> None:
        if not self.opaque:
            self.draw_widgets(target)
            return
        gpu, quality = self.services.gpu, self.frame.view_settings.quality
        if quality is Quality.LOW and gpu.is_software and not (gpu.blits_quickly or self.shades_every_pixel):
            quality = Quality.MEDIUM
        self.services.canvas.draw(target, quality, self.draw_world, self.draw_widgets)

    def draw_widgets(self, target: Target) -> None:
        self.services.canvas.paint_hud(target, self._ready_shapes())
        self.services.painter.paint(target, self.effect_shapes())

    def take_requests(self) -> list[Request]:
        requests, self._requests, self._leaving = self._requests, [], False
        return requests

    # Subclasses use these.

    @property
    def screen(self) -> Screen:
        return self.frame.view_settings.screen

    @property
    def translate(self) -> Translate:
        return self.frame.view_settings.translator(self.home_language)

    @property
    def rebindings(self) -> Rebindings:
        view_settings = self.frame.view_settings
        if self.follows_menu_swap and view_settings.swap_menu_buttons:
            return A_AND_B_SWAPPED
        return view_settings.rebindings.get(self.name, {})

    @property
    def labels(self) -> ControlLabels:
        """Names this scene's controls in hints, as they are bound and labelled now."""
        return self.frame.view_settings.labels(self.rebindings, self.home_language)

    def kit(self, theme: Theme) -> Kit:
        """The widget builder for this screen, language and device."""
        return Kit(self.screen, theme, self.services.painter.typeface, self.labels)

    def ask(self, *requests: Request) -> None:
        for request in requests:
            if isinstance(request, SceneChange):
                if self._leaving:
                    continue
                self._leaving = True
            self._requests.append(request)

    # Subclasses fill these in.

    @property
    def busy(self) -> bool:
        """True while further input must wait for a tick, because what it means depends on that tick."""
        return False

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=8.0, rate=24)

    @property
    def wants_mouse(self) -> bool:
        """True while the mouse should be captured."""
        return False

    def resized(self) -> None:
        """Called when the screen has a new size."""

    def intercept(self, event: InputEvent) -> bool:
        """Take an event ahead of the widgets."""
        return False

    def on_press(self, widget: Widget) -> None:
        """A widget was pressed whose action is not a function."""

    def on_input(self, event: InputEvent) -> None:
        """Called with each event that no widget took."""

    def on_text(self, event: TextTyped) -> None:
        """Text was typed."""

    def release_controls(self) -> None:
        """Forget everything that is held."""

    def update_controls(self, dt: float) -> None:
        """Turn what is held into commands."""

    def tick(self) -> None:
        """Run the rules for one fixed tick."""

    def animate(self, dt: float, blend: float) -> None:
        """Move what is only for show. `blend` is the share of the last tick that has really passed."""

    def widgets(self) -> Sequence[Widget]:
        return ()

    def effect_shapes(self) -> Sequence[Shape]:
        """Returns short-lived shapes, which are drawn over the widgets."""
        return ()

    def draw_world(self, target: Target) -> None:
        """Draw what lies under the widgets."""

    def _ready_shapes(self) -> tuple[Shape, ...]:
        """Making all of a panel that opens within a scene would stall one frame, so it may appear a few frames late."""
        shapes, painted, services = self.gui.shapes(self.screen), self._painted, self.services
        may_wait = services.gpu.loading.is_paced and self.opaque and self._frames_behind < MAX_FRAMES_BEHIND
        if may_wait and painted and shapes is not painted and not services.painter.prepare(shapes, painted):
            self._frames_behind += 1
        else:
            self._painted, self._frames_behind = shapes, 0
        return self._painted

    def _take(self, frame: Frame) -> None:
        before, self.frame = self.screen, frame
        if self.screen != before:
            self._painted = ()
            self.resized()
            self.gui.show(self.widgets())

    def _handle(self, event: InputEvent) -> None:
        if isinstance(event, ReleaseAll):
            self.release_input()
        elif isinstance(event, TextTyped):
            if self.wants_text:
                self.on_text(event)
        elif self.wants_text and isinstance(event, ControlMoved) and character_on(event.control):
            return
        elif not self.intercept(event) and not self.gui.handle(event):
            self.on_input(event)
        self._answer_widgets()

    def _answer_widgets(self) -> None:
        for outcome in self.gui.take_outcomes():
            if not isinstance(outcome, Pressed):
                self.ask(Sound("ui/move"))
                continue
            if not outcome.widget.quiet:
                self.ask(Sound("ui/press"))
            self._press(outcome.widget)
            self.gui.show(self.widgets())

    def _press(self, widget: Widget) -> None:
        if callable(widget.action):
            widget.action()
        else:
            self.on_press(widget)
