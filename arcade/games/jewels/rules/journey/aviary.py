"""The second chapter brings cages."""

from arcade.core.language import mark
from arcade.games.jewels.rules.goals import EMPTY_THE_GRID, FREE_CAGED, Goal
from arcade.games.jewels.rules.journey.design import (
    ALL,
    BARS,
    BLOCKS,
    COMMON,
    CORNERS,
    GENTLE,
    LARGE,
    SMALL,
    TEES,
    TWISTY,
    Design,
    Pace,
)

DESIGNS = (
    # 21. One row frees all three cages.
    Design(
        mark("Canary"),
        """
        ........
        ...TT...
        ..TTTR..
        .TtttT..
        ..TTT...
        ...E....
        .EEEEE..
        ........
        """,
        (FREE_CAGED, Goal("T", 16)),
        SMALL,
        "TSA",
        Pace.RESTFUL,
        mark("Clear a line through a cage to free its gem"),
    ),
    # 22. Two columns do the work of three rows.
    Design(
        mark("Lantern"),
        """
        ...AA...
        ..A..A..
        ..AAAA..
        ..AttA..
        ..AttA..
        ..AttA..
        ..AAAA..
        ........
        """,
        (FREE_CAGED, Goal("A", 20)),
        GENTLE,
        "ASE",
        Pace.RESTFUL,
    ),
    # 23. The cages are as far apart as they can be.
    Design(
        mark("Four posts"),
        """
        r......r
        .T....T.
        ..T..T..
        ...SS...
        ...SS...
        ..T..T..
        .T....T.
        r......r
        """,
        (FREE_CAGED,),
        BARS,
        "SEA",
        Pace.RESTFUL,
        mark("Choose the lines that pass through most cages"),
    ),
    # 24. Each eye shares a column with a foot.
    Design(
        mark("Owl"),
        """
        .A....A.
        .AAAAAA.
        .AtAAtA.
        .AATTAA.
        ..AAAA..
        ..AAAA..
        ..t..t..
        ........
        """,
        (FREE_CAGED, Goal("A", 22)),
        COMMON,
        "ASR",
    ),
    # 25. The beads hang in pairs, a row for each.
    Design(
        mark("Necklace"),
        """
        T......T
        T......T
        .T....T.
        .s....s.
        ..T..T..
        ..eTTe..
        ...rr...
        ........
        """,
        (FREE_CAGED,),
        COMMON,
        "TAS",
    ),
    # 26. A small jigsaw gives a rest.
    Design(
        mark("Pea pod"),
        """
        ........
        ........
        ..EEEE..
        EEeeee.E
        .EEEEEE.
        ...EE...
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        SMALL,
        "TR",
        Pace.RESTFUL,
    ),
    # 27. No two cages share a line.
    Design(
        mark("Staircase"),
        """
        .......s
        ......sA
        .....sA.
        ....sA..
        ...sA...
        ..sA....
        .AA.....
        AA......
        """,
        (FREE_CAGED,),
        CORNERS,
        "TRE",
        Pace.HARD,
    ),
    # 28. The glass already fills both ends of every row.
    Design(
        mark("Aquarium"),
        """
        S......S
        S.t....S
        S....r.S
        S......S
        S.a..E.S
        SE...E.S
        SE.E.E.S
        ........
        """,
        (FREE_CAGED, Goal("E", 12)),
        GENTLE,
        "ETA",
    ),
    # 29. Blocks fill the two lanes beside the light.
    Design(
        mark("Traffic light"),
        """
        ..AAAA..
        ..ArrA..
        ..AAAA..
        ..AttA..
        ..AAAA..
        ..AeeA..
        ........
        ...AA...
        """,
        (FREE_CAGED, Goal("R", 10), Goal("E", 10)),
        BLOCKS,
        "RET",
        Pace.RESTFUL,
    ),
    # 30. The hollow inside must be filled with care.
    Design(
        mark("Treasure chest"),
        """
        ........
        ..RRRR..
        .RttttR.
        .RRRRRR.
        .T.aa.T.
        .T....T.
        .TTTTTT.
        ........
        """,
        (FREE_CAGED, Goal("T", 20)),
        ALL,
        "TSE",
    ),
    # 31. Three rows or five columns will do.
    Design(
        mark("Bunch of grapes"),
        """
        ....EE..
        ...E....
        .aAaAa..
        .AAAAA..
        ..aAa...
        ..AAA...
        ...a....
        ........
        """,
        (FREE_CAGED,),
        TEES,
        "EST",
    ),
    # 32. Corners must tile one large room.
    Design(
        mark("Window"),
        """
        ........
        TTT..TTT
        Ts....sT
        T......T
        Ts....sT
        TTT..TTT
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        CORNERS,
        "RE",
    ),
    # 33. The spots lie in three nearly full rows.
    Design(
        mark("Ladybird"),
        """
        ..A..A..
        ...AA...
        ..RRRR..
        .RaRRaR.
        .RRRRRR.
        .aRRRRa.
        ..RaaR..
        ........
        """,
        (FREE_CAGED, Goal("R", 26)),
        COMMON,
        "RRSE",
        Pace.RESTFUL,
    ),
    # 34. The hole at the centre blocks both useful lines, so four others may be quicker.
    Design(
        mark("Compass"),
        """
        ...r....
        ...R....
        ..TTT...
        sST.TSs.
        ..TTT...
        ...S....
        ...s....
        ........
        """,
        (FREE_CAGED, Goal("T", 14)),
        TWISTY,
        "TEA",
    ),
    # 35. Strings hang in the way of the columns.
    Design(
        mark("Balloons"),
        """
        .rR...sS
        .RR...SS
        ...eE...
        .T.EE.T.
        .T....T.
        ...T....
        ...T....
        ........
        """,
        (FREE_CAGED, Goal("R", 8), Goal("S", 8)),
        COMMON,
        "RSA",
    ),
    # 36. The spiral hides gaps of every size.
    Design(
        mark("Snail"),
        """
        ........
        .AAAA...
        A....A..
        A.rr.A.E
        A.A..A.e
        A..AA.EE
        .EEEEEE.
        ........
        """,
        (FREE_CAGED,),
        GENTLE,
        "TS",
    ),
    # 37. An almost empty grid meets large pieces.
    Design(
        mark("Dice"),
        """
        ........
        .r....r.
        ........
        ...ss...
        ...ss...
        ........
        .r....r.
        ........
        """,
        (FREE_CAGED, Goal("T", 16)),
        LARGE,
        "TTAE",
        Pace.RESTFUL,
    ),
    # 38. The fan is full of single gaps.
    Design(
        mark("Peacock"),
        """
        ..s..s..
        s.E..E.s
        .E.EE.E.
        s.ESSE.s
        .E.SS.E.
        ...SS...
        ...TT...
        ..T..T..
        """,
        (FREE_CAGED,),
        SMALL,
        "ATR",
    ),
    # 39. Upright bars slide between the strings.
    Design(
        mark("Harp"),
        """
        TTTT....
        T.s.TTT.
        T.S.s.T.
        T.S.S.T.
        T.S.sT..
        T.s.T...
        TTTT....
        ........
        """,
        (FREE_CAGED, Goal("T", 16)),
        BARS,
        "TRA",
    ),
    # 40. Six birds sit inside a cramped dome.
    Design(
        mark("Aviary"),
        """
        ...TT...
        ..T..T..
        .T.r..T.
        .Ts..eT.
        .T..a.T.
        .Tt..rT.
        .TTTTTT.
        ........
        """,
        (FREE_CAGED, Goal("S", 12)),
        ALL,
        "SSAE",
        Pace.HARD,
    ),
)
