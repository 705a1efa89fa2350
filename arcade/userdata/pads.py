"""The mappings of the pads that have been set up on this device."""

from msgspec import Struct

from arcade.core.schema import SaveFormat
from arcade.input.pad_mapping import PadMapping


class PadMappings(Struct, frozen=True):
    mappings: dict[str, str] = {}
    """Each is a line in SDL's format, under its pad's GUID."""


def _check(save: PadMappings) -> None:
    for line in save.mappings.values():
        PadMapping.parse(line)


PADS_FORMAT = SaveFormat(PadMappings, version=1, check=_check)
