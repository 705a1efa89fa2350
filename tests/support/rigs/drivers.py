"""Runs Debian 13's Python on Mesa's real drivers. Mesa's shims stand in for the GPU, so nothing is drawn."""

import re
import shlex
import subprocess
from typing import NamedTuple

from tests.support.files import ROOT
from tests.support.rigs.debian import CACHE, MACHINES, PYTHON, dependencies, system_root
from tests.support.tour import COMPILING

PATIENCE = 1800
_LOADERS = {"amd64": "ld-linux-x86-64.so.2", "arm64": "ld-linux-aarch64.so.1"}


class Driver(NamedTuple):
    name: str
    architecture: str
    shim: str
    environment: tuple[tuple[str, str], ...] = ()

    def python(self):
        """Returns a script that starts the rig's Python. It is also `sys.executable` there, so a restart works."""
        root, script = system_root(self.architecture), CACHE / f"python-{self.name}"
        libraries = root / f"usr/lib/{MACHINES[self.architecture]}-linux-gnu"
        command = [
            *(["qemu-aarch64-static", "-cpu", "cortex-a72"] if self.architecture == "arm64" else []),
            libraries / _LOADERS[self.architecture],
            *("--inhibit-cache", "--library-path", libraries, "--argv0", script),
            *("--preload", libraries / f"lib{self.shim}_noop_drm_shim.so"),
            root / f"usr/bin/python{PYTHON}",
        ]
        environment = {
            "PYTHONHOME": root / "usr",
            "PYTHONPATH": dependencies(self.architecture),
            "PYTHONPYCACHEPREFIX": CACHE / "bytecode",
            "__EGL_VENDOR_LIBRARY_DIRS": root / "usr/share/glvnd/egl_vendor.d",
            "MESA_SHADER_CACHE_DISABLE": "true",
            **dict(self.environment),
        }
        settings = [f"{name}={value}" for name, value in environment.items()]
        script.write_text(f'#!/bin/sh\nexec env {shlex.join(map(str, [*settings, *command]))} "$@"\n')
        script.chmod(0o755)
        return script

    def run(self, *arguments, text="", **environment):
        """The environment is bare, so that nothing holds Mesa to the CPU as the other tests do."""
        bare = {"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "OPENBLAS_NUM_THREADS": "1", "SDL_AUDIODRIVER": "dummy"}
        return subprocess.run(
            [self.python(), *map(str, arguments)],
            input=text,
            capture_output=True,
            text=True,
            cwd=ROOT,
            env=bare | environment,
            timeout=PATIENCE,
        )


def most_by_program(result, pattern):
    """Returns the highest number that the pattern finds in the driver's messages about each program."""
    program, most = "", {}
    for line in result.stderr.splitlines():
        if line.startswith(COMPILING):
            program = line.removeprefix(COMPILING)
        elif found := re.search(pattern, line):
            most[program] = max(most.get(program, 0), int(found[1]))
    return most


V3D = Driver("v3d", "arm64", "v3d")
VC4 = Driver("vc4", "arm64", "vc4")
RADEONSI = Driver("radeonsi", "amd64", "amdgpu", (("AMDGPU_GPU_ID", "vangogh"),))
