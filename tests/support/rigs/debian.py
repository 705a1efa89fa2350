"""Folders and disks that hold Debian 13, built once in the user's cache folder."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from arcade.bootstrap import requirements, system
from tests.support.files import ROOT

CACHE = platformdirs.user_cache_path("facet-arcade-rigs")
SUITE, PYTHON = "trixie", "3.13"
SOURCE = f"deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian {SUITE} main"
MACHINES = {"amd64": "x86_64", "arm64": "aarch64"}
SITE_PACKAGES = f"usr/local/lib/python{PYTHON}/dist-packages"


def run(*command, **options):
    """Runs a program, and shows its output only if it fails."""
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace", **options)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout[-4000:]}\n{result.stderr[-4000:]}"
    return result.stdout


def cached(name, recipe, build):
    """Returns the folder that `build` filled. It is built again when the recipe changes, or if it was cut short."""
    folder, receipt = CACHE / name, CACHE / f"{name}.built"
    digest = hashlib.sha256(repr((SOURCE, recipe, requirements.listed(ROOT))).encode()).hexdigest()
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
    run("mmdebstrap", f"--arch={architecture}", f"--include={included}", retries, *options, SUITE, folder, SOURCE)


def install_wheels(root, architecture):
    """Gives the Python in `root` the arcade's dependencies. On ARM, moderngl has no wheel and is cross-compiled."""
    wanted = requirements.listed(ROOT)
    moderngl = next(each for each in wanted if each.startswith("moderngl"))
    if architecture == "arm64":
        wanted.remove(moderngl)
        _cross_compile(moderngl, root)
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 42))]
    platforms = [f"--platform={tag}_{MACHINES[architecture]}" for tag in tags]
    target = ["--target", root / SITE_PACKAGES, f"--python-version={PYTHON}", *platforms]
    run(sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--no-compile", *target, *wanted)


def _cross_compile(requirement, root):
    with TemporaryDirectory() as scratch:
        pip = [sys.executable, "-m", "pip"]
        run(*pip, "download", "--no-deps", "--no-binary=moderngl", "--dest", scratch, requirement)
        with tarfile.open(next(Path(scratch).glob("*.tar.gz"))) as archive:
            archive.extractall(scratch, filter="data")
        # The wheel for this machine has the same Python files, and only its one compiled file is replaced.
        run(*pip, "install", "--no-deps", "--no-compile", "--target", root / SITE_PACKAGES, requirement)
        package = root / SITE_PACKAGES / "moderngl"
        next(package.glob("mgl.*.so")).unlink()
        headers = ["-I", root / f"usr/include/python{PYTHON}", "-idirafter", root / "usr/include"]
        source = next(Path(scratch).glob("*/src/moderngl.cpp"))
        run("aarch64-linux-gnu-g++", "-shared", "-fPIC", "-fpermissive", *headers, source, "-o", package / "mgl.so")
