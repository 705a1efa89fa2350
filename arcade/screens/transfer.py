"""Sending a player's progress to another device by a code, and receiving it there."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.leaderboard import transfer_client
from arcade.leaderboard.protocol import CODE_ALPHABET, CODE_LENGTH, CODE_SECONDS, normalise_code
from arcade.leaderboard.transfer_client import NotCarriedError
from arcade.screens.message import Message
from arcade.screens.text_entry import Form, TextEntry
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Push, SceneChange, Sound
from arcade.stage.scene import IdleRate, Scene
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.transfer import Transfer, TransferError

CODE = Form(
    mark("Receive from another device"),
    mark("Type the code that Send shows on the other device."),
    tuple(CODE_ALPHABET),
    CODE_LENGTH + 1,
    normalise_code,
    in_capitals=True,
    error=mark("A code is eight of these characters."),
)


def code_form(services: Services, frame: Frame, address: str, review: Callable[[Frame, bytes], Scene]) -> Scene:
    """The form stays under the wait, so that a mistyped code can be corrected."""

    def fetch(code: str, later: Frame) -> SceneChange:
        return Push(Receiving(services, later, transfer_client.receive(address, code), review))

    return TextEntry(services, frame, ARCADE_THEME, CODE, "", fetch)


class _Waiting(Message):
    """Says that the server is being asked, and then why that failed if it did."""

    def __init__(self, services: Services, frame: Frame, title: str) -> None:
        super().__init__(services, frame, title, mark("Connecting…"), "globe")

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=10)

    def fail(self, message: str) -> None:
        self.text, self.icon = message, "warning"
        self.ask(Sound("ui/refuse"))


class Receiving(_Waiting):
    name = "receive"

    def __init__(
        self, services: Services, frame: Frame, answer: Future[bytes], review: Callable[[Frame, bytes], Scene]
    ) -> None:
        super().__init__(services, frame, mark("Receive from another device"))
        self._answer: Future[bytes] | None = answer
        self._review = review

    def tick(self) -> None:
        if self._answer and self._answer.done():
            answer, self._answer = self._answer, None
            try:
                self.ask(Sound("ui/notice"), Push(self._review(self.frame, answer.result()), replacing=2))
            except NotCarriedError as error:
                self.fail(error.args[0])


class Sending(_Waiting):
    name = "send"

    def __init__(self, services: Services, frame: Frame, transfer: Transfer, address: str, secret: str) -> None:
        super().__init__(services, frame, mark("Send to another device"))
        self._answer: Future[str] | None = None
        self._code, self._expires = "", frame.now + CODE_SECONDS
        try:
            self._answer = transfer_client.send(address, secret, transfer.export())
        except TransferError as error:
            self.fail(error.message)

    @property
    def _seconds_left(self) -> int:
        return min(CODE_SECONDS, math.ceil(self._expires - self.frame.now))

    def tick(self) -> None:
        if self._answer and self._answer.done():
            answer, self._answer = self._answer, None
            try:
                self._code = answer.result()
                self.ask(Sound("ui/notice"))
            except NotCarriedError as error:
                self.fail(error.args[0])
        if self._code and self._seconds_left <= 0:
            self._code = ""
            self.fail(mark("The code has expired. Go back, and send again for a new one."))

    def shown(self) -> object:
        return self.text, self._code and self._seconds_left

    def body(self, kit: Kit, rect: Rect) -> Sequence[Widget]:
        if not self._code:
            return super().body(kit, rect)
        code, advice, bar = layout.rows(rect, FILL, kit.px(38), kit.px(6), gap=kit.px(4))
        half, gap = CODE_LENGTH // 2, kit.px(4)
        cells = layout.columns(code, *[FILL] * half, kit.px(12), *[FILL] * half, gap=gap)
        letter = partial(kit.text, size=TextSize.TITLE + 4, colour=kit.theme.accent, align=CENTRE, bold=True)
        places = zip(cells[:half] + cells[half + 1 :], self._code, strict=True)
        face = tuple(shape for cell, each in places for shape in (kit.well(cell), letter(cell, each)))
        minutes, seconds = divmod(self._seconds_left, 60)
        words = self.translate(
            "On the other device, open Players and choose Receive. This code works once, for {time}."
        )
        return [
            Widget("code", code, face, text=self._code),
            kit.label("message", advice, words.format(time=f"{minutes}:{seconds:02}"), TextSize.SMALL),
            Widget("time_left", bar, kit.progress(bar, self._seconds_left / CODE_SECONDS)),
        ]
