"""The desktop's menu entry and icon, and the pictures for Steam's library."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from arcade.assets import ARTWORK
from arcade.cli.install.files import MARK
from arcade.cli.install.plan import Plan, home_folder

STEAM_PICTURES = {"cover.jpg": "p.jpg", "wide.jpg": ".jpg", "hero.jpg": "_hero.jpg", "logo.png": "_logo.png"}
"""Steam looks for each picture under the shortcut's number, followed by this ending."""
_STEAM_FOLDERS = (".local/share/Steam", ".steam/steam", ".var/app/com.valvesoftware.Steam/data/Steam")
_SHORTCUT = re.compile(rb"\x02appid\x00(.{4})\x01appname\x00Facet Arcade\x00", re.IGNORECASE | re.DOTALL)


def plan(command: Sequence[str]) -> Plan:
    from arcade.ui.emblem import emblem_svg

    data = home_folder("XDG_DATA_HOME", ".local/share")
    entry = f"""\
[Desktop Entry]
# {MARK}.
Type=Application
Name=Facet Arcade
Comment=Three 3D games in one window
Comment[tr]=Tek pencerede üç 3B oyun
Exec={" ".join(map(_quoted, command))}
Icon=facet-arcade
Terminal=false
Categories=Game;ArcadeGame;
StartupWMClass=facet-arcade
"""
    files = {
        data / "applications/facet-arcade.desktop": entry,
        data / "icons/hicolor/scalable/apps/facet-arcade.svg": f"<!-- {MARK}. -->\n{emblem_svg()}\n",
    }
    pictures = {data / "facet-arcade-artwork" / name: ARTWORK / name for name in STEAM_PICTURES}
    pictures[data / "icons/hicolor/256x256/apps/facet-arcade.png"] = ARTWORK / "icon.png"  # Steam reads no SVG.
    in_steam = dict(_pictures_in_steam())
    next_step = (
        "It is in the Games menu. Restart Steam to see its pictures in the library."
        if in_steam
        else "It is in the Games menu, and Steam lists it under Add a Non-Steam Game. "
        "Once it is added there, run this again to give it its pictures."
    )
    return Plan(files, next_step, pictures | in_steam)


def _pictures_in_steam() -> Iterator[tuple[Path, Path]]:
    """Steam numbers a shortcut as it is added. Its list is only read here, since Steam overwrites it."""
    for steam in {(Path.home() / folder).resolve() for folder in _STEAM_FOLDERS}:
        for shortcuts in steam.glob("userdata/*/config/shortcuts.vdf"):
            for number in _SHORTCUT.findall(shortcuts.read_bytes()):
                for name, ending in STEAM_PICTURES.items():
                    path = shortcuts.parent / "grid" / f"{int.from_bytes(number, 'little')}{ending}"
                    if not set(path.parent.glob(f"{path.stem}.*g")) - {path}:  # The user may have chosen another.
                        yield path, ARTWORK / name


def _quoted(word: str) -> str:
    # It is escaped once for the command's own quoting, and once more because the whole value is an escaped string.
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%") + '"'
