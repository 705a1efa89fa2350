from arcade.assets import SHADERS
from tests.support.shaders import link_every_shader, names


def test_no_shader_uses_smoothstep_which_is_undefined_downhill():
    sources = {path.name: path.read_text() for path in SHADERS.rglob("*.*")}
    assert len(sources) > 40
    assert [name for name, text in sources.items() if "smoothstep" in text] == []


def test_every_shader_compiles_with_each_of_its_switches(hardware):
    programs = link_every_shader(hardware.gpu)
    assert {program[0] for program in programs} == set(names("vert"))
    assert {program[1] for program in programs} == set(names("frag"))
