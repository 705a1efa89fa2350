"""Finds a program for every shader file and every switch, so that a new shader is checked without being listed."""

import re

from arcade.assets import SHADERS
from arcade.gfx.programs import source


def names(suffix):
    return sorted(path.relative_to(SHADERS).with_suffix("").as_posix() for path in SHADERS.rglob(f"*.{suffix}"))


def _switches(file):
    conditions = " ".join(re.findall(r"^\s*#(?:if|ifdef|ifndef|elif)\b(.*)", source(file), re.MULTILINE))
    return {word for word in re.findall(r"\b[A-Z][A-Z0-9_]+\b", conditions) if not word.startswith("GL_")}


def _declared(file, direction):
    lists = re.findall(rf"^\s*(?:flat |noperspective )?{direction} \w+ ([^;(]+);", source(file), re.MULTILINE)
    return {name.strip() for each in lists for name in each.split(",")}


def _link(gpu, pairs, switch):
    """Returns the first pair that links with this switch. Some switches work only together with another."""
    failures = []
    for vertex, fragment in pairs:
        others = sorted(_switches(f"{vertex}.vert") | _switches(f"{fragment}.frag"))
        for more in [(), *((other,) for other in others), tuple(others)]:
            key = vertex, fragment, *dict.fromkeys([*switch, *more])
            try:
                gpu.program(*key)
                return key
            except Exception as error:  # moderngl raises plain exceptions.
                failures.append(f"{key}: {error}")
    raise AssertionError(failures[0])


def link_every_shader(gpu):
    """Returns the arguments of `Gpu.program` for each program that it linked. Raises AssertionError."""
    outputs = {name: _declared(f"{name}.vert", "out") for name in names("vert")}
    inputs = {name: _declared(f"{name}.frag", "in") for name in names("frag")}

    def likeliest(pairs):
        def distance(pair):
            wanted, given = inputs[pair[1]], outputs[pair[0]]
            return pair[0] != pair[1], len(wanted - given), len(given - wanted)

        return sorted(pairs, key=distance)[:6]

    files = {f"{name}.frag": likeliest((vertex, name) for vertex in outputs) for name in inputs}
    files |= {f"{name}.vert": likeliest((name, fragment) for fragment in inputs) for name in outputs}
    found = [
        _link(gpu, pairs, switch)
        for file, pairs in files.items()
        for switch in [(), *((name,) for name in sorted(_switches(file)))]
    ]
    return list(dict.fromkeys(found))
