"""Runs in the guest. It writes every save that has a fixture into a folder, again and again, until it is stopped."""

import sys
from pathlib import Path

from arcade.catalog import Catalog
from arcade.storage.savefile import SaveFile, read_save
from arcade.userdata.registry import Registry
from tests.support.files import FIXTURES


def saves():
    """Returns the format and the content of each save, by its name."""
    formats = {name: file.format for name, file in Registry(Catalog()).items()}
    fixtures = {name: FIXTURES / f"{name}.v1.json" for name in formats}
    return {
        name: (formats[name], read_save(path, formats[name])[0].save)
        for name, path in fixtures.items()
        if path.exists()
    }


def main():
    folder, contents = Path(sys.argv[1]), saves()
    while True:
        for name, (format, save) in contents.items():
            SaveFile(folder, name, format).store(save)
        print("saved", flush=True)


if __name__ == "__main__":
    main()
