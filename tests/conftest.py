"""Everything is drawn offscreen, with Mesa held to a Raspberry Pi's level."""

import faulthandler
import os
import threading
import time
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

os.environ.update(
    MESA_GL_VERSION_OVERRIDE="3.1",
    MESA_GLSL_VERSION_OVERRIDE="140",
    MESA_GLES_VERSION_OVERRIDE="3.0",
    LIBGL_ALWAYS_SOFTWARE="1",
    SDL_AUDIODRIVER="dummy",
    LANGUAGE="en",
    TZ="UTC",
    no_proxy="127.0.0.1,localhost," + os.environ.get("no_proxy", ""),
)
faulthandler.enable(file=2)  # Otherwise pygame installs its crash handler, in which a crashed worker can hang for ever.

from arcade.app.hardware import Hardware
from tests.support.players import PATIENCE, InProcess, Subprocess
from tests.support.servers import Server, loopback_only, postgresql

time.tzset()
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")

CLIENT_THREADS = "outbox", "boards", "news", "transfer"


def pytest_addoption(parser):
    parser.addoption("--gles", action="store_true", help="draw with OpenGL ES 3.0")


@pytest.fixture(scope="session", autouse=True)
def quick_disk():
    """A busy disk can take seconds over a sync. `test_atomic.py` checks what is synced, and subprocesses do sync."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)  # It still refuses what is not an open file.
        yield


@pytest.fixture(scope="session", autouse=True)
def no_other_machine():
    with loopback_only():
        yield


@pytest.fixture(autouse=True)
def no_client_outlives_its_test():
    """A closed client finishes the request that it is making, which the next test must not see."""
    yield
    for thread in threading.enumerate():
        if thread.name in CLIENT_THREADS:
            thread.join(PATIENCE)


@pytest.fixture(scope="session")
def hardware(request):
    opened = Hardware(headless=True, scripted=True, muted=True, gles=request.config.getoption("gles"))
    yield opened
    opened.close()


@pytest.fixture
def play(hardware, tmp_path, caplog):
    """Starts the arcade in this process, on the test's own data folder. A second call restarts it."""
    started = []

    def start(game=None, size=(640, 400), **options):
        now = started[-1].quit() if started else InProcess.NOON
        started.append(InProcess(hardware, tmp_path, game, size, now + options.pop("later", 0), **options))
        return started[-1]

    yield start
    if started:
        started[-1].quit()
        failures = [record for record in caplog.get_records("call") if record.exc_info]
        assert started[-1].expects_failure or not failures, caplog.text


@pytest.fixture
def launch(tmp_path):
    """Starts `main.py --drive` as a process of its own."""
    with ExitStack() as running:
        yield lambda *flags, **environment: running.enter_context(Subprocess(tmp_path, *flags, **environment))


@pytest.fixture(scope="session")
def new_postgresql():
    with postgresql() as create:
        yield create


@pytest.fixture
def own_server(tmp_path):
    """One that the test may stop."""
    with Server(f"sqlite:///{tmp_path}/server/boards.sqlite3") as server:
        yield server
