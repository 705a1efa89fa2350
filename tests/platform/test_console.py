"""Which keyboards the arcade holds, and when it warns. The console rig tries this on a real kernel."""

import pytest

from arcade.platform import console

POWER_BUTTON = "S: Sysfs=/input/input0\nH: Handlers=kbd event0 \nB: KEY=10000000000000 0\n"
PAD = "S: Sysfs=/input/input1\nH: Handlers=event1 js0 \nB: KEY=7cdb000000000000 0 0 0 0\n"
KEYBOARD = "S: Sysfs=/input/input{}\nH: Handlers=sysrq kbd leds event2 \nB: KEY=402000000 fffffffffffffffe\n"


@pytest.fixture
def plug(tmp_path, monkeypatch):
    monkeypatch.setattr(console, "INPUT_DEVICES", tmp_path / "devices")
    monkeypatch.setattr(console, "CHECK_EVERY", 0)
    return lambda *devices: console.INPUT_DEVICES.write_text("\n".join(devices))


def test_only_what_can_type_is_grabbed_and_again_when_it_is_plugged_in_anew(plug, monkeypatch):
    grabbed = []
    monkeypatch.setattr(console, "_open_files", lambda: {f"/dev/input/event{n}": [10 + n] for n in range(3)})
    monkeypatch.setattr(console, "_grab", lambda descriptor: not grabbed.append(descriptor))
    plug(POWER_BUTTON, PAD, KEYBOARD.format(2))
    grab = console.KeyboardGrab()
    grab.update()
    assert (grabbed, grab.leaking) == ([12], [])
    plug(POWER_BUTTON, PAD, KEYBOARD.format(3))
    grab.update()
    assert grabbed == [12, 12]


def test_a_keyboard_that_sdl_could_not_open_is_warned_of_once_a_minute(plug, monkeypatch, caplog):
    monkeypatch.setattr(console, "WARN_AFTER", 0)
    plug(KEYBOARD.format(2))
    grab, warnings = console.KeyboardGrab(), []
    grab.on_leak = warnings.append
    for _ in range(3):
        grab.update()
    assert warnings == [console.KEYS_LEAK]
    assert "/dev/input/event2" in caplog.text
