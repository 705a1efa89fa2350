"""Changing the design, and unlocking what it may use."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.games.planet.rules import events
from arcade.games.planet.rules.design.design import MAX_NAME, Design, Tool, ToolAction
from arcade.games.planet.rules.design.styles import STYLES, Ornament, Style
from arcade.games.planet.rules.design.things import THINGS, Thing
from arcade.games.planet.rules.state import State

MAX_UNDO = 200
PRICES = {style.key: style.price for styles in STYLES.values() for style in styles.values() if style.price} | {
    thing.key: thing.price for thing in THINGS.values() if thing.price
}


def has_style(state: State, style: Style) -> bool:
    return style.key in state.owned or not (style.price or style.rank)


def has_thing(state: State, thing: Thing) -> bool:
    if thing.land:
        return thing.land in state.visited
    if thing.find:
        return thing.find in state.found
    return not thing.price or thing.key in state.owned


def buy_design(state: State, key: str) -> events.PlanetEvent:
    if key in state.owned or key not in PRICES or PRICES[key] > state.coins:
        return events.Refused()
    state.coins -= PRICES[key]
    state.owned.add(key)
    return events.DesignBought(key)


def set_style(state: State, ornament: Ornament, style: str) -> events.PlanetEvent:
    if not has_style(state, STYLES[ornament][style]):
        return events.Refused()
    _change(state, state.design.wearing(ornament, style))
    return events.StyleSet()


def use_tool(state: State, faces: Sequence[int], tool: Tool) -> events.PlanetEvent:
    if tool.action is ToolAction.PLACE and not has_thing(state, THINGS[tool.name]):
        return events.Refused()
    _change(state, state.design.worked(faces, tool))
    return events.ToolUsed(faces[0], tool.action)


def rename(state: State, name: str) -> events.PlanetEvent:
    """Control characters are left out. Any other letter or symbol is kept."""
    _change(state, replace(state.design, name="".join(filter(str.isprintable, name)).strip()[:MAX_NAME]))
    return events.StyleSet()


def undo(state: State) -> events.PlanetEvent:
    if not state.undo:
        return events.Refused()
    state.design = state.undo.pop()
    state.recalculate()
    return events.Undone()


def award_crowns(state: State, rank: int) -> list[events.PlanetEvent]:
    """A crown that was won is kept. The player chooses whether to wear it."""
    won = [style for style in STYLES[Ornament.CROWN].values() if rank <= style.rank and style.key not in state.owned]
    state.owned.update(style.key for style in won)
    return [events.Crowned(style.name) for style in won[-1:]]


def _change(state: State, design: Design) -> None:
    if design != state.design:
        state.undo = [*state.undo[1 - MAX_UNDO :], state.design]
        state.design = design
        state.recalculate()
