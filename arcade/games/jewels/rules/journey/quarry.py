"""The third chapter brings rock."""

from arcade.core.language import mark
from arcade.games.jewels.rules.goals import BREAK_ROCKS, EMPTY_THE_GRID, FREE_CAGED, Goal
from arcade.games.jewels.rules.journey.design import (
    ALL,
    BARS,
    BLOCKS,
    COMMON,
    CORNERS,
    GENTLE,
    SMALL,
    TEES,
    TWISTY,
    Design,
    Pace,
)

DESIGNS = (
    # 41. Two rows crack the rock at once, and then must be built again.
    Design(
        mark("Pebble"),
        """
        ........
        ........
        ........
        SSSOOS..
        SSSOOS..
        ........
        ........
        ........
        """,
        (BREAK_ROCKS,),
        SMALL,
        "RET",
        Pace.RESTFUL,
        mark("Rock cracks at one clear, and breaks at the next"),
    ),
    # 42. Only the base is whole.
    Design(
        mark("Cairn"),
        """
        ........
        ...o....
        ...oo...
        ..ooo...
        ..OOOO..
        .EEEEEE.
        EE.EE.EE
        ........
        """,
        (BREAK_ROCKS,),
        GENTLE,
        "STA",
        Pace.RESTFUL,
        mark("Cracked rock needs only one more clear"),
    ),
    # 43. Cracked rock still fills its line, so the second clear is short.
    Design(
        mark("Anvil"),
        """
        ........
        .T..T...
        ..RR....
        OOOOOO..
        ..AAA...
        ..AAA...
        .AAAAA..
        ........
        """,
        (BREAK_ROCKS, Goal("R", 12)),
        BARS,
        "RSE",
        Pace.RESTFUL,
    ),
    # 44. The two rock rows are best cleared together.
    Design(
        mark("Mountain"),
        """
        ......TT
        ...S..TT
        ..SSS...
        ..OOO...
        .OOOOO..
        .EEEEEE.
        EEE..EEE
        ........
        """,
        (BREAK_ROCKS,),
        COMMON,
        "RAT",
    ),
    # 45. The stones share rows and never columns.
    Design(
        mark("Stepping stones"),
        """
        ........
        SS.SS.SS
        .O..O..O
        ........
        S.SS.SS.
        O..O..O.
        ........
        SS.SS.SS
        """,
        (BREAK_ROCKS,),
        GENTLE,
        "SET",
    ),
    # 46. Missing bricks make a jigsaw.
    Design(
        mark("Wall"),
        """
        ........
        RR.oo.RR
        .oo..oo.
        RR.RR.RR
        o..oo..o
        R......R
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        GENTLE,
        "TS",
        Pace.RESTFUL,
    ),
    # 47. The tower's columns crack the middle of the reef.
    Design(
        mark("Lighthouse"),
        """
        T..tt..T
        ...RR...
        ...SS...
        ...RR...
        ...SS...
        ..OOOO..
        .ooOOoo.
        ........
        """,
        (BREAK_ROCKS, FREE_CAGED),
        COMMON,
        "AET",
    ),
    # 48. The shell is thick, and three rows must each clear twice.
    Design(
        mark("Tortoise"),
        """
        ........
        ..OOO...
        .OoOoO..
        .OOOOOEE
        EEEEEE.E
        .E...E..
        ........
        ........
        """,
        (BREAK_ROCKS,),
        ALL,
        "TAS",
        Pace.HARD,
    ),
    # 49. The shell need not be broken, only passed through.
    Design(
        mark("Geode"),
        """
        ........
        ..oooo..
        .oAAAAo.
        .oAaaAo.
        .oAAAAo.
        ..oooo..
        ........
        ........
        """,
        (FREE_CAGED, Goal("A", 32)),
        BLOCKS,
        "AAT",
        Pace.RESTFUL,
    ),
    # 50. A ring asks for both rows and columns.
    Design(
        mark("Stone circle"),
        """
        ...oo...
        .O....O.
        ........
        o..TT..o
        o..TT..o
        ........
        .O....O.
        ...oo...
        """,
        (BREAK_ROCKS,),
        COMMON,
        "RSE",
    ),
    # 51. Lava fills the columns that the rock does not.
    Design(
        mark("Volcano"),
        """
        .R..T.R.
        ...RT...
        ..R.R...
        ...RR...
        ..ORRO..
        .OORROO.
        .oooooo.
        ........
        """,
        (BREAK_ROCKS, Goal("R", 18)),
        COMMON,
        "RTS",
    ),
    # 52. The head is an arch across three rows.
    Design(
        mark("Pickaxe"),
        """
        ..OOO...
        .o.T.o..
        o..T..o.
        ...T....
        ...T....
        ...T....
        ........
        .s...e..
        """,
        (BREAK_ROCKS, FREE_CAGED),
        CORNERS,
        "TAR",
    ),
    # 53. The two posts are columns that clear twice.
    Design(
        mark("Well"),
        """
        ..RRRR..
        .RRRRRR.
        .T.A..T.
        .T.s..T.
        .O....O.
        .O....O.
        .oooooo.
        ........
        """,
        (BREAK_ROCKS, FREE_CAGED),
        BARS,
        "SEA",
        Pace.RESTFUL,
    ),
    # 54. The slopes take T pieces and corners.
    Design(
        mark("Pyramid"),
        """
        ........
        ........
        ...tt...
        ..oTTo..
        .oTooTo.
        oTT..TTo
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        TEES,
        "SR",
    ),
    # 55. A great mass of rock is also a great help in filling lines.
    Design(
        mark("Elephant"),
        """
        ........
        .oooo...
        oOOOOoo.
        oOOOOo.o
        .o..o..o
        .o..o..o
        ........
        EE.EE.EE
        """,
        (BREAK_ROCKS,),
        COMMON,
        "TAR",
    ),
    # 56. The blade's column frees the sword, and leaves the stone split.
    Design(
        mark("Sword in the stone"),
        """
        ...r....
        ..TTT...
        ...S....
        ...S....
        ..OsO...
        .OOsOO..
        .ooooo..
        ........
        """,
        (FREE_CAGED, BREAK_ROCKS),
        TWISTY,
        "TEA",
        Pace.HARD,
    ),
    # 57. All the rock is cracked already.
    Design(
        mark("Snowman"),
        """
        ...AA...
        ..AAAA..
        ...oo...
        ...ooR..
        ..oSoo..
        .ooSooo.
        ..oooo..
        ........
        """,
        (BREAK_ROCKS, Goal("S", 14)),
        GENTLE,
        "SSE",
        Pace.RESTFUL,
    ),
    # 58. The walls are best left standing, since they help every row.
    Design(
        mark("Mine"),
        """
        OO....OO
        O.t..r.O
        ........
        ..E..E..
        .EEEEEE.
        ..A..A..
        o......o
        oo.ss.oo
        """,
        (FREE_CAGED, Goal("E", 16)),
        ALL,
        "ETS",
    ),
    # 59. Bars alone can pass between the stones.
    Design(
        mark("Sieve"),
        """
        ........
        .o.o.o..
        ........
        ..o.O.o.
        ........
        .o.o.o..
        ........
        ........
        """,
        (BREAK_ROCKS,),
        BARS,
        "RSEAT",
    ),
    # 60. The towers, the keep and the prisoner each need their own line.
    Design(
        mark("Castle"),
        """
        R......R
        O..oo..O
        O..oo..O
        oo.OO.oo
        oooaaoo.
        oo....oo
        oo....oo
        ........
        """,
        (BREAK_ROCKS, FREE_CAGED),
        ALL,
        "TSE",
        Pace.HARD,
    ),
)
