"""The HUD as the scene uses it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from arcade.core.language import LANGUAGE_NAMES, Translate
from arcade.games.blocks.hud import layout, overlay
from arcade.games.blocks.hud.theme import REFUSED, THEME
from arcade.games.blocks.hud.wording import REFUSALS, WAYS_BACK, wording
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
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget

ALARM_SECONDS = 0.4
GLOW_SECONDS = 1.1
EDITS_BEFORE_FOLDING = 2
REFUSAL_SECONDS, WAY_BACK_SECONDS, FADE_SECONDS = 1.8, 4.0, 0.3
HINT_SECONDS, HINT_ROUNDS = 6.0, 2
"""A hint that is not followed gives way to the next after this long, and is offered this many times in a visit."""

_wording = lru_cache(maxsize=4)(wording)


def is_by_touch(settings: ViewSettings) -> bool:
    """A mouse that cannot be captured works like a finger."""
    return settings.device is Device.TOUCH or (settings.device is Device.MOUSE and not settings.can_capture)


class Hud:
    """Remembers what the player no longer needs to be told, and animates the HUD's answers to events."""

    def __init__(self, scope: Scope) -> None:
        self._sparks = Sparks(scope)
        self._alarm = self._glow = 0.0
        self._caption, self._caption_left = "", 0.0
        self._hinted: Skill | None = None
        self._hinted_for: dict[Skill, float] = defaultdict(float)
        self.learnt: set[Skill] = set()

    def load(self, save: Save) -> None:
        self.learnt = set(save.learnt)
        self._edits = max(save.placed, len(save.edits))

    def is_folded(self, screen: Screen, *, started: bool) -> bool:
        return started and screen.is_small and self._edits >= EDITS_BEFORE_FOLDING

    def show_way_back(self, device: Device) -> None:
        self._caption, self._caption_left, self._hinted = WAYS_BACK[device], WAY_BACK_SECONDS, None

    def hide_caption(self) -> None:
        self._caption_left = 0.0

    def learn(self, skill: Skill, settings: ViewSettings) -> None:
        """Only touch and pads get hints, so only what is done with them counts."""
        if settings.device is Device.PAD or is_by_touch(settings):
            self.learnt.add(skill)

    def react(self, event: BlocksEvent, settings: ViewSettings) -> None:
        match event:
            case Broke() | Placed():
                self._edits += 1
                self.hide_caption()
            case Refused(reason=reason):
                self._alarm = 1.0
                self._caption, self._caption_left = REFUSALS[reason], REFUSAL_SECONDS
            case LevelRose():
                self._glow = 1.0
                if not settings.reduced_motion:
                    rect, px = self._counter, settings.screen.px
                    along = [(rect.x + rect.w * share, rect.centre[1]) for share in (0.15, 0.5, 0.85)]
                    self._sparks.burst(along, 6, px(30), px(11), THEME.accent, delay=(0, 0.08, 0.16))

    def update(self, dt: float) -> None:
        self._alarm = max(0.0, self._alarm - dt / ALARM_SECONDS)
        self._glow = max(0.0, self._glow - dt / GLOW_SECONDS)
        self._caption_left = max(0.0, self._caption_left - dt)
        if self._hinted:
            self._hinted_for[self._hinted] += dt
        self._sparks.update(dt)

    def widgets(
        self, state: State, settings: ViewSettings, labels: ControlLabels, *, started: bool
    ) -> Sequence[Widget]:
        touch, language = is_by_touch(settings), settings.language_of("tr")
        words = _wording(labels, started=started, touch=touch, turkish=language == "tr")
        hint = self._choose_hint(words.hints if started else ())
        self._folded = self.is_folded(settings.screen, started=started)
        other_language = "" if language == settings.language else LANGUAGE_NAMES[settings.language]
        shown = layout.HudState(started, state.placed, state.slot, touch, self._folded, words, hint, other_language)
        widgets = layout.hud_widgets(settings.screen, labels.translate, shown)
        self._counter = next(widget.rect for widget in widgets if widget.id == "counter")
        self._help_bottom = max(widget.rect.bottom for widget in widgets if widget.id in ("panel", "hint"))
        return widgets

    def _choose_hint(self, hints: Sequence[tuple[Skill, str]]) -> str:
        for rounds in range(1, HINT_ROUNDS + 1):
            for skill, text in hints:
                if skill not in self.learnt and self._hinted_for[skill] < rounds * HINT_SECONDS:
                    self._hinted = skill
                    return text
        self._hinted = None
        return ""

    def shapes(
        self, settings: ViewSettings, translate: Translate, stick: PointerTrack | None, *, has_target: bool
    ) -> Sequence[Shape]:
        """While only the crosshair shows, this is the very same tuple each frame, which the painter has cached."""
        shapes = overlay.crosshair(settings.screen, self._alarm, has_target, settings.reduced_motion)
        if is_by_touch(settings) and (stick or not self._folded):
            shapes += tuple(overlay.stick(settings.screen, stick))
        if self._glow:
            shapes += (overlay.level_glow(settings.screen, self._counter, self._glow),)
        if self._caption_left:
            screen = settings.screen
            top = max(screen.height / 2 - screen.px(96), self._help_bottom + screen.px(4))
            shapes += overlay.caption(screen, translate(self._caption), top, REFUSED, self._caption_opacity)
        return shapes

    def way_back(self, screen: Screen, translate: Translate) -> Sequence[Shape]:
        """Return the words that say how to leave the circling view. They soon fade, and leave it bare."""
        if not self._caption_left:
            return ()
        top = screen.height - screen.px(44)
        return overlay.caption(screen, translate(self._caption), top, THEME.edge, self._caption_opacity)

    @property
    def _caption_opacity(self) -> float:
        return min(1.0, self._caption_left / FADE_SECONDS)

    def draw_sparks(self, target: Target) -> None:
        self._sparks.paint(target)
