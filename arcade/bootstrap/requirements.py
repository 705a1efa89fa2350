"""Reads the project's requirements from `pyproject.toml`."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path


def listed(root: Path, extras: Sequence[str] = ()) -> list[str]:
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [
        *project["dependencies"],
        *(each for extra in extras for each in project["optional-dependencies"][extra]),
    ]


def is_installed(requirement: str) -> bool:
    """Whether this interpreter has it. Our requirements use only `>=` and `<`."""
    from importlib import metadata  # It is slow to import, and the usual start does not need it.

    try:
        version = _numbers(metadata.version(re.split(r"[<>]", requirement)[0]))
    except metadata.PackageNotFoundError:
        return False
    bounds = re.findall(r"(>=|<)([0-9.]+)", requirement)
    return all((version >= _numbers(bound)) == (sign == ">=") for sign, bound in bounds)


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"[0-9]+", version))
