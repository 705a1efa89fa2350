"""What requests and answers hold. The OpenAPI document is made from these."""

import re
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, PlainValidator, StrictInt, WithJsonSchema

from arcade.core.boards import MAX_DIGITS, MAX_SCORE
from arcade.core.rng import MAX_SEED
from arcade.core.schema import require
from arcade.leaderboard.protocol import MAX_NAME_LENGTH, normalise_name

MAX_MOVES = 100_000
_DECIMAL = re.compile(rf"[0-9]{{1,{MAX_DIGITS + 1}}}(\.[0-9]{{1,{MAX_DIGITS}}})?([eE]\+?[0-9]{{1,4}})?")


def parse_score(given: object) -> int:
    """Raises ValueError."""
    number = Decimal(given) if type(given) is int or (isinstance(given, str) and _DECIMAL.fullmatch(given)) else -1
    whole = int(number)
    require(whole == number and 0 <= whole <= MAX_SCORE, f"write a whole number from 0 to 1e{MAX_DIGITS}")
    return whole


Id = Annotated[str, Field(pattern=r"^[!-~]{1,128}$", description="Chosen by the device. A resend counts once.")]
Name = Annotated[
    str,
    Field(max_length=4 * MAX_NAME_LENGTH, description=f"1 to {MAX_NAME_LENGTH} characters."),
    AfterValidator(normalise_name),
]
Score = Annotated[
    int,
    PlainValidator(parse_score),
    WithJsonSchema({"type": ["string", "integer"], "description": "A whole number.", "examples": ["1240", "1e400"]}),
]
Move = tuple[StrictInt, StrictInt, StrictInt]


class Submission(BaseModel):
    id: Id
    board: Annotated[str, Field(max_length=64)]
    name: Name
    score: Score
    seed: Annotated[StrictInt, Field(ge=0, le=MAX_SEED)] | None = Field(None, description="For Daily, YYYYMMDD.")
    rules: Annotated[StrictInt, Field(ge=0, le=1000)] | None = None
    moves: Annotated[list[Move], Field(max_length=MAX_MOVES, fail_fast=True)] | None = Field(
        None, description="Each is [slot, row, column] of the piece's top left corner."
    )


class Change(BaseModel):
    name: Name | None = None
    score: Score | None = Field(None, description="Only a planet's can rise.")


class Receipt(BaseModel):
    id: str


class Row(BaseModel):
    rank: int
    name: str
    score: str = Field(description="In decimal.")


class Own(BaseModel):
    rank: int
    neighbours: list[Row] = Field(description="The player's row, between the one above and the one below.")


class Table(BaseModel):
    entries: list[Row]
    own: Own | None = Field(None, description="With a secret, if that device's player is on the board.")


class Health(BaseModel):
    ok: bool


class Problem(BaseModel):
    code: str
    error: str = Field(description="The cause, in English.")
