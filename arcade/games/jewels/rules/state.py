"""All that the puzzle remembers: a game in hand for each mode, and what the player has earned."""

from msgspec import Struct, field

from arcade.games.jewels.rules.commands import Mode, Rival, TableId
from arcade.games.jewels.rules.daily import Day, daily_key
from arcade.games.jewels.rules.journey.levels import CHAPTERS, DESIGNS, LAST_LEVEL, chapter_index, levels_of
from arcade.games.jewels.rules.modes import OPEN_ENDED_DAILY
from arcade.games.jewels.rules.round import Round


class State(Struct):
    games: dict[Mode, Round]
    mode: Mode = Mode.ENDLESS
    waiting_dailies: list[Round] = field(default_factory=list)
    """These are the unfinished games of other dates. Only finishing or restarting one removes it."""
    bests: dict[str, int] = field(default_factory=dict)
    """The best scores are kept by each ruleset's `best_key`."""
    days: dict[int, Day] = field(default_factory=dict)
    stars: dict[int, int] = field(default_factory=dict)
    rival: Rival = Rival.PERSON
    chosen_table: TableId = TableId.MAHOGANY
    tray_on_left: bool = False
    has_moved: bool = False
    """The first move is shown to the player until this is true."""

    @staticmethod
    def first(seed: int) -> "State":
        return State({Mode.ENDLESS: Round.begin(Mode.ENDLESS, seed)})

    @property
    def round(self) -> Round:
        return self.games[self.mode]

    @property
    def games_in_hand(self) -> list[Round]:
        return [*self.games.values(), *self.waiting_dailies]

    @property
    def best(self) -> int:
        return self.bests.get(self.round.ruleset.best_key, 0)

    @property
    def is_computers_turn(self) -> bool:
        return self.round.turn == 1 and self.rival is not Rival.PERSON and not self.round.over

    # The Daily.

    @property
    def day(self) -> Day | None:
        """This is the record of the date whose 30-piece puzzle is on the table, if one is."""
        game = self.round
        return self.days.get(game.day) if game.ruleset.best_key == daily_key(game.day) else None

    def unfinished_daily(self, best_key: str) -> Round | None:
        return next(
            (game for game in self.games_in_hand if game.ruleset.best_key == best_key and game.in_progress), None
        )

    @property
    def open_ended_daily(self) -> Round | None:
        """A save from before the 30-piece Daily may hold one of these."""
        return self.unfinished_daily(OPEN_ENDED_DAILY.best_key)

    def medal(self, day: int) -> int:
        """Return 1 for bronze, 2 for silver, 3 for gold, and otherwise 0."""
        return self.days[day].medal_for(self.bests.get(daily_key(day), 0)) if day in self.days else 0

    # The Journey.

    @property
    def next_level(self) -> int:
        return next((level for level in DESIGNS if level not in self.stars), LAST_LEVEL)

    def is_open(self, level: int) -> bool:
        return level == 1 or level in self.stars or level - 1 in self.stars

    @property
    def tables(self) -> list[TableId]:
        """Winning a chapter's last level earns its table."""
        earned = [chapter.table for n, chapter in enumerate(CHAPTERS) if n == 0 or levels_of(n)[-1] in self.stars]
        return [*earned, TableId.CONTRAST]

    @property
    def table(self) -> TableId:
        """A level is played on its chapter's table, unless the player needs high contrast."""
        if self.mode is Mode.JOURNEY and self.chosen_table is not TableId.CONTRAST:
            return CHAPTERS[chapter_index(self.round.level)].table
        return self.chosen_table
