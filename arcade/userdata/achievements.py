"""The one place that counts: it turns what games report into statistics, charts and achievements."""

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from arcade.stage.game import Game
from arcade.stage.records import Achievement
from arcade.stage.requests import Result, Tally
from arcade.userdata.records import MAX_COUNT, RESULTS_KEPT, SAMPLES_KEPT, Record, Records
from arcade.userdata.registry import RECORDS
from arcade.userdata.store import UserData

SAMPLE_SECONDS = 60


class Achievements:
    """Keeps the current player's records. A method that can earn achievements returns the new ones."""

    def __init__(self, userdata: UserData) -> None:
        self._userdata = userdata
        self._unsaved_by_player: defaultdict[int, dict[str, Record]] = defaultdict(dict)
        """Changes wait here for `save`, so that a move does not cost a second write to the disk."""
        self._overwritten: set[tuple[int, str]] = set()
        """These players' games have been set by a script in this run."""
        self._last_read: object = None

    def record(self, game: Game[Any]) -> Record:
        return self._unsaved.get(game.id) or self._records.games.get(game.id) or Record()

    def count(self, game: Game[Any], report: Tally | Result, day: int) -> list[Achievement]:
        record = self.record(game)
        if (self._userdata.player, game.id) in self._overwritten:
            return []
        if isinstance(report, Result):
            values = (*record.results.get(report.series, ()), min(report.value, MAX_COUNT))[-RESULTS_KEPT:]
            return self._change(game, replace(record, results=record.results | {report.series: values}), day)
        amount = report.amount if report.keeps_best else record.stats.get(report.stat, 0) + report.amount
        return self._change(game, _raised(record, {report.stat: amount}), day)

    def read_save(self, game: Game[Any], now: float, day: int) -> list[Achievement]:
        """Grant what the latest save proves, and add it to the game's curve."""
        record, save = self.record(game), self._userdata.load(game.id)
        if game.records is None or save is None or save is self._last_read or record.is_overwritten:
            return []
        self._last_read = save
        record = _raised(record, game.records.proved(save))
        if game.records.curve:
            record = _sampled(record, int(now), math.log10(max(1, game.records.curve.amount(save))))
        return self._change(game, record, day)

    def note_overwritten(self, game: Game[Any]) -> None:
        """A script has set the game's state. Nothing counts for the rest of this run, and its save proves nothing."""
        if game.records:
            self._overwritten.add((self._userdata.player, game.id))
            self._unsaved[game.id] = replace(self.record(game), is_overwritten=True)
            self.save()

    def note_erased(self, game: Game[Any]) -> None:
        """The game begins from nothing, so its save can be believed again. Achievements stay."""
        self._overwritten.discard((self._userdata.player, game.id))
        self._last_read = None
        self._unsaved[game.id] = replace(self.record(game), is_overwritten=False, samples=())

    def save(self) -> None:
        if self._unsaved:
            self._userdata.save(RECORDS, replace(self._records, games=self._records.games | self._unsaved))
            self._unsaved.clear()

    @property
    def _unsaved(self) -> dict[str, Record]:
        return self._unsaved_by_player[self._userdata.player]

    @property
    def _records(self) -> Records:
        return self._userdata.load(RECORDS) or Records()

    def _change(self, game: Game[Any], record: Record, day: int) -> list[Achievement]:
        declared = game.records.achievements if game.records else ()
        new = [
            each for each in declared if each.id not in record.earned and record.stats.get(each.stat, 0) >= each.goal
        ]
        record = replace(record, earned=record.earned | {each.id: day for each in new})
        if record != self.record(game):
            self._unsaved[game.id] = record
        if new:
            self.save()
        return new


def _raised(record: Record, amounts: Mapping[str, int]) -> Record:
    higher = {name: min(amount, MAX_COUNT) for name, amount in amounts.items() if amount > record.stats.get(name, 0)}
    return replace(record, stats=record.stats | higher)


def _sampled(record: Record, now: int, logarithm: float) -> Record:
    samples, sample = record.samples, (max(0, now), round(logarithm, 3))
    if samples and (sample[1] == samples[-1][1] or abs(now - samples[-1][0]) < SAMPLE_SECONDS):
        return record
    samples = tuple(each for each in samples if each[0] < now)  # The clock may have been put back.
    if len(samples) == SAMPLES_KEPT:
        samples = samples[::2]
    return replace(record, samples=(*samples, sample))
