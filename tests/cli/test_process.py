"""The program as a process: its flags, its refusals, its pipes and its signals."""

import fcntl
import json
import resource
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import pytest

from arcade import __version__
from tests.support.processes import PATIENCE, eventually, run, sentence


def test_the_version():
    assert run("--version").stdout == f"facet-arcade {__version__}\n"


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        ("--game chess", "jewels"),
        ("--size 10x10", "1280x800"),
        ("--size big", "1280x800"),
        ("--seed -1", "whole number"),
        ("--fast", "--help"),
    ],
)
def test_a_bad_flag_gets_one_sentence(flags, remedy):
    assert remedy in sentence(run(*flags.split()))


def test_no_display_gets_one_sentence(tmp_path):
    assert "--headless" in sentence(run("--data-dir", tmp_path))


def test_no_usable_gl_gets_one_sentence(tmp_path):
    result = run("--headless", "--data-dir", tmp_path, MESA_GL_VERSION_OVERRIDE="2.1", MESA_GLES_VERSION_OVERRIDE="2.0")
    assert "OpenGL 3.1" in sentence(result)


def test_a_data_folder_that_cannot_be_made_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    assert "--data-dir" in sentence(run("--headless", "--data-dir", tmp_path / "file" / "saves"))


def test_a_second_arcade_on_the_same_folder_is_refused(launch, tmp_path):
    launch("--headless").state()
    assert "Another Facet Arcade" in sentence(run("--headless", "--data-dir", tmp_path))


def test_standard_output_is_one_answer_a_line_and_the_end_of_input_saves(tmp_path):
    lines = '{"do":"key","key":"Space","down":true}\r\nnonsense\n' + "x" * 5_000_000 + '\n{"do":"step","seconds":0}'
    result = run("--drive", "--headless", "--game", "planet", "--data-dir", tmp_path, text=lines, LC_ALL="C")
    assert [json.loads(line)["ok"] for line in result.stdout.splitlines()] == [True, False, False, True]
    assert (result.returncode, json.loads((tmp_path / "planet.json").read_text())["state"]["gravity"]) == (0, "1")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT])
def test_a_signal_loses_nothing(launch, tmp_path, stop):
    player = launch("--headless", "--game", "planet")
    player.step(1)
    player.key("Space")
    player.process.send_signal(stop)
    assert player.process.wait(PATIENCE) == 0
    assert json.loads((tmp_path / "planet.json").read_text())["state"]["gravity"] == "1"


def test_kill_resume_and_kill_again_leaves_the_game_there(launch, tmp_path):
    player = launch("--headless", "--game", "jewels")
    player.key("1")
    player.key("Return")
    player.step(1)
    game, saved = player.game, tmp_path / "jewels.json"
    eventually(lambda: saved.exists() and json.loads(saved.read_text())["state"]["bests"].get("endless"))
    for _ in range(2):
        player.process.kill()
        player.process.wait()
        player = launch("--headless", "--game", "jewels")
        assert player.game == game


def leave_with_a_full_disk(launch, **options):
    player = launch("--headless", "--game", "planet", **options)
    player.state()
    resource.prlimit(player.process.pid, resource.RLIMIT_FSIZE, (200, 200))
    player.key("Space")
    _, said = player.process.communicate(timeout=PATIENCE)
    return player.process.returncode, said


def test_when_progress_cannot_be_written_the_exit_says_so(launch, tmp_path):
    status, said = leave_with_a_full_disk(launch, stderr=subprocess.PIPE)
    assert status == 3
    assert b"planet.json: File too large" in said.splitlines()[-1]
    assert not list(tmp_path.glob("*planet*"))


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_the_status_says_so_even_when_standard_error_is_full_too(launch, unbuffered):
    with Path("/dev/full").open("wb") as full:
        assert leave_with_a_full_disk(launch, stderr=full, PYTHONUNBUFFERED=unbuffered) == (3, None)


def test_a_native_crash_is_logged_and_ends_the_process(launch, tmp_path):
    player = launch("--headless")
    player.step()
    resource.prlimit(player.process.pid, resource.RLIMIT_CORE, (0, 0))
    player.process.send_signal(signal.SIGSEGV)
    assert player.process.wait(PATIENCE) == -signal.SIGSEGV
    assert "Segmentation fault" in (tmp_path / "arcade.log").read_text()


def test_a_quiet_run_leaves_no_log(tmp_path):
    assert run("--drive", "--headless", "--data-dir", tmp_path).returncode == 0
    assert not (tmp_path / "arcade.log").exists()


def test_sigterm_saves_and_ends_while_nobody_reads_the_answers(launch, tmp_path):
    player = launch("--headless", "--game", "planet")
    player.key("Space")
    player.process.stdin.write(b'{"do":"state"}\n' * 2000)
    player.process.stdin.flush()
    eventually(lambda: unread_bytes(player.process.stdout) > 48_000)
    time.sleep(0.5)  # By now the pipe is full.
    player.process.terminate()
    assert player.process.wait(PATIENCE) == 0
    assert json.loads((tmp_path / "planet.json").read_text())["state"]["gravity"] == "1"


def unread_bytes(pipe):
    return int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder)
