"""The arcade on Mesa's real drivers for the Raspberry Pi, under qemu-user, and for the Steam Deck."""

import json
from functools import cache

import pytest

from arcade.catalog import GAME_IDS
from tests.support.rigs.drivers import RADEONSI, V3D, VC4, most_by_program

pytestmark = pytest.mark.devices

PUT_A_FAULT_BACK = """
import sys
from tests.support import tour

def run(self):
    gpu = self.hardware.gpu
    gpu.program("effects/screen", sys.argv[1])
    gpu.gl.enable_direct(0)

tour.Tour.run, tour.link_every_shader = run, lambda gpu: []
tour.main()
"""
V3D_STATISTICS = {"V3D_DEBUG": "shaderdb,precompile"}


def report(result):
    assert result.returncode == 0, result.stderr[-5000:]
    return json.loads(result.stdout)


@cache
def toured(driver, *flags):
    return driver.run("-m", "tests.support.tour", *flags, **V3D_STATISTICS)


def spills_by_program(result):
    return most_by_program(result, r"(\d+):\d+ spills:fills")


def spilling_shader(count=18):
    """Each value has a name of its own, since the driver would keep an array in memory from the start."""
    reads = "".join(f"vec4 v{n} = texture(picture, gl_FragCoord.xy * {n + 1}.0);" for n in range(count))
    turn = "".join(f"v{n} *= v{(n + 1) % count};" for n in range(count))
    return f"""
        out vec4 colour;
        uniform sampler2D picture;
        uniform int rounds;
        void main() {{ {reads} for (int n = 0; n < rounds; n++) {{ {turn} }} colour = v0; }}
    """


@pytest.mark.parametrize(
    ("driver", "flags", "renderer"),
    [(V3D, (), "V3D"), (V3D, ("--gles",), "V3D"), (RADEONSI, (), "radeonsi, vangogh")],
    ids=["pi_4", "pi_4_gles", "deck"],
)
def test_every_scene_is_drawn_with_no_gl_error(driver, flags, renderer):
    found = report(toured(driver, *flags))
    assert renderer in found["renderer"]
    assert {*GAME_IDS, "launcher", "pause", "settings", "attract", "operator", "import"} <= set(found["scenes"])
    assert found["errors"] == []


def test_no_shader_spills_registers_on_the_pi_4():
    spills = spills_by_program(toured(V3D))
    assert len(spills) >= report(toured(V3D))["programs"]
    assert {program: count for program, count in spills.items() if count} == {}


def test_the_pi_4_rig_notices_a_spill_and_a_gl_error(tmp_path):
    (tmp_path / "greedy.frag").write_text(spilling_shader())
    result = V3D.run("-c", PUT_A_FAULT_BACK, tmp_path / "greedy", **V3D_STATISTICS)
    assert spills_by_program(result)[f"effects/screen {tmp_path}/greedy"] > 0
    assert "GL_INVALID_ENUM" in report(result)["errors"][0]


def test_the_deck_rig_notices_a_gl_error():
    assert "GL_INVALID_ENUM" in report(RADEONSI.run("-c", PUT_A_FAULT_BACK, "effects/turn"))["errors"][0]


def test_the_pi_3_falls_back_to_the_cpu_and_doctor_says_so(tmp_path):
    flags = ["--headless", "--data-dir", tmp_path]
    lines = json.dumps({"do": "step"}) + "\n" + json.dumps({"do": "state"})
    started = VC4.run("main.py", "--drive", "--size", "320x240", *flags, text=lines)
    assert (started.returncode, started.stderr) == (0, "")
    assert json.loads(started.stdout.splitlines()[-1])["scenes"] == ["launcher"]
    doctor = VC4.run("main.py", "doctor", *flags)
    assert (doctor.returncode, "llvmpipe" in doctor.stdout, "so the CPU draws" in doctor.stdout) == (0, True, True)
