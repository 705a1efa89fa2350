"""The three rolling goals."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.planet.hud import theme
from arcade.games.planet.hud.panels.panel import Panel
from arcade.games.planet.hud.wording import amount_text
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.growth.deeds import Deed
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.systems import goals
from arcade.games.planet.view.effects import GOLD
from arcade.ui.kit import Kit
from arcade.ui.layout import rows
from arcade.ui.style import Badge
from arcade.ui.widgets import Widget

_TASKS: dict[Deed, tuple[IconSource, str]] = {
    Deed.TAP: ("tap", mark("Tap the planet")),
    Deed.UPGRADE: ("tree", mark("Buy levels")),
    Deed.BUILD: (theme.CRANE, mark("Build structures")),
    Deed.LAND: ("rock", mark("Land objects")),
    Deed.CATCH: ("comet", mark("Catch comets")),
    Deed.BOOST: ("bolt", mark("Buy boosters")),
}


class GoalsPanel(Panel):
    title = mark("Goals")
    height = 256

    @staticmethod
    def beckons(state: State) -> bool:
        return any(goals.is_done(state, goal) for goal in state.goals)

    def content(self, kit: Kit, state: State, room: Rect) -> Sequence[Widget]:
        result = []
        for slot, (goal, rect) in enumerate(
            zip(state.goals, rows(room, *[kit.px(80)] * goals.SLOTS, gap=kit.gap), strict=False)
        ):
            (icon, task), done, is_done = _TASKS[goal.deed], goals.progress(state, goal), goals.is_done(state, goal)
            reward = f"+{amount_text(goals.reward(state, goal), kit.translate)}"
            card = kit.card(
                *(f"goal{slot}", rect, "check" if is_done else icon, kit.translate(task), commands.ClaimGoal(slot)),
                note=kit.translate("Done! Press to claim.")
                if is_done
                else f"{kit.number(done)} / {kit.number(goal.count)}",
                badge=Badge(reward, theme.SPARKLE, theme.STARDUST)
                if goal.pays_stardust
                else Badge(reward, "coin", GOLD),
                progress=done / goal.count,
                selected=is_done,
            )
            result.append(replace(card, quiet=True))
        return result
