"""The first chapter teaches collecting gems and emptying the grid."""

from arcade.core.language import mark
from arcade.games.jewels.rules.goals import EMPTY_THE_GRID, Goal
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
    # 1. Every row of the heart is a short step from clearing.
    Design(
        mark("Heart"),
        """
        ........
        .RR..RR.
        .RRRRRR.
        .RRRRRR.
        ..RRRR..
        ...RR...
        ........
        ........
        """,
        (Goal("R", 14),),
        SMALL,
        "RSET",
        Pace.RESTFUL,
        mark("Fill a row or a column to collect its gems"),
    ),
    # 2. Columns pay better than rows here, and the tree alone is not enough.
    Design(
        mark("Fir tree"),
        """
        ...EE...
        ..EEEE..
        ...EE...
        ..EEEE..
        .EEEEEE.
        ...TT...
        ...TT...
        ........
        """,
        (Goal("E", 22),),
        BARS,
        "EESA",
        Pace.RESTFUL,
        mark("Gems that you place count too"),
    ),
    # 3. The first level with two goals: the mast's column serves both.
    Design(
        mark("Sailboat"),
        """
        ...T....
        ...TT...
        ...TTT..
        ...TTTT.
        ...A....
        .RRRRRR.
        ..RRRR..
        ........
        """,
        (Goal("T", 10), Goal("R", 10)),
        SMALL,
        "TRS",
        Pace.RESTFUL,
        mark("Use fewer pieces to earn more stars"),
    ),
    # 4. The first grid to empty has one gap down its middle.
    Design(
        mark("Doorway"),
        """
        ........
        ........
        AAA..AAA
        AAA..AAA
        SS....SS
        TTT..TTT
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        BLOCKS,
        "RE",
        Pace.RESTFUL,
        mark("Clear every gem from the board"),
    ),
    # 5. The stalk's two columns cut through the cap.
    Design(
        mark("Mushroom"),
        """
        ..RRRR..
        .RTRRTR.
        .RRRRRR.
        ...SS...
        ...SS...
        ..SSSS..
        ........
        ........
        """,
        (Goal("R", 20), Goal("S", 10)),
        SMALL,
        "RSRE",
        Pace.RESTFUL,
        mark("Stuck? Undo a move, or ask for a hint"),
    ),
    # 6. The tail leaves single gaps that need small pieces.
    Design(
        mark("Fish"),
        """
        ........
        ...SS...
        S.SSSS..
        .SSSSTS.
        S.SSSS..
        ...SS...
        ........
        .E..E..E
        """,
        (Goal("S", 26),),
        GENTLE,
        "SSAT",
    ),
    # 7. Two columns are one cell from clearing together.
    Design(
        mark("Lollipop"),
        """
        ..ARRA..
        .ARAARA.
        .RARRAR.
        ..RAAR..
        ...TT...
        ...TT...
        ...TT...
        ........
        """,
        (Goal("A", 14), Goal("R", 14)),
        BARS,
        "ARE",
    ),
    # 8. The rays break the grid into small rooms.
    Design(
        mark("Sunshine"),
        """
        T..TT..T
        ........
        ..TTTT..
        T.TRRT.T
        T.TRRT.T
        ..TTTT..
        ........
        T..TT..T
        """,
        (Goal("T", 28),),
        SMALL,
        "TTSE",
    ),
    # 9. The door is a trap that only an upright piece fills.
    Design(
        mark("Cottage"),
        """
        ...RR...
        ..RRRR..
        .RRRRRR.
        .TTTTTT.
        .TSTT.T.
        .TTTT.T.
        ........
        ........
        """,
        (Goal("R", 14), Goal("T", 18)),
        GENTLE,
        "RTE",
    ),
    # 10. The stalks are a diagonal that is best left alone.
    Design(
        mark("Cherries"),
        """
        ....EEE.
        ...E.E..
        ..E..E..
        .E...E..
        RR..RRR.
        RRR.RRR.
        RR...R..
        ........
        """,
        (Goal("R", 22),),
        GENTLE,
        "RRSAT",
    ),
    # 11. Each arch takes pieces of its own.
    Design(
        mark("Bridge"),
        """
        ........
        ........
        T..TT..T
        .AAAAAA.
        AA.AA.AA
        A......A
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        SMALL,
        "SE",
    ),
    # 12. Only corners come, and the wings have corners to match.
    Design(
        mark("Butterfly"),
        """
        ........
        AA....AA
        ASA..ASA
        .AATTAA.
        ..ATTA..
        .SA..AS.
        .SS..SS.
        ........
        """,
        (Goal("A", 20), Goal("S", 14)),
        CORNERS,
        "ASR",
    ),
    # 13. An open grid gives room to build with blocks.
    Design(
        mark("Key"),
        """
        ........
        ........
        TTT.....
        T.TTTTT.
        TTT..T.T
        ........
        ........
        ........
        """,
        (Goal("T", 24),),
        BLOCKS,
        "TTSE",
        Pace.RESTFUL,
    ),
    # 14. The tray brings none of the colours, so every gem in the arch counts.
    Design(
        mark("Rainbow"),
        """
        ........
        ..RRRR..
        .RTTTTR.
        RTE..ETR
        RT....TR
        RT....TR
        ........
        ........
        """,
        (Goal("R", 10), Goal("T", 10), Goal("E", 2)),
        COMMON,
        "SA",
    ),
    # 15. T pieces lock into the waves.
    Design(
        mark("Duck"),
        """
        ........
        .TT.....
        RTT.....
        .TT...T.
        .TTTTTT.
        ..TTTT..
        ........
        SS.SS.SS
        """,
        (Goal("T", 18), Goal("S", 14)),
        TEES,
        "TSA",
    ),
    # 16. The zigzag gap takes zigzag pieces.
    Design(
        mark("Zip"),
        """
        ........
        SS..SSSS
        SSS..SSS
        SS..SSSS
        SSS..SSS
        SS..SSSS
        S.....SS
        ........
        """,
        (EMPTY_THE_GRID,),
        TWISTY,
        "TR",
    ),
    # 17. The canopy clears at once, and the rain must be made.
    Design(
        mark("Umbrella"),
        """
        ...AA...
        .AAAAAA.
        AAAAAAA.
        ...T....
        ...T....
        ...T..S.
        .T.T....
        ..T...S.
        """,
        (Goal("A", 20), Goal("S", 10)),
        COMMON,
        "ASE",
        Pace.RESTFUL,
    ),
    # 18. Squares drop between the squares.
    Design(
        mark("Chessboard"),
        """
        ........
        .SS..SS.
        .SS..SS.
        ...TT...
        ...TT...
        .SS..SS.
        .SS..SS.
        ........
        """,
        (Goal("S", 16), Goal("T", 16)),
        BLOCKS,
        "TTRE",
    ),
    # 19. The eyes and the long sides want bars.
    Design(
        mark("Cat"),
        """
        .A....A.
        .AA..AA.
        .AAAAAA.
        .AEAAEA.
        .AAAAAA.
        ..ARRA..
        ...AA...
        ........
        """,
        (Goal("E", 2), Goal("A", 30)),
        COMMON,
        "AAST",
    ),
    # 20. The chapter ends with every shape and little room.
    Design(
        mark("Crown"),
        """
        ........
        T..TT..T
        T..TT..T
        TT.TT.TT
        .TTTTTT.
        .TRTSTR.
        .TTTTTT.
        ........
        """,
        (Goal("T", 34), Goal("R", 10)),
        ALL,
        "TTRS",
        Pace.HARD,
    ),
)
