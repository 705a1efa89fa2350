"""Jewel Blocks, as the catalogue sees it."""

from arcade.core.language import Translate, mark
from arcade.games.jewels import ranking
from arcade.games.jewels.achievements import RECORDS
from arcade.games.jewels.boards import BOARDS
from arcade.games.jewels.bot import JewelsBot
from arcade.games.jewels.help import HELP, PAD_FALLBACKS, REBINDABLE
from arcade.games.jewels.hud.theme import MODE_NAMES, THEME
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.modes import CLASSIC, ENDLESS, STREAK
from arcade.games.jewels.rules.save import SAVE_FORMAT, Save, load_state
from arcade.games.jewels.scene import JewelsScene
from arcade.games.jewels.view.miniature import GridMiniature
from arcade.stage.frame import Frame
from arcade.stage.game import ESCAPE, Game, GameTour, SavedScores
from arcade.ui.numbers import grouped

_SCORED = {Mode.CLASSIC: CLASSIC, Mode.STREAK: STREAK}


def _progress(save: Save, translate: Translate) -> str:
    if save.mode is Mode.JOURNEY:
        return translate("Journey: {stars} stars").format(stars=sum(stars for _, stars in save.stars))
    # The card shows the board in hand, so the best score is that mode's where it keeps one.
    mode, rules = (save.mode, _SCORED[save.mode]) if save.mode in _SCORED else (Mode.ENDLESS, ENDLESS)
    best = grouped(save.bests.get(rules.best_key, 0), translate)
    if mode is Mode.ENDLESS:
        return translate("Best {best}").format(best=best)
    return translate("{mode}: best {best}").format(mode=translate(MODE_NAMES[mode]), best=best)


def _news(save: Save, frame: Frame, translate: Translate) -> str:
    is_tried = any(date == frame.day and day.tried for date, day in save.days)
    return "" if is_tried else translate("New Daily puzzle")


def _is_finished(save: Save) -> bool:
    """The Journey always leads on, to the next level or another try."""
    return save.mode is not Mode.JOURNEY and load_state(save).round.over


GAME = Game(
    id="jewels",
    title=mark("Jewel Blocks"),
    tagline=mark("Fit the gems, clear the lines. No clock, no hurry."),
    restart_warning=mark("This board will be cleared. Your best scores, stars and medals stay."),
    palette=THEME,
    help=HELP,
    pad_fallbacks=PAD_FALLBACKS,
    save_format=SAVE_FORMAT,
    open=JewelsScene,
    miniature=GridMiniature,
    progress=_progress,
    news=_news,
    is_finished=_is_finished,
    rebindable=REBINDABLE,
    bot=JewelsBot,
    for_next_visitor=ranking.for_next_visitor,
    boards=BOARDS,
    saved_scores=SavedScores(ranking.unfinished_scores, ranking.with_best),
    records=RECORDS,
    tour=GameTour(
        (
            *("modes", "journey", "chapter2", ESCAPE, "daily", ESCAPE, "duel", ESCAPE),
            *("tables", ESCAPE, "scoring", ESCAPE),
            *("classic", "modes", "journey", "level1", "modes", "endless"),
        )
    ),
)
