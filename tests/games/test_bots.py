"""The bots play through real input, and well enough to be watched."""

import pytest

from arcade.games.blocks.bot import KEEP
from arcade.stage.game import BotScenario


def watch(play, game, seconds, scenario=BotScenario.DEMO):
    player = play(game)
    app = player.app
    bot = app.context.games[game].bot(app.game, scenario)
    for _ in range(seconds * 30):
        app.advance(1 / 30, app.frame.now + 1 / 30, bot.act(1 / 30))
    return player.game, player.heard()


def test_the_builder_finishes_its_keep_and_is_seldom_refused(play):
    game, heard = watch(play, "blocks", 26)
    assert game["placed"] >= len(KEEP)
    assert heard.count("ui/refuse") <= 1
    assert heard.count("blocks/step_grass") > 20


def test_the_jeweller_clears_often_and_neither_slips_nor_loses(play):
    game, heard = watch(play, "jewels", 120)
    assert sum(str(cue).startswith("jewels/clear") for cue in heard) > 35
    assert {"jewels/invalid", "jewels/end"}.isdisjoint(heard)
    assert game["score"] > 7000


def test_the_gardener_taps_buys_and_evolves(play):
    game, heard = watch(play, "planet", 26)
    assert (game["stage"] >= 2, heard.count("planet/buy") > 3, "planet/denied" in heard) == (True, True, False)


@pytest.mark.parametrize(
    ("game", "sound"), [("blocks", "blocks/place_stone"), ("jewels", "jewels/clear2"), ("planet", "planet/buy")]
)
def test_the_worst_states_can_be_played(play, game, sound):
    assert sound in watch(play, game, 6, BotScenario.WORST_CASE)[1]


def test_the_benchmarks_planet_has_300_props_and_ten_taps_a_second(play):
    player = play("planet")
    app = player.app
    bot = app.context.games["planet"].bot(app.game, BotScenario.BENCHMARK)
    for _ in range(180):
        app.advance(1 / 60, app.frame.now + 1 / 60, bot.act(1 / 60))
    assert app.game._view.globe.props.count >= 300
    assert player.heard().count("planet/tap") >= 30
