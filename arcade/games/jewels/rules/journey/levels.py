"""Joins each level's design to its deal, to make its rules."""

from functools import cache, partial
from typing import NamedTuple

from arcade.core.language import mark
from arcade.core.schema import require
from arcade.games.jewels.rules.commands import Place, TableId
from arcade.games.jewels.rules.dealer import deal_given
from arcade.games.jewels.rules.journey import aviary, garden, observatory, quarry, workshop
from arcade.games.jewels.rules.journey.deals import DEALS
from arcade.games.jewels.rules.journey.design import Design
from arcade.games.jewels.rules.ruleset import Ruleset
from arcade.games.jewels.rules.shapes import SHAPES, Piece

LEVELS_IN_A_CHAPTER = 20
MAX_STARS = 3
NUMBERED_SHAPES = tuple(SHAPES.values())


class Chapter(NamedTuple):
    name: str
    table: TableId
    designs: tuple[Design, ...]


CHAPTERS = (
    Chapter(mark("The Workshop"), TableId.MAHOGANY, workshop.DESIGNS),
    Chapter(mark("The Aviary"), TableId.MARBLE, aviary.DESIGNS),
    Chapter(mark("The Quarry"), TableId.SLATE, quarry.DESIGNS),
    Chapter(mark("The Garden"), TableId.BAMBOO, garden.DESIGNS),
    Chapter(mark("The Observatory"), TableId.LAPIS, observatory.DESIGNS),
)
DESIGNS = dict(enumerate((design for chapter in CHAPTERS for design in chapter.designs), start=1))
LAST_LEVEL = len(DESIGNS)


def chapter_index(level: int) -> int:
    return (level - 1) // LEVELS_IN_A_CHAPTER


def levels_of(chapter: int) -> range:
    return range(chapter * LEVELS_IN_A_CHAPTER + 1, (chapter + 1) * LEVELS_IN_A_CHAPTER + 1)


@cache
def level_ruleset(level: int) -> Ruleset:
    require(level in DESIGNS, f"a level's number is from 1 to {LAST_LEVEL}")
    three_stars, two_stars, pieces, solution = DEALS[level]
    dealt = tuple(Piece(NUMBERED_SHAPES[int(word[1:])], word[0]) for word in pieces.split())
    moves = tuple(Place(*map(int, word)) for word in solution.split())
    return ruleset_of(DESIGNS[level], dealt, (three_stars, two_stars, len(dealt)), moves)


def ruleset_of(
    design: Design, pieces: tuple[Piece, ...], star_limits: tuple[int, ...] = (), solution: tuple[Place, ...] = ()
) -> Ruleset:
    return Ruleset(
        partial(deal_given, pieces),
        design.grid,
        design.goals,
        limit=len(pieces),
        pieces=pieces,
        solution=solution,
        star_limits=star_limits,
        allows_undo=True,
    )
