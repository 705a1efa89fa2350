"""`doctor`: what this machine offers the arcade, and a remedy for each problem."""

import os
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import NamedTuple

from arcade.bootstrap import system
from arcade.catalog import GAME_IDS, Catalog
from arcade.cli import graphics
from arcade.cli.install.kiosk import RETIRE_USER_UNIT, user_unit_is_enabled
from arcade.cli.options import Options
from arcade.cli.wiring import open_hardware
from arcade.core.errors import GraphicsError, StartupError
from arcade.kiosk import SUBFOLDER
from arcade.kiosk.config import NAME, near_misses, read_config
from arcade.kiosk.hours import is_clock_set
from arcade.leaderboard.transport import UnreachableError, request
from arcade.platform import sdl
from arcade.platform.devices import Devices
from arcade.storage.folder import DataFolder, FolderInUseError, default_folder
from arcade.storage.pad_mappings import read_mapping_files
from arcade.storage.savefile import LoadProblem, SaveFile, read_save
from arcade.userdata.pads import PADS_FORMAT, PadMappings
from arcade.userdata.registry import PADS, SETTINGS, Registry
from arcade.userdata.settings import SETTINGS_FORMAT

_SAVE_REMEDIES = {
    LoadProblem.DAMAGED: "Correct it, or the arcade will set it aside and use its newest good backup.",
    LoadProblem.MISSING: "The arcade will bring it back from its newest good backup.",
    LoadProblem.BAD_FIELDS: "Correct it. Until then the default is used, and the other settings are kept.",
    LoadProblem.BAD_LINES: "The arcade will keep a copy aside, and use the other lines.",
    LoadProblem.NEWER: "Update the arcade. Until then it is left alone, and nothing is saved to it.",
    LoadProblem.UNREADABLE: "Check its permissions. Until then nothing is saved to it.",
}


class Finding(NamedTuple):
    subject: str
    report: str
    remedy: str = ""
    fatal: bool = False


def doctor(options: Options) -> int:
    """Prints its findings. The status is 1 if any of them would stop the arcade."""
    folder = options.data_dir or default_folder()
    # A running kiosk may own the console's display, which is then no fault of the machine.
    hardware = _hardware(replace(options, headless=True) if _is_in_use(folder) else options)
    findings = [*hardware, *_folder(options), *_saves(folder), *_configuration(folder), *_user_unit(), _clock()]
    for subject, report, remedy, fatal in findings:
        print(f"{'FAIL' if fatal else 'note' if remedy else 'ok':<5} {subject:<12} {report}")
        if remedy:
            print(f"{'':<18} {remedy}")
    return int(any(finding.fatal for finding in findings))


def _is_in_use(folder: Path) -> bool:
    try:
        DataFolder(folder).close()
    except StartupError as error:
        return isinstance(error, FolderInUseError)
    return False


def _problem(subject: str, error: StartupError | str, *, fatal: bool = True) -> Finding:
    cause, _, remedy = str(error).rpartition(": ")
    return Finding(subject, cause, remedy[:1].upper() + remedy[1:], fatal)


def _graphics_problem(subject: str, error: StartupError) -> Finding:
    if missing := graphics.packages_to_install(error):
        return Finding(subject, "graphics packages are missing", system.install_line(missing), fatal=True)
    return _problem(subject, error)


def _keyboards(leaking: list[str]) -> Finding:
    if leaking:
        report = f"what is typed on {', '.join(leaking)} also reaches the console"
        return Finding("keyboard", report, "Join the input group, and reboot.")
    return Finding("keyboard", "no key reaches the console while the arcade runs")


def _user_unit() -> Iterator[Finding]:
    if user_unit_is_enabled(Path.home()) and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        report = "a user unit starts it, which on a console lets visitors type into a shell between two starts"
        yield Finding("kiosk", report, f"With no desktop, run `{RETIRE_USER_UNIT}`, then `install kiosk --console`.")


def _hardware(options: Options) -> Iterator[Finding]:
    try:
        hardware = open_hardware(options)
    except GraphicsError as error:
        if graphics.can_try_the_cpu(options):
            raise  # The command is started again on the CPU, just as play would be.
        yield _graphics_problem("OpenGL", error)
        return
    except StartupError as error:
        yield _graphics_problem("display", error)
        yield from (each for each in _hardware(replace(options, headless=True)) if each.subject != "display")
        return
    with closing(hardware):
        window, gpu = hardware.window, hardware.gpu
        yield Finding("display", f"{window.driver}, {window.size[0]}x{window.size[1]} at {window.refresh_rate} Hz")
        on_cpu = gpu.is_software and not options.software
        advice = "It works. If this machine has a GPU, install its driver, and join the video and render groups."
        if failure := graphics.gpu_failure():
            on_cpu, advice = True, f"The GPU is not enough ({failure}), so the CPU draws. A small --size is quicker."
        yield Finding("OpenGL", f"{gpu.version}, on {gpu.renderer}", advice if on_cpu else "")
        if window.keyboard_grab:
            yield _keyboards(window.keyboard_grab.leaking)
        if hardware.mixer.working:
            yield Finding("sound", hardware.mixer.driver)
        else:
            yield Finding(
                "sound", "no device; the arcade will be silent", "Plug in a speaker, and join the audio group."
            )
        yield from _pads(hardware.devices, options.data_dir or default_folder())
        screens = sdl.touch_screens()
        advice = "If the screen takes touch as a mouse, set Pointer to Touch in the settings."
        yield Finding("touch", f"{screens} found") if screens else Finding("touch", "none found", advice)


