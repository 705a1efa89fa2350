"""The puzzle's own entries in the pause menu."""

from arcade.core.language import Translate
from arcade.games.jewels import icons
from arcade.games.jewels.controls import BUTTON_ACTIONS
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.round import Round
from arcade.stage.game import MenuItem

ACTIONS = {action.name.lower(): action for action in BUTTON_ACTIONS}
"""These are by the entry's id. Any other id is a mode to resume."""


def entries(game: Round, translate: Translate) -> tuple[MenuItem, ...]:
    """A pad may lack the buttons for the modes and a level's aids, so they are all here too."""
    modes = MenuItem("modes", translate("Modes"), icons.MODES)
    if game.ruleset.goals:
        return (
            MenuItem("retry", translate("Retry level"), icons.RETRY),
            MenuItem("undo", translate("Undo"), icons.UNDO),
            MenuItem("hint", translate("Hint"), "bulb"),
            modes,
        )
    if game.mode is Mode.ENDLESS:
        return modes, MenuItem("daily", translate("Daily"), "calendar")
    return modes, MenuItem("endless", translate("Endless"), "endless")
