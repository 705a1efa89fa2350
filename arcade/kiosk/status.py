"""What the operator's page says about the kiosk's health, and about its file."""

from datetime import datetime
from typing import NamedTuple

from arcade import __version__
from arcade.core.language import Translate
from arcade.core.wording import translated
from arcade.kiosk.config import NAME, KioskConfig
from arcade.kiosk.hours import is_clock_set
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.storage.folder import free_bytes
from arcade.userdata.store import SaveStatus, UserData

LOW_DISK_BYTES = 50_000_000


class Fact(NamedTuple):
    id: str
    icon: str
    name: str
    value: str
    is_problem: bool = False


def status_facts(translate: Translate, now: float, userdata: UserData, scores: Scorekeeper) -> tuple[Fact, ...]:
    refusal, clock = scores.score_file.last_refusal, f"{datetime.fromtimestamp(now):%Y-%m-%d %H:%M}"
    if not is_clock_set(now):
        clock = translate("Not set, so the opening hours are ignored")
    return (
        _server(translate, scores),
        Fact("waiting", "stack", translate("Waiting scores"), str(len(scores.server.outbox))),
        _disk(translate, userdata),
        Fact("refusal", "cross", translate("Last refusal"), refusal or translate("None")),
        Fact("version", "info", translate("Version"), __version__),
        Fact("clock", "calendar", translate("Clock"), clock, not is_clock_set(now)),
    )


def file_facts(translate: Translate, config: KioskConfig) -> tuple[Fact, ...]:
    """A change that is made in the settings to one of these lasts only until the next start."""
    path = Fact("file", "info", translate("This file decides these at each start"), str(config.path or NAME))
    return path, *(Fact(f"file_{key}", "lock", key, _written(config, key)) for key in config.decided)


def _written(config: KioskConfig, key: str) -> str:
    value = getattr(config, key)
    match key:
        case "pin":
            return "••••"
        case "open":
            return str(value.text)
        case "games":
            return ", ".join(value)
        case "blocked_words":
            return f"[{len(value)}]"
        case "design":
            return str(value).lower()
    return '""' if value in (None, "") else str(value)


def _server(translate: Translate, scores: Scorekeeper) -> Fact:
    client = scores.server.client
    if client is None:
        state = translate("None. Scores stay on this device")
    elif problem := client.problem:
        cause = translated(problem, translate)
        state = translate("{address} is out of reach: {cause}").format(address=client.address, cause=cause)
    elif client.has_answered:
        state = translate("Connected to {address}").format(address=client.address)
    else:
        state = translate("Connecting…")
    return Fact("server", "globe", translate("Server"), state, bool(client and client.problem))


def _disk(translate: Translate, userdata: UserData) -> Fact:
    free, is_failing = free_bytes(userdata.folder) if userdata.folder else 0, userdata.status is SaveStatus.FAILING
    amount = f"{free // 10**9} GB" if free >= 10**10 else f"{free // 10**6} MB"
    words = translate("{amount} free, and saving fails") if is_failing else translate("{amount} free")
    return Fact("disk", "monitor", translate("Disk"), words.format(amount=amount), is_failing or free < LOW_DISK_BYTES)