def _pads(devices: Devices, folder: Path) -> Iterator[Finding]:
    files = read_mapping_files(folder)
    for file in files:
        yield Finding("pad mappings", f"{file.path} has {len(file.lines)} for this system")
        for problem in file.problems:
            yield Finding(
                "pad mappings", f"{file.path}: {problem}", "Correct it or remove it. Until then it is ignored."
            )
    set_up = read_save(folder / f"{PADS}.json", PADS_FORMAT)[0].save or PadMappings()
    devices.pads.use_mappings(lambda: [line for file in files for line in file.lines], lambda: set_up.mappings)
    devices.poll()
    if not devices.pads.joysticks:
        yield Finding("pads", "none found", "Pads can be plugged in at any time. On a console, join the input group.")
    for pad in devices.pads.joysticks.values():
        advice = "It has no mapping, so its buttons are guessed. Set it up in the settings."
        yield Finding("pads", f"{pad.name} ({pad.guid})", advice if pad.layout.is_guess else "")


def _folder(options: Options) -> Iterator[Finding]:
    try:
        with closing(DataFolder(options.data_dir)) as folder:
            problem = folder.write_problem()
    except FolderInUseError:
        advice = "That is expected beside a running kiosk. A second arcade needs its own --data-dir."
        yield Finding("data folder", f"Another Facet Arcade is using {options.data_dir or default_folder()}", advice)
    except StartupError as error:
        yield _problem("data folder", error)
    else:
        yield _problem("data folder", problem, fatal=False) if problem else Finding("data folder", str(folder.path))


def _saves(data_folder: Path) -> Iterator[Finding]:
    """Reads every registered file, every player's and the kiosk's too, and changes none."""
    folders = data_folder, *sorted(data_folder.glob("players/[0-9]*")), data_folder / SUBFOLDER
    for folder, (name, registered) in product(folders, Registry(Catalog()).items()):
        file = registered.file(folder, name)
        loaded, shown = file.read(), file.path.relative_to(data_folder)
        if loaded.problem is None:
            yield Finding("saves", f"{shown}, which is the {registered.owner}'s")
        elif loaded.problem is not LoadProblem.MISSING or file.has_backups():
            yield Finding("saves", f"{shown}: {loaded.cause:.300}", _SAVE_REMEDIES[loaded.problem])
        for copy in file.damaged_copies():
            cause = read_save(copy, registered.format)[0].cause or "it is good now"
            advice = f"To use it, correct it and rename it to {file.path.name}. Otherwise it can be deleted."
            yield Finding("saves", f"{copy.relative_to(data_folder)} was set aside: {cause:.300}", advice)


def _configuration(folder: Path) -> Iterator[Finding]:
    """This only reads, so it works beside a running kiosk."""
    addresses = [_remembered_address(folder)]
    try:
        config = read_config(folder, GAME_IDS)
    except StartupError as error:
        yield _problem("kiosk", error)
    else:
        if config.path:
            advice = "" if config.pin else "It has no pin, so the operator's page cannot be opened."
            yield Finding("kiosk", f"{config.path}, which sets {', '.join(config.decided) or 'nothing'}", advice)
        elif os.path.isdir(folder / SUBFOLDER):  # noqa: PTH112 - pathlib's raises where the folder may not be read.
            yield Finding("kiosk", f"there is no {folder / NAME}", "A kiosk runs with no PIN until you write it.")
        for path in near_misses(folder):
            yield Finding("kiosk", f"{path} is not read", "Move its settings to the file that is, and remove it.")
        if config.open:
            state = "open" if config.open.are_open(datetime.now()) or not is_clock_set(time.time()) else "closed"
            yield Finding("hours", f"{config.open.text}, so it is {state} now, at {time.strftime('%a %H:%M %Z')}")
        addresses.append(config.leaderboard_url or _remembered_address(folder / SUBFOLDER))
    yield from map(_leaderboard, filter(None, dict.fromkeys(addresses)))


def _remembered_address(folder: Path) -> str:
    settings = read_save(SaveFile(folder, SETTINGS, SETTINGS_FORMAT).path, SETTINGS_FORMAT)[0].save
    return settings.leaderboard_url if settings else ""


def _leaderboard(address: str) -> Finding:
    try:
        if request(address, "GET", "/healthz").read(dict[str, bool]).get("ok"):
            return Finding("leaderboard", address)
        cause = "it is not a leaderboard"
    except UnreachableError as error:
        cause = str(error)
    advice = "Check the address, and that the server was started with --host 0.0.0.0. Scores wait meanwhile."
    return Finding("leaderboard", f"{address} is out of reach: {cause}", advice)


def _clock() -> Finding:
    advice = "Connect to a network or set the time: Daily and the planet's time away go by it."
    return Finding(
        "clock", time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime()), advice if not is_clock_set(time.time()) else ""
    )
