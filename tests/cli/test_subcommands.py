import json

import pytest

from arcade.catalog import GAME_IDS
from tests.support.processes import run, sentence


def test_doctor_reports_everything_and_gives_remedies(tmp_path):
    well = run("doctor", "--headless", "--data-dir", tmp_path)
    subjects = [line[6:18].strip() for line in well.stdout.splitlines() if line[0] != " "]
    assert (well.returncode, subjects) == (0, ["display", "OpenGL", "sound", "pads", "touch", "data folder", "clock"])
    (tmp_path / "kiosk.toml").write_text("pin = 1")
    ill = run("doctor", "--data-dir", tmp_path, SDL_AUDIODRIVER="nonesuch")
    assert ill.returncode == 1
    assert all(words in ill.stdout for words in ("--headless", "llvmpipe", "speaker", "line 1"))


def test_doctor_checks_the_kiosk_file_beside_a_running_arcade(launch, tmp_path):
    launch("--headless").state()
    (tmp_path / "kiosk.toml").write_text("pin = 1")
    assert "line 1" in run("doctor", "--headless", "--data-dir", tmp_path).stdout


def test_a_bad_kiosk_file_stops_the_start(tmp_path):
    (tmp_path / "kiosk.toml").write_text("\npin = open")
    assert "line 2" in sentence(run("--kiosk", "--headless", "--data-dir", tmp_path))


@pytest.mark.parametrize(
    ("driver", "expected"),
    [({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL ES 3.0"), ({"GALLIUM_DRIVER": "nonesuch"}, "so the CPU draws")],
)
def test_doctor_takes_the_fallbacks_that_a_start_takes(tmp_path, driver, expected):
    result = run("doctor", "--headless", "--data-dir", tmp_path, **driver)
    assert (result.returncode, expected in result.stdout, result.stderr) == (0, True, "")


def test_it_falls_back_to_the_cpu_when_the_driver_fails(tmp_path):
    result = run("--drive", "--headless", "--data-dir", tmp_path, text='{"do":"state"}', GALLIUM_DRIVER="nonesuch")
    assert json.loads(result.stdout)["scenes"] == ["launcher"]


def test_bench_reports_each_game_and_touches_no_save(tmp_path):
    flags = ["--headless", "--size", "320x240", "--seconds", "0.1", "--json", "--shots", tmp_path / "shots"]
    result = run("bench", *flags, "--data-dir", tmp_path / "saves", XDG_DATA_HOME=str(tmp_path / "saves"))
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(line.pop("game"), line.pop("size"), line.pop("quality")) for line in lines] == [
        (game, "320x240", "medium") for game in GAME_IDS
    ]
    fields = {
        "renderer",
        "frame_ms_median",
        "frame_ms_p99",
        "python_ms_median",
        "draw_calls",
        "first_frame_s",
        "pss_mb",
    }
    assert all(set(line) == fields and all(line.values()) for line in lines)
    assert sorted(path.name for path in tmp_path.rglob("*")) == sorted(["shots", *(f"{game}.png" for game in GAME_IDS)])


@pytest.mark.parametrize(
    ("flags", "remedy"), [("--game chess", "jewels"), ("--seconds 1e9", "600"), ("--size 99999x9", "8192")]
)
def test_an_absurd_bench_gets_one_sentence(flags, remedy):
    assert remedy in sentence(run("bench", *flags.split()))
