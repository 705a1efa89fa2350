"""Planet Evolution, as the catalogue sees it."""

from arcade.core.language import Translate, mark
from arcade.games.planet.achievements import RECORDS
from arcade.games.planet.boards import BOARDS, LIFETIME
from arcade.games.planet.bot import PlanetBot
from arcade.games.planet.help import HELP, PAD_FALLBACKS, REBINDABLE
from arcade.games.planet.hud.theme import THEME
from arcade.games.planet.hud.wording import amount_text
from arcade.games.planet.rules.amounts import from_text
from arcade.games.planet.rules.growth.paths import gifts_on_offer
from arcade.games.planet.rules.save import SAVE_FORMAT, Save, load_state, save_state
from arcade.games.planet.rules.step import starting_over
from arcade.games.planet.rules.systems.clock import longest_absence
from arcade.games.planet.rules.tuning import HOUR, SECOND
from arcade.games.planet.scene import PlanetScene
from arcade.games.planet.view.miniature import PlanetMiniature
from arcade.stage.frame import Frame
from arcade.stage.game import ESCAPE, Game, GameTour, SavedScores, SharedProgress
from arcade.stage.requests import Scored


def _progress(save: Save, translate: Translate) -> str:
    gravity = translate("{amount} Gravity").format(amount=amount_text(from_text(save.gravity), translate))
    return (
        translate("World {number}: {gravity}").format(number=save.travels + 1, gravity=gravity)
        if save.travels
        else gravity
    )


def _news(save: Save, frame: Frame, translate: Translate) -> str:
    is_long_away = frame.now * SECOND - save.seen >= HOUR
    if is_long_away and (state := load_state(save)).rate:
        hours = int(min(frame.now * SECOND - save.seen, longest_absence(state)) // HOUR)
        return translate("+{hours} h of Gravity").format(hours=hours)
    return translate("A gift is waiting") if gifts_on_offer(save.stage, len(save.gifts)) else ""


def _unfinished_scores(save: Save) -> list[Scored]:
    lifetime, first_seed = from_text(save.lifetime), save.first_seed
    return [Scored(LIFETIME, lifetime, proof={}, lineage=first_seed)] if lifetime else []


def _reset(save: Save) -> Save:
    return save_state(starting_over(load_state(save)))


GAME = Game(
    id="planet",
    title=mark("Planet Evolution"),
    tagline=mark("Tap a bare world to life. It grows while you rest."),
    restart_warning=mark("This erases everything, your perks and old planets too. The old save is kept aside."),
    palette=THEME,
    help=HELP,
    pad_fallbacks=PAD_FALLBACKS,
    save_format=SAVE_FORMAT,
    open=PlanetScene,
    miniature=PlanetMiniature,
    progress=_progress,
    news=_news,
    rebindable=REBINDABLE,
    bot=PlanetBot,
    for_next_visitor=lambda save, seed: save,
    boards=BOARDS,
    saved_scores=SavedScores(_unfinished_scores),
    shared_progress=SharedProgress(mark("Name the house planet"), mark("Reset the house planet"), _reset),
    records=RECORDS,
    restart_erases_all=True,
    tour=GameTour(
        (
            *("objects", "close", "structures", "close", "boosters", "close", "goals", "close", "worlds", "close"),
            *("decoration", "paint", "plants", "buildings", "landmarks", "style", "close"),
            *("paths", "close", "constellation", "close"),
            *("worlds", "travel", "confirm", ESCAPE, "worlds", "gallery", ESCAPE, ESCAPE),
        ),
        {"coins": "1e6", "stardust": "10", "earned": "1e20"},
    ),
)
