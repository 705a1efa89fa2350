"""Planet Evolution, as the catalogue sees it."""

from arcade.core.language import Translate, mark
from arcade.games.planet.controls import HELP
from arcade.games.planet.hud.pieces import PALETTE
from arcade.games.planet.rules.amounts import from_text, readable
from arcade.games.planet.rules.save import SAVE_FORMAT, Save
from arcade.games.planet.scene import PlanetScene
from arcade.games.planet.view.miniature import PlanetMiniature
from arcade.stage.game import Game


def _progress(save: Save, translate: Translate) -> str:
    return translate("{amount} Gravity").format(amount=readable(from_text(save.gravity)))


GAME = Game(
    id="planet",
    title=mark("Planet Evolution"),
    tagline=mark("Tap a bare world to life. It grows while you rest."),
    restart_warning=mark("This erases everything, prestige and the gallery too. The old save is kept aside."),
    palette=PALETTE,
    help=HELP,
    save_format=SAVE_FORMAT,
    open=PlanetScene,
    miniature=PlanetMiniature,
    progress=_progress,
    restart_is_grave=True,
)
