"""Reads the files that people type, on whichever system they were saved."""

import codecs
import re


def typed_lines(content: bytes) -> list[str]:
    """A file in an encoding other than UTF-8 or UTF-16 loses only its letters outside ASCII."""
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return re.split(r"\r\n|\n|\r", text.replace("\x1a", ""))
