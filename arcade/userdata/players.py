"""Adds, changes, switches and removes the people who share a device."""

from msgspec.structs import replace

from arcade.core.language import Translate
from arcade.core.schema import require
from arcade.leaderboard.protocol import normalise_name
from arcade.leaderboard.score_file import UNSIGNED
from arcade.leaderboard.scorekeeper import Scorekeeper, Signer
from arcade.userdata.records import Records
from arcade.userdata.registry import PLAYERS, RECORDS
from arcade.userdata.roster import MAX_PLAYERS, Player, Roster
from arcade.userdata.store import UserData


def roster_of(userdata: UserData) -> Roster:
    return userdata.load(PLAYERS) or Roster()


def signer_of(userdata: UserData) -> Signer:
    player = next(player for player in roster_of(userdata).players if player.id == userdata.player)
    return Signer(player.id, player.name or UNSIGNED, (userdata.load(RECORDS) or Records()).entries)


def _folded(name: str) -> str:
    """A name matches in any letter case, Turkish or not."""
    return " ".join(name.replace("İ", "i").casefold().replace("ı", "i").split())


class Players:
    """The device's players. Whoever is current owns the games, records and scores that are read and written."""

    def __init__(self, userdata: UserData, scores: Scorekeeper) -> None:
        self._userdata, self._scores = userdata, scores
        userdata.player = roster_of(userdata).current

    @property
    def all(self) -> tuple[Player, ...]:
        return roster_of(self._userdata).players

    @property
    def current(self) -> Player:
        return next(player for player in self.all if player.id == self._userdata.player)

    @property
    def has_room(self) -> bool:
        return len(self.all) < MAX_PLAYERS

    def name_of(self, player: Player, translate: Translate = str) -> str:
        """A first player who was never named goes by their name on the boards, if they have one."""
        if player.name:
            return player.name
        on_boards = self._scores.score_file.name
        return translate("Player 1") if on_boards == UNSIGNED else on_boards

    def find(self, name: str) -> Player | None:
        return next((player for player in self.all if _folded(self.name_of(player)) == _folded(name)), None)

    def switch(self, player: Player, *, remember: bool = True) -> None:
        self._userdata.player = player.id
        self._scores.forget_player()
        if remember:
            self._save(current=player.id)

    def add(self, name: str) -> Player:
        """Raises ValueError."""
        require(self.has_room, f"a device has at most {MAX_PLAYERS} players")
        roster = roster_of(self._userdata)
        colour = min(set(range(MAX_PLAYERS)) - {player.colour for player in roster.players})
        player = Player(roster.next_id, self.free_name(name), colour)
        self._save(players=(*roster.players, player), next_id=player.id + 1)
        return player

    def change(self, player: Player) -> None:
        """A new name is also the player's name on the boards from now on. Earlier scores keep theirs."""
        if player.name and player.name not in (other.name for other in self.all):
            self._scores.set_name(player.id, player.name)
        self._save(players=tuple(player if other.id == player.id else other for other in self.all))

    def remove(self, player: Player) -> None:
        """Their files are kept aside, and their scores stay on the boards. The last player cannot be removed."""
        others = tuple(other for other in self.all if other.id != player.id)
        require(others, "the last player cannot be removed")
        following = others[0] if player.id == self.current.id else self.current
        self.switch(following, remember=False)
        self._save(players=others, current=following.id)
        self._userdata.set_aside(player.id)

    def free_name(self, text: str, player: Player | None = None) -> str:
        """Returns the name in its normal form. Raises ValueError if it is no name, or another player's."""
        name = normalise_name(text)
        owner = self.find(name)
        require(owner is None or (player and owner.id == player.id), "another player has that name")
        return name

    def _save(self, **changes: object) -> None:
        self._userdata.save(PLAYERS, replace(roster_of(self._userdata), **changes))
