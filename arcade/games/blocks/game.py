"""Blok Dünyası, as the catalogue sees it."""

from arcade.core.language import Translate, mark
from arcade.games.blocks.bot import BlocksBot
from arcade.games.blocks.help import HELP, PAD_FALLBACKS, REBINDABLE
from arcade.games.blocks.hud.theme import THEME
from arcade.games.blocks.rules.save import FRESH, SAVE_FORMAT, Save
from arcade.games.blocks.rules.state import level_for
from arcade.games.blocks.scene import BlocksScene
from arcade.games.blocks.view.miniature import IslandMiniature
from arcade.stage.game import Game


def _progress(save: Save, translate: Translate) -> str:
    return translate("Level {level}").format(level=level_for(save.placed))


GAME = Game(
    id="blocks",
    title=mark("Blok Dünyası"),
    tagline=mark("Wander a little island in the sky. Dig, stack, build."),
    restart_warning=mark("Everything that you have built or dug here will be gone."),
    palette=THEME,
    help=HELP,
    pad_fallbacks=PAD_FALLBACKS,
    save_format=SAVE_FORMAT,
    open=BlocksScene,
    miniature=IslandMiniature,
    progress=_progress,
    rebindable=REBINDABLE,
    bot=BlocksBot,
    for_next_visitor=lambda save, seed: FRESH,
)
