"""Puts the HUD's parts together for each phase of a game."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.boards import Standing
from arcade.games.jewels.ending import Ending
from arcade.games.jewels.hud import buttons, card, results
from arcade.games.jewels.hud.banner import banner, first_advice, strip_under_grid
from arcade.games.jewels.hud.medals import medal_row
from arcade.games.jewels.hud.plaques import Counts, plaques
from arcade.games.jewels.layout import Layout, lay_out
from arcade.games.jewels.rules.state import State
from arcade.ui.kit import Kit
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget


def _hidden_under(others: Sequence[Widget], widget: Widget) -> Widget:
    """On a small screen the banner takes the title's place."""
    is_hidden = widget.id == "mode" and any(other.rect.overlaps(widget.face[0].rect) for other in others)
    return replace(widget, face=()) if is_hidden else widget


class Hud:
    """It returns the same widgets while nothing changes. Call `forget` whenever the state does."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._built_for: object = None
        self._widgets: Sequence[Widget] = ()

    def forget(self) -> None:
        self._built_for = None

    def in_play(self, kit: Kit, counts: Counts, advice: str) -> Sequence[Widget]:
        if (kit, counts, advice) != self._built_for:
            table = self._table(kit, counts, playing=True)
            words = kit.labels.fill(advice) if advice else ""
            advised = self._round_the_grid(kit, words)
            self._widgets = *(_hidden_under(advised, each) for each in table), *self._buttons(kit), *advised
            self._built_for = kit, counts, advice
        return self._widgets

    def _round_the_grid(self, kit: Kit, advice: str) -> Sequence[Widget]:
        state, plan = self._state, self._plan(kit.screen)
        first = () if state.has_moved else first_advice(kit, plan)
        below = first[1:]
        if not below and state.day and state.day.targets:
            strip = strip_under_grid(kit, plan)
            floor = plan.slots[0].y if kit.screen.upright else strip.bottom  # A press below this lifts a piece.
            strip = strip._replace(h=min(floor - strip.y, kit.px(32)))
            below = (medal_row(kit, strip, state.day.targets, state.day.medal_for(state.round.score)),)
        if not advice:
            return *first[:1], *below
        keeps_title = plan.title.bottom <= plan.grid.y and not kit.screen.upright and not (below or state.day)
        return banner(kit, plan, advice, under=keeps_title), *below

    def in_demo(self, kit: Kit, counts: Counts) -> Sequence[Widget]:
        words = kit.translate("How it would have fitted")
        return *self._table(kit, counts), banner(kit, self._plan(kit.screen), words, under=True)

    def after_the_end(self, kit: Kit, counts: Counts, ending: Ending, standing: Standing | None) -> Sequence[Widget]:
        screen, state, plan = kit.screen, self._state, self._plan(kit.screen)
        if ending.has_card and not ending.arrived:
            return self._table(kit, counts)
        result = results.result(kit, state, ending, standing)
        if not ending.has_card:
            scores = kit.translate("Last game: {score}").format(
                score=" : ".join(map(kit.number, state.round.now.scores))
            )
            again = buttons.play_again(kit, plan, result.heading, scores, result.large)
            return *self._table(kit, counts), *self._buttons(kit), *again
        place, shift = card.place_card(screen, plan), self.table_shift(screen, ending)
        *areas, _ = buttons.table_areas(kit, plan, playing=False)
        plaques_show = not any(place.table_shift) and not plan.plaques[0].overlaps(place.rect)
        return (
            *(card.moved_on_screen(area, shift, screen) for area in areas),
            *(plaques(kit, plan, state, counts) if plaques_show else ()),
            *card.end_card(kit, place, result, ending.arrived, ending.is_listening),
            card.pause_button(kit, place, ending.arrived),
        )

    def table_shift(self, screen: Screen, ending: Ending) -> tuple[int, int]:
        across, down = card.place_card(screen, self._plan(screen)).table_shift
        return round(across * ending.arrived), round(down * ending.arrived)

    def _plan(self, screen: Screen) -> Layout:
        return lay_out(screen, self._state.tray_on_left)

    def _table(self, kit: Kit, counts: Counts, *, playing: bool = False) -> tuple[Widget, ...]:
        plan = self._plan(kit.screen)
        return *buttons.table_areas(kit, plan, playing), *plaques(kit, plan, self._state, counts)

    def _buttons(self, kit: Kit) -> tuple[Widget, ...]:
        game, plan = self._state.round, self._plan(kit.screen)
        return (
            buttons.level_buttons(kit, plan, game.can_undo)
            if game.ruleset.goals
            else (buttons.modes_button(kit, plan),)
        )
