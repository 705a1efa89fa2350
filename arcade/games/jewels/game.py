"""Jewel Blocks, as the catalogue sees it."""

from arcade.core.boards import Board
from arcade.core.language import Translate, mark
from arcade.games.jewels.boards import BOARDS
from arcade.games.jewels.bot import JewelsBot
from arcade.games.jewels.controls import HELP, REBINDABLE
from arcade.games.jewels.hud import PALETTE
from arcade.games.jewels.rules.save import SAVE_FORMAT, Save, with_best
from arcade.games.jewels.scene import JewelsScene
from arcade.games.jewels.view.miniature import BoardMiniature
from arcade.stage.game import Game


def _progress(save: Save, translate: Translate) -> str:
    return translate("Best {best}").format(best=save.endless.best)


def _with_best(save: Save, board: Board, best: int) -> Save:
    return with_best(save, best, daily=board.is_daily)


GAME = Game(
    id="jewels",
    title=mark("Jewel Blocks"),
    tagline=mark("Fit the gems, clear the lines. No clock, no hurry."),
    restart_warning=mark("This board and its score will be cleared. Your best score stays."),
    palette=PALETTE,
    help=HELP,
    save_format=SAVE_FORMAT,
    open=JewelsScene,
    miniature=BoardMiniature,
    progress=_progress,
    rebindable=REBINDABLE,
    bot=JewelsBot,
    boards=BOARDS,
    with_best=_with_best,
)
