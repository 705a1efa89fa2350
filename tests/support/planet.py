"""States of Planet Evolution, and ways to play it."""

from arcade.games.planet.rules import commands
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.step import apply
from arcade.games.planet.rules.travel.areas import designed
from arcade.games.planet.rules.travel.worlds import World


def state_in(land="home", *, gravity=0, coins=0, travels=0, stage=0, **levels):
    gallery = (World(1, designed("home")),) * travels
    amounts = {"gravity": gravity, "lifetime": gravity, "coins": coins, "coins_earned": coins}
    state = State(1, 0, 1, area=designed(land), stage=stage, travels=travels, gallery=gallery, **amounts)
    state.levels |= levels
    return state


def wait(state, milliseconds):
    return apply(state, commands.Clock(state.seen + milliseconds))


def amount(player, name="gravity"):
    return int(player.game[name])


def rich(play, size=(640, 400), **options):
    """Starts the game with every system open but the constellation, and enough earned to travel."""
    player = play("planet", size, **options)
    player.set(gravity="1e12", earned="1e12", coins="1e6", populate_level=30)
    player.step()
    return player


def use(player, by, *widgets):
    for widget in widgets:
        player.press(widget, by)


def travel(player, by, destination=0):
    use(player, by, "worlds", f"destination{destination}", "travel")
    player.press("confirm", by, seconds=1.4)
    player.step()
    player.press("skip", by)
