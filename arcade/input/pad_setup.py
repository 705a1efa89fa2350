"""The steps of a pad's guided set-up, which learns the pad's bindings from its raw signals."""

from enum import Enum, auto

from arcade.input.events import PadSignal
from arcade.input.pad_mapping import AT_AN_END, DIRECTIONS, STICK_AXES, TRIGGERS

FACE = ("a", "b", "x", "y")
REQUIRED = (*FACE, *DIRECTIONS)
STEPS = (*REQUIRED, "start", "back", "leftshoulder", "rightshoulder", *TRIGGERS, *STICK_AXES)
_PRESSED, _RELEASED = 0.6, 0.35
"""These are distances from where an input rests."""


class Outcome(Enum):
    BOUND = auto()
    SKIPPED = auto()
    REFUSED = auto()


class PadSetup:
    """Asks for one control after another. The first pad on which a button is pressed is the one that is set up.

    The first signal from each input says where it rests. After the required steps, the button that was
    chosen as A skips a step, and B skips all the rest.
    """

    def __init__(self) -> None:
        self.pad: int | None = None
        self.bindings: dict[str, str] = {}
        self.step = 0
        self._rests: dict[tuple[int, str], float] = {}
        self._active: set[tuple[int, str]] = set()
        self._awaiting_release: tuple[int, str] | None = None

    @property
    def wanted(self) -> str | None:
        """This is SDL's name for the control to press now, or None after the last step."""
        return STEPS[self.step] if self.step < len(STEPS) else None

    @property
    def can_skip(self) -> bool:
        return len(REQUIRED) <= self.step < len(STEPS)

    @property
    def is_finished(self) -> bool:
        """The last press must be released first, or the next screen would receive it."""
        return self.wanted is None and self._awaiting_release is None

    def feed(self, signal: PadSignal) -> Outcome | None:
        key = signal.pad, signal.source
        rest = self._rests.setdefault(key, signal.value)
        distance = abs(signal.value - rest)
        if distance < _RELEASED:
            self._active.discard(key)
            if key == self._awaiting_release:
                self._awaiting_release = None
        if distance < _PRESSED or key in self._active:
            return None
        self._active.add(key)
        # Some triggers are a button and an axis at once. Only the first of the two to move is taken.
        if self._awaiting_release or self.wanted is None or self.pad not in (None, signal.pad):
            return None
        outcome = self._take(self.wanted, signal, rest)
        if outcome is not Outcome.REFUSED:
            self.pad, self._awaiting_release = signal.pad, key
            self._pass_impossible_steps()
        return outcome

    def skip(self) -> None:
        """Skipping a stick's first axis skips its second too."""
        self.step += 2 if self.wanted in ("leftx", "rightx") else 1
        self._pass_impossible_steps()

    def skip_the_rest(self) -> None:
        self.step = len(STEPS)

    def _take(self, wanted: str, signal: PadSignal, rest: float) -> Outcome:
        if self.can_skip and signal.source == self.bindings["a"]:
            self.skip()
            return Outcome.SKIPPED
        if self.can_skip and signal.source == self.bindings["b"]:
            self.skip_the_rest()
            return Outcome.SKIPPED
        source = _written(wanted, signal, rest)
        if not self._suits(wanted, signal.source, rest) or source in self.bindings.values():
            return Outcome.REFUSED
        if wanted in STICK_AXES:  # A stick that was given as the d-pad becomes a stick.
            self.bindings = {name: bound for name, bound in self.bindings.items() if bound[1:] != signal.source}
        self.bindings[wanted] = source
        self.step += 1
        return Outcome.BOUND

    def _suits(self, wanted: str, source: str, rest: float) -> bool:
        users = {name for name, bound in self.bindings.items() if bound.strip("+-~") == source}
        if not source.startswith("a"):
            return not users and wanted not in STICK_AXES and not (wanted in FACE and source.startswith("h"))
        is_centred = abs(rest) <= AT_AN_END
        if wanted in DIRECTIONS or wanted in ("leftx", "lefty"):
            return is_centred and users <= set(DIRECTIONS)
        if wanted in TRIGGERS:  # The two triggers may be the two halves of one axis.
            return users <= set(TRIGGERS)
        return not users and wanted not in FACE and is_centred == (wanted in STICK_AXES)

    def _pass_impossible_steps(self) -> None:
        inputs = [(source, rest) for (pad, source), rest in self._rests.items() if pad == self.pad]
        while self.can_skip and not any(self._suits(STEPS[self.step], *each) for each in inputs):
            self.step += 1


def _written(wanted: str, signal: PadSignal, rest: float) -> str:
    """Returns the signal's source in SDL's notation."""
    if not signal.source.startswith("a"):
        return signal.source
    if wanted in STICK_AXES or abs(rest) > AT_AN_END:
        return signal.source if signal.value > rest else f"{signal.source}~"
    return f"+{signal.source}" if signal.value > rest else f"-{signal.source}"
