"""`serve` and `install server`: the leaderboard server, as its flags describe it. Both need the `server` extra."""

import argparse
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from datetime import UTC, datetime, tzinfo
from difflib import get_close_matches
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from arcade.catalog import load_boards
from arcade.cli.install import install
from arcade.core.errors import StartupError
from arcade.leaderboard.name_filter import NameFilter
from arcade.server.backups import BackupFolder, NightlyBackups
from arcade.server.database import give_up_when_silent, has_schema, locate, open_database, shown
from arcade.server.messages import parse_score
from arcade.server.replay_pool import ReplayPool
from arcade.server.serve import listen, serve
from arcade.server.service import Policy, ScoreService

DEFAULT_BACKUPS = 14


def run_server(given: argparse.Namespace, folder: Path | None) -> int:
    policy, url = read_policy(given), locate(given.database, folder)
    is_new = not has_schema(url)
    with ExitStack() as opened:
        listener = opened.enter_context(listen(given.host, given.port))
        opened.callback((engine := open_database(url)).dispose)
        give_up_when_silent(engine)
        notes = [
            f"{'Made a new, empty' if is_new else 'Opened the existing'} database {shown(url)}",
            f"Today and this week begin at midnight in {policy.timezone}.",
        ]
        upkeep: AbstractContextManager[None] = nullcontext()
        if keep := given.keep_backups:
            # A backup may outlast the deadline of a request, so it has connections of its own.
            opened.callback((unhurried := open_database(url)).dispose)
            backups = BackupFolder(url, folder)
            clock = datetime.now if given.timezone is None else lambda: datetime.now(policy.timezone)
            upkeep = NightlyBackups(unhurried, backups, keep, clock).running()
            notes.append(f"A dated backup goes to {backups.path} each night, and the last {keep} are kept.")
        replay_pool = opened.enter_context(closing(ReplayPool()))
        serve(ScoreService(engine, load_boards(), policy, run_judge=replay_pool), listener, given.host, notes, upkeep)
    return 0


def install_server(given: argparse.Namespace, folder: Path | None) -> int:
    """The flags are checked now, since nobody watches a server fail at boot."""
    policy, url = read_policy(given), locate(given.database, folder)
    if url.password:
        raise StartupError("Every user can read a unit's command: put the database's password in ~/.pgpass instead.")
    values = {
        "data-dir": folder and folder.absolute(),
        "database": given.database and url.set(drivername=url.get_backend_name()),
        "host": given.host,
        "port": given.port,
        "most-gravity": given.most_gravity if policy.ceiling != Policy().ceiling else None,
        "timezone": given.timezone and policy.timezone,
        "keep-backups": DEFAULT_BACKUPS if given.keep_backups is None else given.keep_backups,
    }
    flags = [word for name, value in values.items() if value is not None for word in (f"--{name}", str(value))]
    if given.filter_names:
        flags.append("--filter-names")
    return install("server", ["serve", *flags], show=given.print, remove=given.remove)


def read_policy(given: argparse.Namespace) -> Policy:
    """Raises StartupError."""
    try:
        policy = Policy(parse_score(given.most_gravity), read_timezone(given.timezone))
    except ValueError as error:
        raise StartupError(f"--most-gravity is no amount: {error}.") from error
    return policy._replace(is_rude=NameFilter().is_rude) if given.filter_names else policy


def read_timezone(name: str | None) -> tzinfo:
    """Letter case does not matter. Raises StartupError."""
    if name is None:
        return UTC
    zones = {zone.lower(): zone for zone in available_timezones()}
    if zone := zones.get(name.strip().lower()):
        return ZoneInfo(zone)
    cities = {key.rpartition("/")[2]: zone for key, zone in sorted(zones.items(), key=lambda each: "/" in each[0])}
    nearest = get_close_matches(name.lower().rpartition("/")[2], cities, n=1)
    raise StartupError(
        f"There is no time zone {name!r}: write one such as {cities[nearest[0]] if nearest else 'Europe/Istanbul'}."
    )
