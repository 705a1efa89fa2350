"""The game's state, the commands that change it, and the events that they bring about."""

from msgspec import Struct, field

from arcade.games.blocks.rules.body import START, Body, cells_under, head_of
from arcade.games.blocks.rules.sight import Ray, target
from arcade.games.blocks.rules.world import HOTBAR, Cell, Material, World, inside

BLOCKS_FOR_A_LEVEL = 8
STRIDE = 1.55
"""The distance from one footstep to the next."""
NOTICEABLE_LANDING = 3.0


class Jump(Struct, frozen=True):
    pass


class Break(Struct, frozen=True):
    aim: Ray


class Place(Struct, frozen=True):
    aim: Ray


class Select(Struct, frozen=True):
    slot: int


class SelectNext(Struct, frozen=True):
    way: int


Command = Jump | Break | Place | Select | SelectNext


class Broke(Struct, frozen=True):
    cell: Cell
    material: Material


class Placed(Struct, frozen=True):
    cell: Cell
    material: Material


class Refused(Struct, frozen=True):
    cell: Cell | None
    """None where nothing is within reach."""


class Selected(Struct, frozen=True):
    pass


class LevelRose(Struct, frozen=True):
    level: int


class Jumped(Struct, frozen=True):
    pass


class Landed(Struct, frozen=True):
    speed: float
    material: Material


class Stepped(Struct, frozen=True):
    material: Material


Event = Broke | Placed | Refused | Selected | LevelRose | Jumped | Landed | Stepped


def level_for(placed: int) -> int:
    return 1 + placed // BLOCKS_FOR_A_LEVEL


class Sandbox(Struct):
    world: World = field(default_factory=World)
    body: Body = field(default_factory=lambda: Body(START))
    slot: int = 1
    placed: int = 0
    _walked: float = STRIDE / 2

    def apply(self, command: Command) -> list[Event]:
        match command:
            case Jump():
                self.body.ask_to_jump()
                return []
            case Select(slot):
                self.slot = slot
                return [Selected()]
            case SelectNext(way):
                return self.apply(Select((self.slot - 1 + way) % len(HOTBAR) + 1))
            case Break(aim):
                return self._break(aim)
            case Place(aim):
                return self._place(aim)

    def tick(self, east: float, south: float, dt: float) -> list[Event]:
        """Let time pass, walking this way. A push longer than one is cut to one."""
        events: list[Event] = [Jumped()] if self.body.try_jump(self.world, dt) else []
        distance = self.body.walk(self.world, east, south, dt)
        if (speed := self.body.fall(self.world, dt)) > NOTICEABLE_LANDING:
            events.append(Landed(speed, self._underfoot()))
        if self.body.grounded:
            self._walked += distance
            if self._walked >= STRIDE:
                self._walked -= STRIDE
                events.append(Stepped(self._underfoot()))
        return events

    def _break(self, aim: Ray) -> list[Event]:
        hit = target(self.world, aim, head_of(self.body.feet))
        if hit is None or hit.cell[1] == 0:
            return [Refused(hit and hit.cell)]
        material = Material(self.world.at(hit.cell))
        self.world.put(hit.cell, Material.AIR)
        return [Broke(hit.cell, material)]

    def _place(self, aim: Ray) -> list[Event]:
        hit = target(self.world, aim, head_of(self.body.feet))
        if hit is None:
            return [Refused(None)]
        cell, material = hit.before, HOTBAR[self.slot - 1]
        if not inside(cell) or self.world.at(cell) or cell in cells_under(self.body.feet):
            return [Refused(cell)]
        self.world.put(cell, material)
        self.placed += 1
        rose = self.placed % BLOCKS_FOR_A_LEVEL == 0
        return [Placed(cell, material), *([LevelRose(level_for(self.placed))] if rose else [])]

    def _underfoot(self) -> Material:
        x, y, z = self.body.feet
        return Material(next(filter(None, map(self.world.at, cells_under((x, y - 0.5, z))))))
