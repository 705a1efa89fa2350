"""The puzzle's achievements and charts, and what each move reports for them."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from msgspec.structs import replace

from arcade.core.days import day_parts
from arcade.core.drawing import Drawing, arc, disc, drawing, fill, star, stroke, without
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.rules.commands import Mode, Rival
from arcade.games.jewels.rules.daily import Day, daily_key
from arcade.games.jewels.rules.events import Cleared, JewelsEvent
from arcade.games.jewels.rules.journey.levels import LAST_LEVEL, LEVELS_IN_A_CHAPTER
from arcade.games.jewels.rules.modes import CLASSIC, ENDLESS
from arcade.games.jewels.rules.round import Round, Stakes
from arcade.games.jewels.rules.save import Save, SavedDay
from arcade.stage.records import Achievement, GameRecords, Series, Tier
from arcade.stage.requests import Result, Tally

BRONZE, SILVER, GOLD = Tier
CROWDED = 48
GOLD_MEDAL = THREE_STARS = 3


def _bars(count: int) -> Drawing:
    heights = (12 + (n - (count - 1) / 2) * 5.2 for n in range(count))
    return drawing(*(stroke(4, y, 20, y, width=3) for y in heights))


_CROSS = drawing(stroke(12, 3, 12, 21, width=4.4), stroke(3, 12, 21, 12, width=4.4), without(disc(12, 12, 1.3)))
_LINKS = drawing(*(arc(x, 12, 3.4, width=1.9) for x in (5.5, 12, 18.5)))
_LIFEBELT = drawing(
    arc(12, 12, 7.2, width=5), without(stroke(3, 3, 21, 21, width=1.6)), without(stroke(3, 21, 21, 3, width=1.6))
)
_GEM = drawing(fill(7, 5, 17, 5, 21.5, 10, 12, 21, 2.5, 10, rounding=0.4), without(stroke(1, 10, 23, 10, width=1.1)))
_FLAG = drawing(stroke(6, 3, 6, 21), fill(7, 4, 20, 8.5, 7, 13))
_SUMMIT = drawing(
    fill(2, 20, 10, 8, 14, 14, 16.5, 11, 22, 20),
    stroke(10, 8, 10, 2.5, width=1.4),
    fill(10, 2, 15, 3.6, 10, 5.2, rounding=0.3),
)
_THREE_STARS = drawing(*(star(5, 4.6, 2, 0.3, centre) for centre in ((5.5, 16), (12, 7), (18.5, 16))))
_CUP = drawing(
    fill(7, 4, 17, 4, 16, 11, 12, 14, 8, 11),
    arc(12, 7, 8.4, 80, 280, 1.5),
    stroke(12, 14, 12, 20),
    stroke(8, 20, 16, 20),
)
_ROBOT = drawing(
    fill(5, 9, 19, 9, 19, 19, 5, 19, rounding=1.6),
    stroke(12, 8, 12, 3, width=1.8),
    without(disc(9, 13, 1.8)),
    without(disc(15, 13, 1.8)),
)
_SWORDS = drawing(
    stroke(4, 20, 20, 4), stroke(20, 20, 4, 4), stroke(4, 14, 10, 20, width=2), stroke(20, 14, 14, 20, width=2)
)

# fmt: off
ACHIEVEMENTS = (
    Achievement("double", mark("Double"), mark("Clear two lines with one piece."),
                _bars(2), BRONZE, "lines_at_once", 2),
    Achievement("triple", mark("Hat trick"), mark("Clear three lines with one piece."),
                _bars(3), SILVER, "lines_at_once", 3),
    Achievement("quad", mark("Landslide"), mark("Clear four lines with one piece."),
                _bars(4), GOLD, "lines_at_once", 4),
    Achievement("cross", mark("Crossroads"), mark("Clear a row and a column with one piece."),
                _CROSS, BRONZE, "crosses"),
    Achievement("chain", mark("On a roll"), mark("Clear a line on three moves running."),
                _LINKS, BRONZE, "run", 3),
    Achievement("blaze", mark("Unstoppable"), mark("Clear a line on six moves running."),
                "flame", GOLD, "run", 6),
    Achievement("spotless", mark("Spotless"), mark("Empty the whole grid, outside the Journey."),
                icons.EMPTY_GRID, SILVER, "emptied"),
    Achievement("escape", mark("Narrow escape"), mark("Clear a line when three quarters of the grid is full."),
                _LIFEBELT, SILVER, "escapes"),
    Achievement("pure", mark("Flawless"), mark("Clear a line of one kind of gem, outside the Journey."),
                _GEM, GOLD, "pure_lines"),
    Achievement("endless", mark("In the zone"), mark("Score 5,000 in Endless."),
                "endless", BRONZE, "endless", 5_000),
    Achievement("classic", mark("Old school"), mark("Score 3,000 in Classic."),
                icons.BLOCKS, SILVER, "classic", 3_000),
    Achievement("master", mark("Master cutter"), mark("Score 15,000 in Classic."),
                "crown", GOLD, "classic", 15_000),
    Achievement("streak", mark("Momentum"), mark("Raise Streak's multiplier to ten."),
                "bolt", SILVER, "multiplier", 10),
    Achievement("first_level", mark("First step"), mark("Win a level of the Journey."),
                _FLAG, BRONZE, "levels"),
    Achievement("chapter", mark("Apprentice"), mark("Win twenty levels of the Journey."),
                icons.MAP, BRONZE, "levels", LEVELS_IN_A_CHAPTER),
    Achievement("journey", mark("Journey's end"), mark("Win every level of the Journey."),
                _SUMMIT, GOLD, "levels", LAST_LEVEL),
    Achievement("perfect", mark("Not a piece wasted"), mark("Earn three stars on fifteen levels."),
                _THREE_STARS, SILVER, "perfect_levels", 15),
    Achievement("constellation", mark("Constellation"), mark("Earn three stars on every level."),
                "star", GOLD, "perfect_levels", LAST_LEVEL),
    Achievement("medal", mark("On the podium"), mark("Earn a medal in the Daily."),
                icons.MEDAL, BRONZE, "medals"),
    Achievement("gold", mark("Gold standard"), mark("Earn a gold medal in the Daily."),
                _CUP, SILVER, "golds"),
    Achievement("week", mark("Seven days"), mark("Play the Daily on seven days running."),
                "calendar", SILVER, "days_running", 7),
    Achievement("friend", mark("Good company"), mark("Finish a Duel with another person."),
                icons.PEOPLE, BRONZE, "shared_duels"),
    Achievement("duel", mark("Spanner in the works"), mark("Beat the computer in a Duel."),
                _ROBOT, BRONZE, "duels_won"),
    Achievement("champion", mark("Champion"), mark("Beat the computer at its strongest."),
                _SWORDS, GOLD, "hard_duels_won"),
    Achievement("tourist", mark("Window shopper"), mark("Try all six modes."),
                icons.MODES, BRONZE, "modes", len(Mode)),
)
# fmt: on
SERIES = (
    Series(Mode.ENDLESS.value, mark("Endless")),
    Series(Mode.CLASSIC.value, mark("Classic")),
    Series(Mode.JOURNEY.value, mark("Journey")),
    Series(Mode.DAILY.value, mark("Daily")),
    Series(Mode.STREAK.value, mark("Streak")),
    Series(Mode.DUEL.value, mark("Duel")),
)


def reports_for(game: Round, rival: Rival, happened: Sequence[JewelsEvent]) -> list[Tally | Result]:
    """Practice, a game that was set up and the second player's moves count for nothing."""
    if game.stakes is Stakes.PRACTICE or game.moves is None:
        return []
    reached: dict[str, int] = {}
    cleared = next((event for event in happened if isinstance(event, Cleared)), None)
    if cleared and (game.now.placed - 1) % game.ruleset.players == 0:
        reached |= _clear_stats(game, cleared)
    if game.over and game.mode is Mode.DUEL:
        own, other = game.now.scores
        has_won = rival is not Rival.PERSON and own > other
        reached |= {
            "shared_duels": rival is Rival.PERSON,
            "duels_won": has_won,
            "hard_duels_won": has_won and rival is Rival.HARD,
        }
    tallies = [Tally(stat, int(amount), keeps_best=True) for stat, amount in reached.items() if amount]
    return [*tallies, Result(game.mode.value, game.score)] if game.over else [*tallies]


