"""Folders and disks that hold Debian 13, built once in the user's cache folder."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from arcade.bootstrap import requirements, system
from tests.support.files import ROOT

CACHE = platformdirs.user_cache_path("facet-arcade-rigs")
SUITE, PYTHON = "trixie", "3.13"
MACHINES = {"amd64": "x86_64", "arm64": "aarch64"}
DRIVER_PACKAGES = ("mesa-drm-shim", "libpython3-dev")


def run(*command, **options):
    """Runs a program, and shows its output only if it fails."""
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace", **options)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout[-4000:]}\n{result.stderr[-4000:]}"
    return result.stdout


def _source():
    """The rigs' packages come from the Debian mirror that this machine uses."""
    mirrors = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    mirror = next(each.rstrip("/") for each in mirrors if each.endswith("/debian/"))
    return f"deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] {mirror} {SUITE} main"


def cached(name, recipe, build):
    """Returns the folder that `build` filled. It is built again when the recipe changes, or if it was cut short."""
    folder, receipt = CACHE / name, CACHE / f"{name}.built"
    digest = hashlib.sha256(repr((_source(), system.GRAPHICS, recipe)).encode()).hexdigest()
    if not (receipt.exists() and receipt.read_text() == digest):
        receipt.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        build(folder)
        receipt.write_text(digest)
    return folder


def bootstrap(folder, architecture, packages, *options):
    """Fetches the packages, with the graphics packages that the manual names."""
    included = ",".join(["python3", *system.GRAPHICS, *packages])
    retries = '--aptopt=Acquire::Retries "5"'
    run("mmdebstrap", f"--arch={architecture}", f"--include={included}", retries, *options, SUITE, folder, _source())


def system_root(architecture):
    """Returns a folder with Python and Mesa. The packages are only unpacked, so nothing need be emulated."""

    def build(folder):
        bootstrap(folder, architecture, DRIVER_PACKAGES, "--variant=extract", "--skip=check/qemu")

    return cached(f"debian-{architecture}", DRIVER_PACKAGES, build)


def dependencies(architecture):
    """Returns a folder with the arcade's dependencies. On ARM, moderngl has no wheel and is cross-compiled."""
    wanted = requirements.listed(ROOT)
    moderngl = next(each for each in wanted if each.startswith("moderngl"))

    def build(folder):
        tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 42))]
        platforms = [f"--platform={tag}_{MACHINES[architecture]}" for tag in tags]
        wheels = [each for each in wanted if each != moderngl or architecture == "amd64"]
        _pip_install(folder, "--only-binary=:all:", f"--python-version={PYTHON}", *platforms, *wheels)
        if moderngl not in wheels:
            _cross_compile(moderngl, folder, system_root(architecture))

    return cached(f"wheels-{architecture}", wanted, build)


def _pip_install(folder, *arguments):
    run(sys.executable, "-m", "pip", "install", "--no-compile", "--target", folder, *arguments)


def _cross_compile(requirement, folder, root):
    # The wheel for this machine has the same Python files, and only its one compiled file is replaced.
    _pip_install(folder, "--no-deps", requirement)
    next(folder.glob("moderngl/mgl.*.so")).unlink()
    with TemporaryDirectory() as scratch:
        run(sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary=moderngl", "-d", scratch, requirement)
        run("tar", "-xf", next(Path(scratch).glob("*.tar.gz")), "-C", scratch)
        headers = ["-I", root / f"usr/include/python{PYTHON}", "-idirafter", root / "usr/include"]
        files = [next(Path(scratch).glob("*/src/moderngl.cpp")), "-o", folder / "moderngl/mgl.so"]
        run("aarch64-linux-gnu-g++", "-shared", "-fPIC", "-fpermissive", *headers, *files)
