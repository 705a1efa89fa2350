"""The last chapter brings bombs, and mixes them with all that came before."""

from arcade.core.language import mark
from arcade.games.jewels.rules.goals import BREAK_ROCKS, CUT_IVY, EMPTY_THE_GRID, FREE_CAGED, Goal
from arcade.games.jewels.rules.journey.design import (
    ALL,
    COMMON,
    CORNERS,
    GENTLE,
    LARGE,
    SMALL,
    TWISTY,
    Design,
    Pace,
)

DESIGNS = (
    # 81. The cages lie outside the bomb's row, and inside its blast.
    Design(
        mark("Firecracker"),
        """
        ......T.
        .....T..
        ..rRr...
        RRRBRR..
        ..rRr...
        ........
        ........
        ........
        """,
        (FREE_CAGED, Goal("R", 20)),
        SMALL,
        "RSE",
        Pace.RESTFUL,
        mark("A cleared bomb blasts the eight cells around it"),
    ),
    # 82. One line lights a chain that ends in the rock.
    Design(
        mark("Fuse"),
        """
        ........
        TTTB.T..
        ....B...
        .....B..
        ....oOB.
        .....ooO
        ........
        ........
        """,
        (BREAK_ROCKS, Goal("T", 12)),
        GENTLE,
        "TSA",
        Pace.RESTFUL,
        mark("One bomb sets off the next"),
    ),
    # 83. The engines blow out the flames.
    Design(
        mark("Rocket"),
        """
        ...RR...
        ..SSSS..
        ..SttS..
        ..SSSS..
        ..SSSS..
        .RSBBSR.
        .R.tt.R.
        ........
        """,
        (FREE_CAGED, Goal("S", 38)),
        COMMON,
        "SSAE",
        Pace.RESTFUL,
    ),
    # 84. The wheel's bombs reach the barrel.
    Design(
        mark("Cannon"),
        """
        ........
        ......B.
        ..ooo...
        oOOOo...
        .TT.....
        TBBT...r
        .TT...rr
        ......rr
        """,
        (BREAK_ROCKS, FREE_CAGED),
        COMMON,
        "SEA",
    ),
    # 85. The stars are too scattered for lines alone.
    Design(
        mark("Big Dipper"),
        """
        ........
        tB......
        ..t.....
        ...B...t
        ....t.B.
        ....B..t
        .....t..
        ........
        """,
        (FREE_CAGED,),
        ALL,
        "SAR",
    ),
    # 86. The core clears the planet, and leaves an awkward ring.
    Design(
        mark("Saturn"),
        """
        ........
        ...TT..A
        ..TTTTA.
        ..TBATT.
        .TAABT..
        .ATTTT..
        A..TT...
        ........
        """,
        (Goal("T", 40), Goal("A", 22)),
        TWISTY,
        "TTA",
    ),
    # 87. The night sky is a large jigsaw.
    Design(
        mark("Crescent"),
        """
        ........
        ..TTT..t
        .TTT....
        .TT...s.
        .TTT....
        ..TTTT..
        ........
        ........
        """,
        (EMPTY_THE_GRID,),
        COMMON,
        "SA",
        Pace.RESTFUL,
    ),
    # 88. The bomb is buried in the head.
    Design(
        mark("Comet"),
        """
        s.......
        .S.s....
        ..S.S...
        .s.S.o..
        ..S.oOo.
        ...oOBOo
        ....oOo.
        .....o..
        """,
        (BREAK_ROCKS, FREE_CAGED),
        COMMON,
        "TAR",
        Pace.HARD,
    ),
    # 89. The eyes take the head off, and the legs remain.
    Design(
        mark("Robot"),
        """
        ...rr...
        .oooooo.
        .oBooBo.
        .oooooo.
        ..oTTo..
        S.OOOO.S
        S.O..O.S
        ........
        """,
        (BREAK_ROCKS, FREE_CAGED),
        CORNERS,
        "EAT",
    ),
    # 90. Three lines through three bombs free twelve cages.
    Design(
        mark("Fireworks"),
        """
        r.r.....
        .B...s.s
        r.r...B.
        .....s.s
        ..e.e...
        ...B....
        ..e.e...
        ........
        """,
        (FREE_CAGED,),
        GENTLE,
        "TAS",
        Pace.RESTFUL,
    ),
    # 91. The weeds reach for the beam while the saucer is opened.
    Design(
        mark("Flying saucer"),
        """
        ...ss...
        ..SSSS..
        .oBooBo.
        ..oooo..
        ........
        ...T.T..
        ..T.e.T.
        .V.V.V.V
        """,
        (CUT_IVY, FREE_CAGED, BREAK_ROCKS),
        ALL,
        "AR",
    ),
    # 92. The bombs free the sand, and are no help with the frame.
    Design(
        mark("Hourglass"),
        """
        .OOOOOO.
        ..TTTT..
        ...tt...
        ...B....
        ....B...
        ...tt...
        ..T..T..
        .OOOOOO.
        """,
        (BREAK_ROCKS, FREE_CAGED),
        TWISTY,
        "SAR",
    ),
    # 93. The legs reach every corner.
    Design(
        mark("Spider"),
        """
        o..A...o
        .o.A..o.
        ..aAAa..
        oo.BB.oo
        ..aAAa..
        .o.rr.o.
        o......o
        ........
        """,
        (BREAK_ROCKS, FREE_CAGED),
        COMMON,
        "TSE",
    ),
    # 94. The tripod stands in five different columns.
    Design(
        mark("Telescope"),
        """
        ......t.
        .....SS.
        ...SSSS.
        .ASSS...
        ..B.O...
        ..O.O...
        .O...O..
        V.....V.
        """,
        (BREAK_ROCKS, CUT_IVY, FREE_CAGED),
        ALL,
        "TRE",
        Pace.HARD,
    ),
    # 95. The arms are tight, but the pieces are small.
    Design(
        mark("Galaxy"),
        """
        ..aAA...
        .A...s..
        A..SS..a
        A.SBT.SA
        aS.TBS.A
        ...SS..A
        ..s...A.
        ...AAa..
        """,
        (FREE_CAGED, Goal("S", 20)),
        SMALL,
        "SRE",
        Pace.RESTFUL,
    ),
    # 96. The dragon grows for as long as it lives.
    Design(
        mark("Dragon"),
        """
        .V......
        VVr..o.o
        .VV.oOo.
        T.VVOOo.
        .T.VBV..
        R..VVVV.
        ...V..V.
        ........
        """,
        (CUT_IVY, BREAK_ROCKS, FREE_CAGED),
        ALL,
        "SAT",
    ),
    # 97. Large pieces must be steered round a solid disc.
    Design(
        mark("Eclipse"),
        """
        t..T...t
        ..ooo...
        .oOOOo.T
        ToOBOo..
        .oOOOo..
        ..ooo..T
        ........
        t..T...t
        """,
        (BREAK_ROCKS, FREE_CAGED),
        LARGE,
        "SAR",
    ),
    # 98. Each bomb is worth something only at the right moment.
    Design(
        mark("Minefield"),
        """
        ........
        .B.O..B.
        .....r..
        O.s....O
        ....B...
        .e....a.
        ...O..B.
        V......V
        """,
        (BREAK_ROCKS, FREE_CAGED, CUT_IVY),
        TWISTY,
        "TSR",
    ),
    # 99. The wing tips are the last to burn.
    Design(
        mark("Phoenix"),
        """
        r..TT..r
        RR.Tt.RR
        .RRBTRR.
        ..RTBR..
        ...RR...
        ..t..t..
        .V.OO.V.
        V..oo..V
        """,
        (FREE_CAGED, CUT_IVY, BREAK_ROCKS),
        ALL,
        "SAE",
        Pace.HARD,
    ),
    # 100. Everything that the Journey has taught is in one stone.
    Design(
        mark("The great jewel"),
        """
        ..oOOo..
        .osSSso.
        oSBa.BSo
        .OSSSSO.
        ..oSSo..
        ...rr...
        V......V
        .V....V.
        """,
        (FREE_CAGED, BREAK_ROCKS, CUT_IVY),
        ALL,
        "TRE",
        Pace.HARD,
    ),
)
