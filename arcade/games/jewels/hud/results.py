"""What the end card says for each mode, and what it offers next."""

from enum import Enum, auto
from typing import NamedTuple

from arcade.core.boards import Standing
from arcade.core.colour import WHITE, Colour
from arcade.core.drawing import IconSource
from arcade.core.language import mark
from arcade.games.jewels import icons, ranking
from arcade.games.jewels.controls import Action
from arcade.games.jewels.ending import Ending
from arcade.games.jewels.hud import theme
from arcade.games.jewels.rules.commands import Mode, OpenLevel, RetryLastTray, Rival
from arcade.games.jewels.rules.events import Outcome
from arcade.games.jewels.rules.journey.levels import DESIGNS, LAST_LEVEL, MAX_STARS
from arcade.games.jewels.rules.round import Stakes
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.view.pictures import mosaic_picture, tile_picture
from arcade.games.jewels.view.themes import THEMES
from arcade.ui.kit import Kit
from arcade.ui.style import Art


class Next(Enum):
    """These are what a button can ask of the scene, besides commands and the controls' actions."""

    PLAY_AGAIN = auto()
    LEADERBOARD = auto()
    WATCH = auto()
    MAP = auto()
    CALENDAR = auto()
    RIVALS = auto()


class Choice(NamedTuple):
    id: str
    caption: str
    """The caption is English, marked for translation."""
    icon: IconSource
    action: object


class Fact(NamedTuple):
    id: str
    text: str
    is_good_news: bool = False


class Emblem(NamedTuple):
    """This heads a card that has the room."""

    art: Art
    colour: Colour = theme.DEEP_GOLD


class Result(NamedTuple):
    heading: str
    figure: str
    facts: tuple[Fact, ...]
    large: Choice
    small: tuple[Choice, ...]
    emblem: Emblem
    stars: int | None = None
    """These are shown in place of the figure."""


_AGAIN = Choice("again", mark("Play again"), "restart", Next.PLAY_AGAIN)
_RETRY = Choice("retry", mark("Retry"), "restart", Next.PLAY_AGAIN)
_MODES = Choice("modes", mark("Modes"), icons.MODES, Action.MODES)
_MAP = Choice("map", mark("Map"), icons.MAP, Next.MAP)
_NO_ROOM = mark("No room left")


def result(kit: Kit, state: State, ending: Ending, standing: Standing | None) -> Result:
    if state.round.ruleset.goals:
        return _of_level(kit, state, ending)
    if state.round.ruleset.players > 1:
        return _of_duel(kit, state, ending)
    return _of_score(kit, state, ending, standing)


def large_choice(state: State) -> Choice:
    game = state.round
    if not game.ruleset.goals:
        return _AGAIN
    if not game.stars:
        return _RETRY._replace(id="again")
    return Choice("again", mark("Next level"), "play", OpenLevel(game.level + 1)) if game.level < LAST_LEVEL else _MAP


def _of_score(kit: Kit, state: State, ending: Ending, standing: Standing | None) -> Result:
    game, translate = state.round, kit.translate
    tally = translate("Lines: {lines} · Best run: {run}").format(lines=game.now.lines, run=game.now.best_run)
    facts, small = [Fact("tally", tally), _distance(kit, state, ending)], list[Choice]()
    if ending.solution:
        facts.append(Fact("remark", translate("The last three pieces could have fitted")))
        small.append(Choice("lesson", mark("Watch"), icons.EYE, Next.WATCH))
        if game.mode is Mode.ENDLESS:
            small.append(Choice("practise", mark("Try"), icons.UNDO, RetryLastTray()))
    if ranking.board_of(game):
        wants_name = standing and game.stakes is Stakes.RANKED and not standing.is_signed
        small.append(Choice("leaderboard", mark("Name") if wants_name else mark("Scores"), "crown", Next.LEADERBOARD))
    if standing and game.stakes is Stakes.RANKED:
        words = (
            mark("Number {rank} on this device") if standing.is_signed else mark("Number {rank} here! Enter your name")
        )
        facts.append(Fact("standing", translate(words).format(rank=standing.rank), not standing.is_signed))
    if game.mode is Mode.DAILY:
        small.append(Choice("calendar", mark("Days"), "calendar", Next.CALENDAR))
    heading = translate(mark("All 30 placed!") if game.outcome is Outcome.WON else _NO_ROOM)
    return Result(
        heading, kit.number(ending.counted(game.score)), tuple(facts), _AGAIN, (*small, _MODES), _emblem(state, ending)
    )


