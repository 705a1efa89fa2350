"""SDL's notation, the guess and the set-up, over generated pads."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.input.events import PadSignal
from arcade.input.pad_mapping import DIRECTIONS, PadMapping, guess_bindings, mapped_values
from arcade.input.pad_setup import FACE, REQUIRED, Outcome, PadSetup
from arcade.storage.pad_mappings import MAX_BYTES, MAX_PROBLEMS, NAME, read_mapping_files
from arcade.storage.savefile import read_save
from arcade.userdata.pads import PADS_FORMAT
from tests.support.files import FIXTURES

GUID = "03" + "0" * 30
GOOD = f"{GUID},My Pad,a:b1,start:b9,crc:1a2b,"
axes = st.lists(st.sampled_from([0.0, 0.1, -1.0, 1.0]), max_size=6)


def read(folder, content):
    (folder / NAME).write_bytes(content)
    return read_mapping_files(folder)[-1]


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


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Pad,a:b0", "GUID"),
        (f"{GUID},Pad", "binds nothing"),
        (f"{GUID},a:b0,b:b1", "name is missing"),
        *((f"{GUID},Pad,{field}", "not a binding") for field in ("a:b", "a", "a:b4294967295", "a:b0,crc:\0")),
    ],
)
def test_a_damaged_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        PadMapping.parse(line)


@pytest.mark.parametrize(
    "content",
    [
        *(f"# Mine\r\n{GOOD}\r\n".encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        f"# Çift\r{GOOD}\r\x1a".encode("cp1254"),
        GOOD.replace(",", " ,\t").encode(),
        GOOD.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        f"{GUID},My Pad,A:B1,crc:1A2B,Start:b9,guide:b4294967295,Platform:linux".encode(),
    ],
)
def test_a_mapping_file_may_be_typed_in_any_usual_way(tmp_path, content):
    file = read(tmp_path, content)
    assert (file.lines, file.problems) == ([GOOD], [])


@given(st.lists(st.tuples(st.integers(0, len(GOOD)), st.integers(0, 6), st.binary(max_size=6)), max_size=4))
def test_a_mangled_line_costs_no_other_line_and_sdl_is_given_only_sound_ones(tmp_path, changes):
    mangled = GOOD.encode()
    for at, length, inserted in changes:
        mangled = mangled[:at] + inserted + mangled[at + length :]
    file = read(tmp_path, b"\n".join([GOOD.encode(), mangled, GOOD.encode()]))
    assert file.lines[0] == file.lines[-1] == GOOD
    assert len(file.lines) >= 2
    assert all(line.isprintable() and PadMapping.parse(line).bindings for line in file.lines)
    assert not any(problem.startswith("line 1:") for problem in file.problems)


def test_a_mapping_file_has_limits(tmp_path):
    assert read(tmp_path, b"junk\n" * 25).problems[MAX_PROBLEMS:] == ["further bad lines: 5"]
    assert read(tmp_path, b"#" * (MAX_BYTES + 1)).problems == ["it is larger than 4 MB"]


def test_version_1_of_the_saved_mappings_opens():
    (line,) = read_save(FIXTURES / "pads.v1.json", PADS_FORMAT)[0].save.mappings.values()
    assert mapped_values(PadMapping.parse(line).bindings, "a1", -1) == {"dpup": 1, "dpdown": 0}
