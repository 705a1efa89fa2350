"""Jewel Blocks, as the catalogue sees it."""

from functools import partial

from arcade.core.language import Translate, mark
from arcade.games.jewels.bot import JewelsBot
from arcade.games.jewels.controls import HELP, REBINDABLE
from arcade.games.jewels.hud import PALETTE
from arcade.games.jewels.rules.save import SAVE_FORMAT, Save, without_best
from arcade.games.jewels.scene import JewelsScene
from arcade.games.jewels.view.miniature import BoardMiniature
from arcade.stage.game import Game, Record


def _progress(save: Save, translate: Translate) -> str:
    return translate("Best {best}").format(best=save.endless.best)


def _records(save: Save) -> list[Record]:
    modes = (
        ("endless", save.endless, mark("Jewel Blocks"), mark("Remove the best score")),
        ("daily", save.daily, mark("Daily"), mark("Remove the daily score")),
    )
    return [
        Record(id, label, str(mode.best), removal, partial(without_best, save, id))
        for id, mode, label, removal in modes
        if mode and mode.best
    ]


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
    records=_records,
)