def _emblem(state: State, ending: Ending) -> Emblem:
    """The medal changes its metal as the score counts up."""
    game = state.round
    if state.day:
        return Emblem(icons.MEDAL, theme.MEDAL_COLOURS[state.day.medal_for(ending.counted(game.score))])
    if game.has_new_best and ending.has_counted:
        return Emblem("crown")
    return Emblem(tile_picture("R", state.table), WHITE)


def _distance(kit: Kit, state: State, ending: Ending) -> Fact:
    """Say how the score stands to the record, or in a Daily to the medals. Good news waits for the count."""
    game, translate = state.round, kit.translate
    if state.day and state.day.targets:
        medal = state.day.medal_for(ending.counted(game.score))
        parts = [translate("{medal} medal!").format(medal=translate(theme.MEDAL_NAMES[medal]))] if medal else []
        if medal < len(state.day.targets):
            higher, points = translate(theme.MEDAL_NAMES[medal + 1]), kit.number(state.day.targets[medal])
            parts.append(translate("{medal} at {points}").format(medal=higher, points=points))
        return Fact("record", " ".join(parts), medal > 0)
    if game.has_new_best:
        return Fact("record", translate("A new best!") if ending.has_counted else "", is_good_news=True)
    if game.score >= state.best:
        return Fact("record", translate("Best {best}").format(best=kit.number(state.best)))
    return Fact("record", translate("{points} from your best").format(points=kit.number(state.best - game.score)))


def _of_level(kit: Kit, state: State, ending: Ending) -> Result:
    game, translate = state.round, kit.translate
    picture = Emblem(mosaic_picture(game.ruleset.opening), WHITE)
    if not game.stars:
        heading = translate(_NO_ROOM if game.outcome is Outcome.NO_ROOM else mark("Out of pieces"))
        left = Fact("tally", translate("Still to go: {count}").format(count=sum(game.goals_left)))
        undo = [Choice("undo", mark("Undo"), icons.UNDO, Action.UNDO)] if game.can_undo else []
        return Result(heading, "", (left,), large_choice(state), (*undo, _MAP, _MODES), picture, stars=0)
    facts = [
        Fact("name", f"{game.level} · {translate(DESIGNS[game.level].name)}"),
        Fact("tally", translate("Pieces used: {count}").format(count=game.now.placed)),
    ]
    if game.stars < MAX_STARS:
        limit = game.ruleset.star_limits[MAX_STARS - game.stars - 1]
        facts.append(Fact("record", translate("One more star for {count} or fewer").format(count=limit)))
    if ending.earned_table:
        name = translate(THEMES[ending.earned_table].name)
        facts.append(Fact("table", translate("New table: {name}").format(name=name), is_good_news=True))
    is_last = game.level == LAST_LEVEL
    heading = translate(mark("Journey complete!") if is_last else mark("Level complete!"))
    small = (_RETRY, _MODES) if is_last else (_RETRY, _MAP, _MODES)
    return Result(heading, "", tuple(facts), large_choice(state), small, picture, ending.stars_shown)


def _of_duel(kit: Kit, state: State, ending: Ending) -> Result:
    (first, second), translate = state.round.now.scores, kit.translate
    names = [translate(name) for name in theme.player_names(state.rival)]
    leader = 0 if first > second else 1
    if first == second:
        heading = translate("A draw")
    elif first > second and state.rival is not Rival.PERSON:
        heading = translate("You win!")
    else:
        heading = translate("{name} wins").format(name=names[leader])
    figure = f"{kit.number(ending.counted(first))} : {kit.number(ending.counted(second))}"
    facts = (
        Fact("tally", " : ".join(names)),
        Fact("record", translate("Lines: {lines}").format(lines=state.round.now.lines)),
    )
    small = Choice("rivals", mark("Rival"), icons.PEOPLE, Next.RIVALS), _MODES
    emblem = Emblem(icons.PEOPLE) if first == second else Emblem("crown", theme.PLAYER_COLOURS[leader])
    return Result(heading, figure, facts, _AGAIN, small, emblem)
