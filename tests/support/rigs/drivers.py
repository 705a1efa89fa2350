"""Runs Debian 13's Python on Mesa's real drivers. Mesa's shims stand in for the GPU, so nothing is drawn."""

from tests.support.rigs.debian import bootstrap, cached, install_wheels

PACKAGES = ("mesa-drm-shim", "libpython3-dev")


def system_root(architecture):
    def build(folder):
        bootstrap(folder, architecture, PACKAGES, "--variant=extract", "--skip=check/qemu")
        install_wheels(folder, architecture)

    return cached(architecture, PACKAGES, build)
