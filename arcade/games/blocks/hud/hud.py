"""The HUD as the scene uses it."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.games.blocks.hud import layout, overlay
from arcade.games.blocks.hud.theme import THEME
from arcade.games.blocks.hud.wording import wording
from arcade.games.blocks.rules.events import BlocksEvent, Broke, LevelRose, Placed, Refused
from arcade.games.blocks.rules.save import Save, Skill
from arcade.games.blocks.rules.state import State
from arcade.gfx.particles import Sparks
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input.events import Device
from arcade.input.gestures import PointerTrack
from arcade.input.labels import ControlLabels
from arcade.stage.frame import ViewSettings
from arcade.ui.shapes import Shape
from arcade.ui.widgets import Widget

ALARM_SECONDS = 0.4
GLOW_SECONDS = 1.1
EDITS_BEFORE_FOLDING = 2

_wording = lru_cache(maxsize=4)(wording)


def is_by_touch(settings: ViewSettings) -> bool:
    """A mouse that cannot be captured works like a finger."""
    return settings.device is Device.TOUCH or (settings.device is Device.MOUSE and not settings.can_capture)


class Hud:
    """Remembers what the player no longer needs to be told, and animates the HUD's answers to events."""

    def __init__(self, scope: Scope) -> None:
        self._sparks = Sparks(scope)
        self._alarm = self._glow = 0.0
        self.learnt: set[Skill] = set()

    def load(self, save: Save) -> None:
        self.learnt = set(save.learnt)
        self._edits = max(save.placed, len(save.edits))

    def learn(self, skill: Skill, settings: ViewSettings) -> None:
        """Only touch and pads get hints, so only what is done with them counts."""
        if settings.device is Device.PAD or is_by_touch(settings):
            self.learnt.add(skill)

    def react(self, event: BlocksEvent, settings: ViewSettings) -> None:
        match event:
            case Broke() | Placed():
                self._edits += 1
            case Refused():
                self._alarm = 1.0
            case LevelRose():
                self._glow = 1.0
                if not settings.reduced_motion:
                    rect, px = self._counter, settings.screen.px
                    along = [(rect.x + rect.w * share, rect.centre[1]) for share in (0.15, 0.5, 0.85)]
                    self._sparks.burst(along, 6, px(30), px(11), THEME.accent, delay=(0, 0.08, 0.16))

    def update(self, dt: float) -> None:
        self._alarm = max(0.0, self._alarm - dt / ALARM_SECONDS)
        self._glow = max(0.0, self._glow - dt / GLOW_SECONDS)
        self._sparks.update(dt)

    def widgets(
        self, state: State, settings: ViewSettings, labels: ControlLabels, *, started: bool
    ) -> Sequence[Widget]:
        touch = is_by_touch(settings)
        words = _wording(labels, started=started, touch=touch, turkish=settings.language_of("tr") == "tr")
        hint = next((text for skill, text in words.hints if skill not in self.learnt), "")
        self._folded = started and layout.is_small(settings.screen) and self._edits >= EDITS_BEFORE_FOLDING
        shown = layout.HudState(started, state.placed, state.slot, touch, self._folded, words, hint)
        widgets = layout.hud_widgets(settings.screen, labels.translate, shown)
        self._counter = next(widget.rect for widget in widgets if widget.id == "counter")
        return widgets

    def shapes(self, settings: ViewSettings, stick: PointerTrack | None, *, has_target: bool) -> Sequence[Shape]:
        """While only the crosshair shows, this is the very same tuple each frame, which the painter has cached."""
        shapes = overlay.crosshair(settings.screen, self._alarm, has_target, settings.reduced_motion)
        if is_by_touch(settings) and (stick or not self._folded):
            shapes += tuple(overlay.stick(settings.screen, stick))
        if self._glow:
            shapes += (overlay.level_glow(settings.screen, self._counter, self._glow),)
        return shapes

    def draw_sparks(self, target: Target) -> None:
        self._sparks.paint(target)
