"""A RetroPie port: its script, its picture and description, and the Ports menu, which a fresh image lacks."""

import os
import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from arcade.assets import ARTWORK
from arcade.cli.install.files import MARK
from arcade.cli.install.plan import Plan, with_flag
from arcade.storage.atomic import write_atomically

SCRIPT, PICTURE = "./Facet Arcade.sh", "./images/Facet Arcade-image.jpg"
DESCRIPTION = (
    "Three 3D games in one: build a world in Blok Dünyası, clear lines of gems in Jewel Blocks, "
    "and grow a planet in Planet Evolution. Start and Select together save and quit."
)
SHARED_SYSTEMS = Path("/etc/emulationstation/es_systems.cfg")
PORTS_SYSTEM = (
    "<system><name>ports</name><fullname>Ports</fullname><path>~/RetroPie/roms/ports</path>"
    "<extension>.sh .SH</extension><command>bash %ROM%</command><platform>pc</platform><theme>ports</theme></system>"
)
"""These are the values that RetroPie itself registers with its first port."""
NO_RETROPIE = "There is no RetroPie in {}: install RetroPie first, and run this as its user, without sudo."


def plan(command: Sequence[str]) -> Plan:
    """The arcade reads RetroPie's pad mappings itself, so the script need not go through runcommand."""
    home = Path.home()
    ports = home / "RetroPie/roms/ports"
    script = f"#!/bin/sh\n# {MARK}.\nexec {shlex.join(with_flag(command, '--fullscreen'))}\n"
    return Plan(
        {ports / SCRIPT: script},
        "Restart EmulationStation, and look in Ports.",
        {ports / PICTURE: ARTWORK / "wide.jpg"},
        cannot_write="" if (home / "RetroPie").is_dir() else NO_RETROPIE.format(home),
        register=partial(_register, ports),
        unregister=partial(_forget_game, ports),
    )


def _register(ports: Path) -> None:
    _describe_game(ports)
    _add_ports_menu()


def _add_ports_menu() -> None:
    """EmulationStation reads the user's own list of systems in place of the shared one."""
    own = Path.home() / ".emulationstation/es_systems.cfg"
    path = own if own.exists() else SHARED_SYSTEMS
    systems = _read(path) if path.exists() else None
    if systems is None:
        print(f"Ports could not be registered. Add this before </systemList> in {path}:\n  {PORTS_SYSTEM}")
    elif systems.find("system[name='ports']") is not None:
        return
    elif os.access(path.parent, os.W_OK):
        systems.append(ElementTree.fromstring(PORTS_SYSTEM))
        _write(path, systems)
    else:
        command = shlex.join(["sudo", "sed", "-i", f"s#</systemList>#{PORTS_SYSTEM}&#", str(path)])
        print(f"EmulationStation has no Ports menu yet, and only root may add it. This line does so:\n  {command}")


def _game_list(ports: Path) -> Path:
    """EmulationStation prefers a list that lies beside the games."""
    beside = ports / "gamelist.xml"
    return beside if beside.exists() else Path.home() / ".emulationstation/gamelists/ports/gamelist.xml"


def _describe_game(ports: Path) -> None:
    path = _game_list(ports)
    games = _read(path) if path.exists() else ElementTree.Element("gameList")
    if games is None:
        return
    game = games.find(f"game[path='{SCRIPT}']")
    if game is None:
        game = ElementTree.SubElement(games, "game")
    # EmulationStation keeps play counts here, and the user may have edited a field, so only gaps are filled.
    for tag, text in {"path": SCRIPT, "name": "Facet Arcade", "desc": DESCRIPTION, "image": PICTURE}.items():
        if game.find(tag) is None:
            ElementTree.SubElement(game, tag).text = text
    _write(path, games)


def _forget_game(ports: Path) -> None:
    """The Ports menu stays registered. EmulationStation hides it while it is empty."""
    path = _game_list(ports)
    games = _read(path) if path.exists() else None
    if games is not None and (game := games.find(f"game[path='{SCRIPT}']")) is not None:
        games.remove(game)
        _write(path, games) if len(games) else path.unlink()


def _read(path: Path) -> ElementTree.Element | None:
    keeping_comments = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    try:
        return ElementTree.parse(path, keeping_comments).getroot()
    except ElementTree.ParseError as error:
        print(f"{path} is damaged ({error}), and was left alone: correct it, and run this again.")
        return None


def _write(path: Path, root: ElementTree.Element) -> None:
    ElementTree.indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path.resolve(), ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    print(f"Updated {path}")
