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
from arcade.games.jewels.rules.commands import Mode, OpenLevel, RetryLastTray, Rival, TableId
from arcade.games.jewels.rules.events import Outcome
from arcade.games.jewels.rules.journey.levels import DESIGNS, LAST_LEVEL, MAX_STARS
from arcade.games.jewels.rules.round import Stakes
from arcade.games.jewels.rules.shapes import Piece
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
    short: str = ""
    """A narrow button shows this word in place of the caption."""


class Fact(NamedTuple):
    id: str
    text: str
    is_good_news: bool = False
    is_aside: bool = False
    """A small card leaves it out."""


class Emblem(NamedTuple):
    """This heads a card that has the room."""

    art: Art
    colour: Colour = theme.DEEP_GOLD


class Stuck(NamedTuple):
    """These pieces found no room."""

    pieces: tuple[Piece, ...]
    table: TableId


class Player(NamedTuple):
    name: str
    score: str
    has_won: bool


class Result(NamedTuple):
    heading: str
    figure: str
    facts: tuple[Fact, ...]
    large: Choice
    small: tuple[Choice, ...]
    emblem: Emblem | Stuck
    is_win: bool = False
    stars: int | None = None
    """These are shown in place of the figure, and so are the players."""
    players: tuple[Player, ...] = ()
    medals: tuple[tuple[int, ...], int] | None = None
    """A Daily has its targets, and how many of them were reached."""


_AGAIN = Choice("again", mark("Play again"), "restart", Next.PLAY_AGAIN)
_RETRY = Choice("retry", mark("Retry"), icons.RETRY, Next.PLAY_AGAIN)
_MODES = Choice("modes", mark("Modes"), icons.MODES, Action.MODES)
_MAP = Choice("map", mark("Map"), icons.MAP, Next.MAP)
_NO_ROOM = mark("No room left")


def result(kit: Kit, state: State, ending: Ending, standing: Standing | None) -> Result:
    if state.round.ruleset.goals:
        return _of_level(kit, state, ending)
    if state.round.ruleset.players > 1:
        return _of_duel(kit, state, ending)
    return _of_score(kit, state, ending, standing)


def _large_choice(state: State) -> Choice:
    game = state.round
    if not game.ruleset.goals:
        return _AGAIN
    if not game.stars:
        return _RETRY._replace(id="again")
    return Choice("again", mark("Next level"), "play", OpenLevel(game.level + 1)) if game.level < LAST_LEVEL else _MAP


def _of_score(kit: Kit, state: State, ending: Ending, standing: Standing | None) -> Result:
    game, translate = state.round, kit.translate
    tally = translate("Lines: {lines} · Best run: {run}").format(lines=game.now.lines, run=game.now.best_run)
    facts, small = [_distance(kit, state, ending), Fact("tally", tally)], list[Choice]()
    medals = None
    if state.day and state.day.targets:
        medals = state.day.targets, state.day.medal_for(ending.counted(game.score))
        facts.insert(1, Fact("medals", ""))
    if ending.solution:
        facts.append(Fact("remark", translate("The last three pieces could have fitted"), is_aside=True))
        small.append(Choice("lesson", mark("Show me how"), icons.EYE, Next.WATCH, mark("Solution")))
        if game.mode is Mode.ENDLESS:
            small.append(Choice("practise", mark("Let me try"), icons.UNDO, RetryLastTray(), mark("Practise")))
    if ranking.board_of(game):
        wants_name = standing and game.stakes is Stakes.RANKED and not standing.is_signed
        caption, short = (mark("Enter name"), mark("Add name")) if wants_name else (mark("Leaderboard"), mark("Scores"))
        small.append(Choice("leaderboard", caption, "crown", Next.LEADERBOARD, short))
    if standing and game.stakes is Stakes.RANKED:
        words = (
            mark("Number {rank} on this device") if standing.is_signed else mark("Number {rank} here! Enter your name")
        )
        facts.append(Fact("standing", translate(words).format(rank=standing.rank), not standing.is_signed))
    if game.mode is Mode.DAILY:
        small.append(Choice("calendar", mark("Calendar"), "calendar", Next.CALENDAR, mark("Days")))
    heading = translate(mark("All 30 placed!") if game.outcome is Outcome.WON else _NO_ROOM)
    figure, is_win = kit.number(ending.counted(game.score)), game.outcome is Outcome.WON
    emblem = _stuck(state) or _emblem(state, ending)
    return Result(heading, figure, tuple(facts), _AGAIN, (*small, _MODES), emblem, is_win, medals=medals)


