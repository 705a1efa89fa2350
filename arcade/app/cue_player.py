"""Plays the sounds and rumbles that scenes ask for."""

from collections import deque

from arcade.audio.mixer import Mixer
from arcade.input.events import Device
from arcade.platform.pads import Pads
from arcade.stage.frame import Frame
from arcade.stage.requests import Cue, Rumble, Sound
from arcade.userdata.settings import Preferences

REMEMBERED_CUES = 4096


class CuePlayer:
    def __init__(self, mixer: Mixer, pads: Pads, preferences: Preferences) -> None:
        self._mixer, self._pads, self._preferences = mixer, pads, preferences
        self.played: deque[Cue] = deque(maxlen=REMEMBERED_CUES)
        """The latest cues are kept, so that a script can ask what was heard."""

    def play(self, cue: Cue, frame: Frame) -> None:
        if isinstance(cue, Rumble) and not self._preferences.now.rumble:
            return
        self.played.append(cue)
        if isinstance(cue, Sound):
            self._mixer.play(cue.name)
        elif frame.view_settings.device is Device.PAD:
            self._pads.rumble(cue.milliseconds)
