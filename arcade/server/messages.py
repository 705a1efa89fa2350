"""What requests and answers hold. The OpenAPI document is made from these."""

import re
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, PlainValidator, WithJsonSchema

from arcade.core.boards import MAX_DIGITS, MAX_SCORE
from arcade.core.schema import require
from arcade.leaderboard.protocol import CODE_ALPHABET, CODE_LENGTH, MAX_NAME_LENGTH, normalise_name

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


class Submission(BaseModel, extra="allow"):
    """A score. Every further field belongs to its proof, which each board defines for itself."""

    id: Id
    board: Annotated[str, Field(max_length=64)]
    name: Name
    score: Score
    entry_key: Annotated[str, Field(max_length=64)] | None = Field(
        None, description="For a running score whose game has come from another device. The entry follows it."
    )


class Change(BaseModel):
    name: Name | None = None
    score: Score | None = Field(None, description="Only a running score, such as a planet's, can rise.")


class Receipt(BaseModel):
    id: str


class TransferCode(BaseModel):
    code: Annotated[str, Field(max_length=64, description=f"{CODE_LENGTH} of the characters {CODE_ALPHABET}.")]


class Health(BaseModel):
    ok: bool


class Problem(BaseModel):
    code: str
    error: str = Field(description="The cause, in English.")