def _stuck(state: State) -> Stuck | None:
    pieces = tuple(piece for piece in state.round.position.tray if piece)
    return Stuck(pieces, state.table) if pieces and state.round.outcome is Outcome.NO_ROOM else None


def _emblem(state: State, ending: Ending) -> Emblem:
    """The medal changes its metal as the score counts up."""
    if state.day and (medal := state.day.medal_for(ending.counted(state.round.score))):
        return Emblem(icons.MEDAL, theme.MEDAL_COLOURS[medal])
    return Emblem(tile_picture("R", state.table), WHITE)


def _distance(kit: Kit, state: State, ending: Ending) -> Fact:
    """Say how the score stands to the record, or in a Daily to the medals. Good news waits for the count."""
    game, translate = state.round, kit.translate
    if state.day and state.day.targets:
        score = ending.counted(game.score)
        if medal := state.day.medal_for(score):
            return Fact("record", translate("{medal} medal!").format(medal=translate(theme.MEDAL_NAMES[medal])), True)
        return Fact(
            "record", translate("{points} short of bronze").format(points=kit.number(state.day.targets[0] - score))
        )
    if game.has_new_best:
        return Fact("record", translate("A new best!") if ending.has_counted else "", is_good_news=True)
    if game.score >= state.best:
        return Fact("record", translate("Best {best}").format(best=kit.number(state.best)))
    return Fact("record", translate("{points} from your best").format(points=kit.number(state.best - game.score)))


def _of_level(kit: Kit, state: State, ending: Ending) -> Result:
    game, translate = state.round, kit.translate
    picture = Emblem(mosaic_picture(game.ruleset.opening), WHITE)
    name = Fact("name", f"{game.level} · {translate(DESIGNS[game.level].name)}", is_aside=True)
    if not game.stars:
        heading = translate(_NO_ROOM if game.outcome is Outcome.NO_ROOM else mark("Out of pieces"))
        left = Fact("tally", translate("Still to clear: {count}").format(count=sum(game.goals_left)))
        undo = [Choice("undo", mark("Undo"), icons.UNDO, Action.UNDO)] if game.can_undo else []
        small = (*undo, _MAP, _MODES)
        return Result(heading, "", (name, left), _large_choice(state), small, _stuck(state) or picture, stars=0)
    facts = [name, Fact("tally", translate("Pieces used: {count}").format(count=game.now.placed))]
    if ending.hints:
        facts.append(Fact("hinted", translate("Hints used: {count}").format(count=ending.hints)))
    elif ending.hints == 0:
        facts.insert(0, Fact("record", translate("Solved without hints!"), is_good_news=True))
    if game.stars < MAX_STARS:
        limit = game.ruleset.star_limits[MAX_STARS - game.stars - 1]
        facts.append(Fact("next_star", translate("One more star for {count} or fewer").format(count=limit)))
    if ending.earned_table:
        table = translate(THEMES[ending.earned_table].name)
        facts.append(Fact("table", translate("New table: {name}").format(name=table), is_good_news=True))
    is_last = game.level == LAST_LEVEL
    heading = translate(mark("Journey complete!") if is_last else mark("Level complete!"))
    small = (_RETRY, _MODES) if is_last else (_RETRY, _MAP, _MODES)
    return Result(
        heading, "", tuple(facts), _large_choice(state), small, picture, is_win=True, stars=ending.stars_shown
    )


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
    players = tuple(
        Player(name, kit.number(ending.counted(score)), score > min(first, second))
        for name, score in zip(names, (first, second), strict=True)
    )
    figure = " : ".join(player.score for player in players)
    facts = (Fact("tally", translate("Lines: {lines}").format(lines=state.round.now.lines)),)
    small = Choice("rivals", mark("Change rival"), icons.PEOPLE, Next.RIVALS, mark("Rival")), _MODES
    emblem = Emblem(icons.PEOPLE) if first == second else Emblem("crown", theme.PLAYER_COLOURS[leader])
    is_win = first > second or (first < second and state.rival is Rival.PERSON)
    return Result(heading, figure, facts, _AGAIN, small, emblem, is_win, players=players)
