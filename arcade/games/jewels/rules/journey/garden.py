"""The fourth chapter brings ivy."""

from arcade.core.language import mark
from arcade.games.jewels.rules.goals import BREAK_ROCKS, CUT_IVY, EMPTY_THE_GRID, FREE_CAGED, Goal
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
    # 61. Two shoots have a long way to climb, and can be watched.
    Design(
        mark("Seedling"),
        """
        ........
        ........
        ........
        ........
        ........
        ..V..V..
        .TTTTTT.
        ..TTTT..
        """,
        (CUT_IVY, Goal("T", 18)),
        SMALL,
        "TSR",
        Pace.RESTFUL,
        mark("Ivy climbs one cell with each new tray"),
    ),
    # 62. The flower caps the middle, and the two side shoots are free.
    Design(
        mark("Flowerpot"),
        """
        ........
        ...RR...
        ..RTTR..
        ...RR...
        .V.VV.V.
        ..VVVV..
        ..AAAA..
        ...AA...
        """,
        (CUT_IVY, Goal("R", 14)),
        GENTLE,
        "RSE",
        Pace.RESTFUL,
        mark("Ivy cannot climb past a gem, so cap it"),
    ),
    # 63. A hedge that is left to grow fills its own rows.
    Design(
        mark("Hedge"),
        """
        ........
        ........
        ........
        ........
        ........
        V.V..V.V
        VVV..VVV
        .T....T.
        """,
        (CUT_IVY, Goal("S", 12)),
        BLOCKS,
        "SSA",
        Pace.RESTFUL,
    ),
    # 64. Each arm is a column of its own.
    Design(
        mark("Cactus"),
        """
        ........
        ...R....
        ...V....
        .V.V.V..
        .VVV.V..
        ...VVV..
        ...V....
        .TTTTTT.
        """,
        (CUT_IVY, Goal("R", 14)),
        COMMON,
        "RSA",
    ),
    # 65. The shoots finish the columns for a patient player.
    Design(
        mark("Trellis"),
        """
        .T..T..T
        ........
        .T..T..T
        ........
        .T..T..T
        .V..V..V
        .V..V..V
        ........
        """,
        (CUT_IVY, Goal("T", 16)),
        BARS,
        "TRA",
    ),
    # 66. The lily pads creep up toward the frog.
    Design(
        mark("Frog"),
        """
        ........
        .ET..TE.
        .EEEEEE.
        .E.RR.E.
        ..EEEE..
        ........
        VV.SS.VV
        .VV..VV.
        """,
        (CUT_IVY, Goal("E", 20)),
        COMMON,
        "EAS",
        Pace.RESTFUL,
    ),
    # 67. The furrows are two cells wide, and corners pair up in them.
    Design(
        mark("Carrots"),
        """
        ........
        ........
        V..V..V.
        T..T..T.
        T..T..T.
        T..T..T.
        R..R..R.
        ........
        """,
        (CUT_IVY, Goal("T", 20)),
        CORNERS,
        "TSA",
    ),
    # 68. A comb of shoots must be cut before it spreads over the can.
    Design(
        mark("Watering can"),
        """
        ........
        ..AA....
        .A..A..S
        .AAAA.S.
        .AAAAS..
        .AAAA...
        ........
        V.V.V.V.
        """,
        (CUT_IVY, Goal("A", 18)),
        COMMON,
        "ATR",
    ),
    # 69. A checked cloth gives a rest from ivy.
    Design(
        mark("Picnic"),
        """
        ........
        R..RR..R
        .RR..RR.
        .RR..RR.
        R..RR..R
        ..eeee..
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        BLOCKS,
        "TS",
        Pace.RESTFUL,
    ),
    # 70. The pillars hold the ivy down until they fall.
    Design(
        mark("Ruin"),
        """
        ........
        oo.oo...
        O...O...
        O...O..o
        O...O..O
        V...V..V
        V.V.V.VV
        ........
        """,
        (CUT_IVY, BREAK_ROCKS),
        COMMON,
        "TRS",
        Pace.HARD,
    ),
    # 71. The leaves climb into the bloom's rows.
    Design(
        mark("Rose"),
        """
        ..RRR...
        .RrRrR..
        .RRrRR..
        ..RRR...
        ...V....
        .V.V.V..
        ..VVV...
        ........
        """,
        (CUT_IVY, FREE_CAGED),
        TEES,
        "SAT",
    ),
    # 72. Ivy at the top has nowhere to climb.
    Design(
        mark("Palm"),
        """
        .VV.VV..
        V..V..V.
        ..VtV...
        .V.T.V..
        ...T....
        ...T....
        ..TTT...
        SS...SSS
        """,
        (CUT_IVY, FREE_CAGED),
        GENTLE,
        "RAS",
        Pace.RESTFUL,
    ),
    # 73. The crown grows while the fruit is being opened.
    Design(
        mark("Pineapple"),
        """
        ........
        ..V.V.V.
        ...VVV..
        ...TTT..
        ..TtTtT.
        ..TTtTT.
        ..TtTtT.
        ...TTT..
        """,
        (CUT_IVY, FREE_CAGED, Goal("T", 20)),
        TWISTY,
        "TSA",
    ),
    # 74. The weed races the player to the fish.
    Design(
        mark("Seaweed"),
        """
        ........
        ....tT..
        .rR.....
        ........
        ......V.
        V..V..V.
        V..V.VV.
        VV.V.V..
        """,
        (CUT_IVY, FREE_CAGED),
        COMMON,
        "SSA",
    ),
    # 75. Only the prize matters, but the paths close up.
    Design(
        mark("Maze"),
        """
        ........
        VVV.VVV.
        V.....V.
        V.VVV.V.
        V.Vr..V.
        V.VVVVV.
        V.......
        .VVVVVV.
        """,
        (FREE_CAGED, Goal("S", 24)),
        SMALL,
        "SST",
    ),
    # 76. The stalk builds a column toward the clouds.
    Design(
        mark("Beanstalk"),
        """
        .SS..tS.
        SSS..SSS
        ........
        ........
        ........
        ...V....
        ..VV....
        .oVVo...
        """,
        (CUT_IVY, FREE_CAGED, BREAK_ROCKS),
        ALL,
        "ATR",
    ),
    # 77. A large harvest comes with few leaves.
    Design(
        mark("Strawberry"),
        """
        ........
        ..V..V..
        ...VV...
        .RRRRRR.
        .RTRRTR.
        ..RRRR..
        ..RTRR..
        ...RR...
        """,
        (CUT_IVY, Goal("R", 42)),
        BLOCKS,
        "RRA",
        Pace.RESTFUL,
    ),
    # 78. The ring grows inward from below.
    Design(
        mark("Wreath"),
        """
        ........
        ..VVVV..
        .Vr..rV.
        .V....V.
        .V....V.
        .Vr..rV.
        ..VVVV..
        ...RR...
        """,
        (CUT_IVY, FREE_CAGED, Goal("S", 12)),
        COMMON,
        "TSA",
    ),
    # 79. Large pieces must fit under the branches.
    Design(
        mark("Willow"),
        """
        ..VVVV..
        .V.TT.V.
        V..TT..V
        V..TT..V
        ...TT...
        V..TT..V
        ..oTTo..
        ........
        """,
        (CUT_IVY, BREAK_ROCKS),
        LARGE,
        "SAR",
    ),
    # 80. All three obstacles guard one another.
    Design(
        mark("Secret garden"),
        """
        .o.oo.o.
        ........
        .a.RR.s.
        ...RR...
        .V....V.
        .O.VV.O.
        V..tt..V
        ........
        """,
        (CUT_IVY, FREE_CAGED, BREAK_ROCKS),
        ALL,
        "TSE",
        Pace.HARD,
    ),
)
