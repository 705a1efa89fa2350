"""Puts the HUD's parts together for each phase of a game."""

from collections.abc import Sequence

from arcade.core.boards import Standing
from arcade.core.geometry import Point
from arcade.games.jewels.ending import Ending
from arcade.games.jewels.hud import buttons, card, results
from arcade.games.jewels.hud.banner import banner, first_advice, prompts
from arcade.games.jewels.hud.plaques import Counts, plaques
from arcade.games.jewels.layout import Layout, lay_out
from arcade.games.jewels.rules.state import State
from arcade.ui import hints
from arcade.ui.kit import Kit
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget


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
            plan = self._plan(kit.screen)
            first = () if self._state.has_moved else first_advice(kit, plan)
            filled = self._state.round.position.filled
            over_grid = first
            if advice:
                buttons_shown = first[1:]
                words = banner(kit, plan, kit.translate(advice), filled, over_prompts=bool(buttons_shown))
                over_grid = words, *buttons_shown
            self._widgets = *self._table(kit, counts, playing=True), *self._buttons(kit), *over_grid
            self._built_for = kit, counts, advice
        return self._widgets

    def in_demo(self, kit: Kit, counts: Counts) -> Sequence[Widget]:
        return *self._table(kit, counts), banner(kit, self._plan(kit.screen), kit.translate("How it would have fitted"))

    def after_the_end(
        self, kit: Kit, counts: Counts, ending: Ending, standing: Standing | None, focus: str | None
    ) -> Sequence[Widget]:
        screen, state, plan = kit.screen, self._state, self._plan(kit.screen)
        if not ending.has_card:
            choice = results.large_choice(state)
            again = buttons.play_again_button(kit, plan, kit.translate(choice.caption), choice.action)
            return *self._table(kit, counts), *self._buttons(kit), again
        if not ending.arrived:
            return self._table(kit, counts)
        place, shift = card.place_card(screen, plan), self.table_shift(screen, ending)
        *areas, pause = buttons.table_areas(kit, plan, playing=False)
        result = results.result(kit, state, ending, standing)
        plaques_show = not any(place.table_shift) and (screen.upright or ending.arrived < 1)
        return (
            *(card.moved_on_screen(area, shift, screen) for area in areas),
            *(plaques(kit, plan, state, counts) if plaques_show else ()),
            pause,
            *card.end_card(kit, place, result, ending.arrived, ending.is_listening),
            *(self._name_of_focus(kit, result, focus, shift) if ending.is_listening else ()),
        )

    def _name_of_focus(self, kit: Kit, result: results.Result, focus: str | None, shift: Point) -> Sequence[Widget]:
        """Where the card's small buttons have no captions, the one in focus is named beside the card."""
        choice = next((choice for choice in result.small if choice.id == focus), None)
        if choice is None or card.has_captions(kit.screen):
            return ()
        return prompts(kit, self._plan(kit.screen), (hints.SELECT._replace(text=choice.caption),), shift)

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
