from arcade.assets import SHADERS


def test_no_shader_uses_smoothstep_which_is_undefined_downhill():
    sources = {path.name: path.read_text() for path in SHADERS.rglob("*.*")}
    assert len(sources) > 40
    assert [name for name, text in sources.items() if "smoothstep" in text] == []