def _clear_stats(game: Round, cleared: Cleared) -> dict[str, int]:
    clear, is_dealt_at_random = cleared.clear, game.mode is not Mode.JOURNEY
    lines = [{gem for cell, gem in clear.struck.items() if cell[0] == row} for row in clear.rows]
    lines += [{gem for cell, gem in clear.struck.items() if cell[1] == column} for column in clear.columns]
    return {
        "lines_at_once": clear.lines,
        "crosses": bool(clear.rows and clear.columns),
        "run": cleared.run if game.mode is not Mode.DUEL else 0,
        "emptied": is_dealt_at_random and cleared.emptied,
        "escapes": is_dealt_at_random and game.position.filled.bit_count() + len(clear.struck) >= CROWDED,
        "pure_lines": is_dealt_at_random and any(len(gems) == 1 for gems in lines),
        "multiplier": game.now.multiplier.value if game.mode is Mode.STREAK else 0,
    }


def _proved(save: Save) -> dict[str, int]:
    medals = [Day(day.targets).medal_for(save.bests.get(daily_key(number), 0)) for number, day in save.days]
    return {
        "endless": save.bests.get(ENDLESS.best_key, 0),
        "classic": save.bests.get(CLASSIC.best_key, 0),
        "levels": len(save.stars),
        "perfect_levels": sum(stars == THREE_STARS for _, stars in save.stars),
        "medals": len(medals) - medals.count(0),
        "golds": medals.count(GOLD_MEDAL),
        "days_running": _longest_run([number for number, day in save.days if day.on_time]),
        "modes": len(save.games),
    }


def _longest_run(numbers: Sequence[int]) -> int:
    days = []
    for number in sorted(numbers):
        try:
            days.append(date(*day_parts(number)).toordinal())
        except (ValueError, OverflowError):  # A script can open a Daily on a number that is no date.
            continue
    runs = groupby(day - place for place, day in enumerate(days))
    return max((len(list(run)) for _, run in runs), default=0)


def _with_medals(replaced: Save, imported: Save) -> Save:
    days, bests = dict(imported.days), dict(imported.bests)
    for number, own in replaced.days:
        other, key = days.get(number, own), daily_key(number)
        days[number] = SavedDay(other.targets or own.targets, own.tried or other.tried, own.on_time or other.on_time)
        if key in replaced.bests:
            bests[key] = max(replaced.bests[key], bests.get(key, 0))
    return replace(imported, days=list(days.items()), bests=bests)


RECORDS = GameRecords(ACHIEVEMENTS, _proved, SERIES, merged=_with_medals)
