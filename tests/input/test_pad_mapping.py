"""SDL's notation, the guess and the set-up, over generated pads."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.input.events import PadSignal
from arcade.input.pad_mapping import DIRECTIONS, PadMapping, guess_bindings, mapped_values
from arcade.input.pad_setup import FACE, REQUIRED, Outcome, PadSetup
from arcade.storage.savefile import read_save
from arcade.userdata.pads import PADS_FORMAT
from tests.support.files import FIXTURES

GUID = "03" + "0" * 30
axes = st.lists(st.sampled_from([0.0, 0.1, -1.0, 1.0]), max_size=6)


@given(st.integers(4, 20), st.integers(0, 1), axes)
def test_a_guess_gives_each_input_one_job_and_nothing_is_pressed_at_rest(buttons, hats, others):
    rests = [0.0, 0.0, *others] if others else []
    bindings = guess_bindings(buttons, hats, rests)
    assert len(set(bindings.values())) == len(bindings)
    assert set(FACE) <= set(bindings)
    assert (set(DIRECTIONS) <= set(bindings) or "leftx" in bindings) == bool(hats or rests or buttons >= 8)
    for axis, rest in enumerate(rests):
        assert all(abs(value) <= 0.1 for value in mapped_values(bindings, f"a{axis}", rest).values())


@given(axes, st.randoms(use_true_random=True), st.text())
def test_whatever_is_pressed_in_the_set_up_then_does_what_it_was_asked_for(others, random, name):
    rests = {f"b{n}": 0.0 for n in range(14)} | {f"a{n}": rest for n, rest in enumerate([0.0, 0.0, *others])}
    setup, presses = PadSetup(), {}
    for source, rest in rests.items():
        setup.feed(PadSignal(1, source, rest))
    while not setup.is_finished:
        source, wanted = random.choice(list(rests)), setup.wanted
        value = 1.0 if source[0] == "b" else random.choice([-1.0, 1.0])
        if setup.feed(PadSignal(1, source, value)) is Outcome.BOUND:
            presses[wanted] = source, value
        setup.feed(PadSignal(1, source, rests[source]))

    bindings = PadMapping.parse(str(PadMapping(GUID, name, setup.bindings))).bindings
    assert bindings == setup.bindings
    assert set(REQUIRED) <= set(presses)
    for control in bindings:
        source, value = presses[control]
        assert {job: level for job, level in mapped_values(bindings, source, value).items() if level} == {control: 1}


@pytest.mark.parametrize("line", ["Pad,a:b0", f"{GUID},Pad", f"{GUID},Pad,a:b", f"{GUID},Pad,a", f"{GUID},P\0d,a:b0"])
def test_a_damaged_line_is_refused(line):
    with pytest.raises(ValueError, match=r"GUID|bind"):
        PadMapping.parse(line)


def test_version_1_of_the_saved_mappings_opens():
    (line,) = read_save(FIXTURES / "pads.v1.json", PADS_FORMAT)[0].save.mappings.values()
    assert mapped_values(PadMapping.parse(line).bindings, "a1", -1) == {"dpup": 1, "dpdown": 0}
