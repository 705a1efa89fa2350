"""Whatever a file or a line holds, it is used whole or refused in words."""

import json
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.storage.savefile import LoadProblem, SaveFile
from arcade.userdata.settings import SETTINGS_FORMAT, Settings
from tests.support.files import FIXTURES, GAMES_WITH_FIXTURES
from tests.support.mangling import EDGES, JSON, at_least, changed, places
from tests.support.players import load_games


def good(name):
    return json.loads((FIXTURES / f"{name}.v1.json").read_text())


@pytest.mark.parametrize("name", [*GAMES_WITH_FIXTURES, "settings"])
def test_any_save_that_is_accepted_can_be_played_drawn_and_saved_again(play, tmp_path, name):
    """Every field in turn, at the edges of its range: those are the values that pass a check and then bite."""
    formats = {id: game.save_format for id, game in play().app.context.games.items()} | {"settings": SETTINGS_FORMAT}
    state, accepted = good(name)["state"], 0
    for path in places(state):
        passing = []
        for edge in EDGES:
            with suppress(ValueError):
                formats[name].decode(json.dumps(changed(state, path, edge)).encode(), 1)
                passing.append(edge)
        for edge in sorted(passing, key=lambda edge: (len(str(edge)), str(edge)))[-1:] + ["1e4000"] * (
            "1e4000" in passing
        ):
            accepted += 1
            player = play(size=(240, 240))
            player.do(
                "restore",
                seed=1,
                now=player.NOON,
                game="blocks" if name == "settings" else name,
                saves={name: changed(state, path, edge)},
            )
            for key in ("Return", "K", "K", "Return", "E", "Space"):
                player.key(key, 0.15)
            player.picture()
            formats[player.app.game.name].decode(msgspec.json.encode(player.app.game.snapshot()))
    assert accepted >= min(3, len(state))


@pytest.mark.parametrize("name", [*GAMES_WITH_FIXTURES, "settings"])
def test_a_mangled_save_loads_or_is_set_aside_whole(tmp_path_factory, name):
    formats = {game.id: game.save_format for game in load_games()} | {"settings": SETTINGS_FORMAT}
    whole = good(name)
    text = json.dumps(whole).encode()
    mangled = st.builds(
        lambda path, new: json.dumps(changed(whole, path, new)).encode(), st.sampled_from(list(places(whole))), JSON
    )
    spliced = st.builds(
        lambda at, junk, cut: text[:at] + junk + text[at + cut :],
        st.integers(0, len(text)),
        st.binary(max_size=4),
        st.integers(0, 99),
    )

    @at_least(150)
    @given(mangled | spliced)
    def check(content):
        folder = tmp_path_factory.mktemp("fuzz")
        (folder / f"{name}.json").write_bytes(content)
        loaded = SaveFile(folder, name, formats[name]).load()
        assert (loaded.save is None) == (loaded.problem not in (None, LoadProblem.BAD_FIELDS))
        assert [path.read_bytes() for path in folder.iterdir()] == [content]

    check()


def test_the_released_settings_open_whole(play, tmp_path):
    (tmp_path / "settings.json").write_text((FIXTURES / "settings.v1.json").read_text())
    loaded = play().app.context.preferences.now
    assert msgspec.to_builtins(loaded).items() >= good("settings")["state"].items()
    assert all(getattr(loaded, name) != getattr(Settings(), name) for name in good("settings")["state"])
