"""The Daily's calendar, with its medals and the run of days."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from arcade.core.colour import BLACK, faded, tinted
from arcade.core.days import day_number, day_parts
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.hud.theme import MEDAL_COLOURS, MEDAL_NAMES, MONTH_NAMES
from arcade.games.jewels.pages.page import Page, Puzzle
from arcade.games.jewels.rules.commands import Mode, OpenDay, Resume
from arcade.games.jewels.rules.daily import daily_key, daily_ruleset
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.view.pictures import grid_picture
from arcade.stage.frame import Frame, Services
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget

_WEEKDAYS = (mark("Mon"), mark("Tue"), mark("Wed"), mark("Thu"), mark("Fri"), mark("Sat"), mark("Sun"))
_FIRST_MONTH = date(1970, 1, 1)


def _month_of(day: int) -> tuple[int, int]:
    year, month, _ = day_parts(day)
    return year, month


def _day_before(day: int) -> int:
    return day_number(date(*day_parts(day)) - timedelta(days=1))


def run_of_days(state: State, today: int) -> int:
    """Count the days in a row that were played on their own date. Today does not break the run before it is over."""
    played = {number for number, day in state.days.items() if day.on_time}
    day, run = today if today in played else _day_before(today), 0
    while day in played:
        day, run = _day_before(day), run + 1
    return run


class CalendarPage(Page):
    name = "calendar"
    title = mark("Daily")
    greatest_size = 820, 600

    def __init__(self, services: Services, frame: Frame, puzzle: Puzzle) -> None:
        super().__init__(services, frame, puzzle)
        today = date(*day_parts(frame.day))
        self._first = today.replace(day=1)
        """This is the first day of the month that is shown."""
        self.gui.focus = f"day{today.day}"

    @property
    def _month(self) -> tuple[int, int]:
        return self._first.year, self._first.month

    def shown(self) -> object:
        return self.frame.day, self._first

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        first_weekday, length = monthrange(*self._month)
        gap, side = kit.px(3), None
        if room.w >= kit.px(660):
            side, room = layout.columns(room, kit.px(220), FILL, gap=kit.px(14))
        elif room.h >= kit.px(600):
            side, room = layout.rows(room, kit.px(136), FILL, gap=kit.gap)
        has_foot = room.h >= kit.px(400)
        top, names, weeks, foot = layout.rows(
            room, kit.target, kit.px(18), FILL, kit.px(34) if has_foot else 0, gap=gap
        )
        cells = layout.grid(weeks, first_weekday + length, len(_WEEKDAYS), gap)[first_weekday:]
        headings = zip(_WEEKDAYS, layout.columns(names, *[FILL] * len(_WEEKDAYS), gap=gap), strict=True)
        weekdays = (
            kit.text(rect, kit.translate(name), TextSize.SMALL, kit.theme.soft_ink, CENTRE) for name, rect in headings
        )
        return (
            *(self._day(kit, self._first.replace(day=n), rect) for n, rect in enumerate(cells, start=1)),
            Widget("weekdays", names, tuple(weekdays)),
            *self._top(kit, top),
            *(self._foot(kit, foot) if has_foot else ()),
            *([self._today(kit, side)] if side else ()),
        )

    def _today(self, kit: Kit, rect: Rect) -> Widget:
        """It shows today's opening board, and says what a press brings."""
        state, today, translate = self.state, self.frame.day, kit.translate
        if state.unfinished_daily(daily_key(today)):
            call, note = mark("Continue"), mark("Your game is waiting.")
        elif today in state.days and state.days[today].tried:
            call, note = mark("Play again"), mark("Any try, on any day, can win a medal.")
        else:
            call, note = mark("Play"), mark("Your first try is the ranked one.")
        inner, texts = rect.inset(kit.px(10)), kit.px(124)
        if rect.w > rect.h:
            picture, words = layout.columns(inner, inner.h, FILL, gap=kit.px(10))
        else:
            picture, words = layout.rows(layout.centred(inner, inner.w, inner.w + texts), inner.w, FILL, gap=kit.gap)
        head, rule, foot = layout.rows(words, kit.px(26), FILL, kit.px(40), gap=kit.px(2))
        action, title = OpenDay(today, today), translate("Today's puzzle")
        button = kit.button("today", foot, translate(call), action, "play", primary=True)
        face = (
            kit.well(rect),
            kit.art(picture, grid_picture(daily_ruleset(today).opening, state.chosen_table)),
            kit.text(head, title, TextSize.HEADING - 2, align=CENTRE, bold=True),
            kit.text(rule, translate(note), TextSize.SMALL + 1, kit.theme.soft_ink, CENTRE),
            *button.base,
            *button.face,
        )
        return Widget("today", rect, face, (), title, Press.ON_RELEASE, True, radius=kit.radius, action=action)

    def _foot(self, kit: Kit, tally: Rect) -> list[Widget]:
        """It counts the month's medals."""
        won = [self.state.medal(day) for day in self.state.days if _month_of(day) == self._month]
        places = layout.centred(tally, kit.px(220), kit.px(26)).columns(len(MEDAL_NAMES) - 1)
        counters = []
        for medal, place in enumerate(places, start=1):
            (icon, figure), count = place.columns(2), str(won.count(medal))
            face = kit.art(icon, icons.MEDAL, MEDAL_COLOURS[medal]), kit.text(figure, count, bold=True)
            counters.append(Widget(f"medals{medal}", place, face, text=count))
        return counters

    def _top(self, kit: Kit, rect: Rect) -> list[Widget]:
        translate, has_old_game = kit.translate, self.state.open_ended_daily is not None
        old, earlier, words, later = layout.columns(
            rect, rect.w * 0.3 if has_old_game else 0, kit.target, FILL, kit.target, gap=kit.px(4)
        )
        month, run = layout.rows(words, layout.Share(1.3), FILL)
        year, number = self._month
        has_later = self._month < _month_of(max([self.frame.day, *self.state.days]))
        days = translate("Days in a row: {count}").format(count=run_of_days(self.state, self.frame.day))
        top = [
            kit.icon_button("earlier", earlier, "back", translate("Previous"), partial(self._turn, -1)),
            kit.label(
                "month", month, f"{translate(MONTH_NAMES[number - 1])} {year}", TextSize.HEADING - 2, kit.theme.ink
            ),
            kit.label("run", run, days, TextSize.SMALL, kit.theme.accent),
        ]
        if has_later:
            top.append(kit.icon_button("later", later, "next", translate("Next"), partial(self._turn, 1)))
        if has_old_game:
            resume = Resume(Mode.DAILY, self.frame.day, self.services.seed)
            top.append(kit.button("old_daily", old, translate("Finish the old Daily"), resume))
        return top

    def _turn(self, step: int) -> None:
        mid_month = self._first + timedelta(days=15 + 30 * step)
        self._first = max(mid_month.replace(day=1), _FIRST_MONTH)

    def _day(self, kit: Kit, when: date, rect: Rect) -> Widget:
        """A day that has been played stays open even if the clock now says that it has not come."""
        state, theme, day, number = self.state, kit.theme, day_number(when), str(when.day)
        if day > self.frame.day and day not in state.days:
            return Widget(
                f"day{number}",
                rect,
                (kit.well(rect), kit.text(rect, number, colour=faded(theme.soft_ink, 0.35), align=CENTRE)),
                text=number,
            )
        is_today, medal = day == self.frame.day, state.medal(day)
        colour, ink = (theme.accent, theme.on_accent) if is_today and not medal else (theme.button, theme.ink)
        metal = MEDAL_COLOURS[medal] if medal else faded(theme.edge, 0.4)
        colour = tinted(metal, BLACK, 0.55) if medal else colour
        border = (kit.px(2.5), theme.accent) if is_today else (kit.px(2) if medal else 1, metal)
        face: list[Shape] = [Box(rect, kit.radius, tinted(colour, BLACK, 0.1), tinted(colour, BLACK, 0.35), *border)]
        is_unfinished, is_tried = (
            state.unfinished_daily(daily_key(day)),
            day in state.days and state.days[day].tried,
        )
        words = room = rect.inset(kit.px(3))
        if is_tried or rect.h >= kit.px(48):  # An empty setting waits for the day's medal.
            words, place = (
                layout.columns(room, FILL, FILL)
                if room.w > room.h * 1.4
                else layout.rows(room, FILL, layout.Share(1.3))
            )
            if is_tried:
                icon = "play" if is_unfinished else icons.MEDAL if medal else "check"
                face.append(kit.art(place, icon, MEDAL_COLOURS[medal] if medal else ink, None if medal else kit.px(18)))
            else:
                face.append(kit.art(place, icons.MEDAL, faded(BLACK, 0.3), min(place.w, place.h) * 0.85))
        face.append(kit.text(words, number, colour=ink, align=CENTRE, bold=is_today))
        text = f"{number} · {kit.translate(MEDAL_NAMES[medal])}" if medal else number
        return Widget(
            f"day{number}",
            rect,
            tuple(face),
            (),
            text,
            Press.ON_RELEASE,
            True,
            radius=kit.radius,
            action=OpenDay(day, self.frame.day),
        )
