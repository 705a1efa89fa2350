"""Recognises rude names, also spaced out, in digits or inside a longer name."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, combinations

from arcade.leaderboard.moderation import plain_name
from arcade.leaderboard.rude_words import FILLERS, ORDINARY, RUDE_ALONE, RUDE_ANYWHERE

MIN_ANYWHERE_LETTERS = 4
"""An added word that is shorter than this is refused only where it stands alone."""

_LOOKALIKES = str.maketrans("ıавекмнорстухіѕαεικορτυ", "iabekmhopctyxisaeikoptu")
_STAND_INS = dict(zip("0134567890@$!|+", "oieasgtbgoasiit", strict=True))
_READINGS = [
    str.maketrans(table)
    for table in (
        {},
        _STAND_INS,
        _STAND_INS | {"1": "l", "|": "l", "v": "u", "4": "u", "@": "u"},
        *(_STAND_INS | {"*": vowel} for vowel in "aiou"),
    )
]
_RUDE_SIGNS = "🖕卐卍"


class NameFilter:
    def __init__(self, added_words: Iterable[str] = ()) -> None:
        added = [plain_name(word) for word in added_words]
        self._added_anywhere = [word for word in added if len(word) >= MIN_ANYWHERE_LETTERS]
        self._added = set(added)
        self._anywhere, self._ordinary = RUDE_ANYWHERE.split(), ORDINARY.split()
        alone = "|".join([*RUDE_ALONE.split(), *map(re.escape, added)])
        fillers = "|".join(FILLERS.split())
        self._alone = re.compile(f"(?:{fillers}){{0,3}}(?:{alone})s?(?:{fillers}|{alone}){{0,3}}")
        self.is_rude = lru_cache(maxsize=4096)(self._is_rude)

    def _is_rude(self, name: str) -> bool:
        plain = plain_name(name)
        if plain in self._added or any(word in plain for word in self._added_anywhere):
            return True
        if any(sign in name for sign in _RUDE_SIGNS):
            return True
        if plain in self._ordinary:
            return False
        return any(self._has_short_word(words) or self._has_long_word(words) for words in set(_readings(name)))

    def _has_short_word(self, words: tuple[str, ...]) -> bool:
        runs = ("".join(words[first:end]) for first, end in combinations(range(len(words) + 1), 2))
        return any(map(self._alone.fullmatch, runs))

    def _has_long_word(self, words: tuple[str, ...]) -> bool:
        """A word may run across spaces only if it begins a word of the name, so that Josh Ito passes."""
        text, starts = "".join(words), {0, *accumulate(map(len, words))}
        for rude in (*self._anywhere, *self._added_anywhere):
            for first, end in _spans(text, rude):
                is_placed = first in starts or starts.isdisjoint(range(first, end))
                if is_placed and not self._is_inside_ordinary(text, first, end):
                    return True
        return False

    def _is_inside_ordinary(self, text: str, first: int, end: int) -> bool:
        return any(a <= first and end <= b for word in self._ordinary for a, b in _spans(text, word))


def _spans(text: str, word: str) -> Iterator[tuple[int, int]]:
    first = text.find(word)
    while first >= 0:
        yield first, first + len(word)
        first = text.find(word, first + 1)


def _readings(name: str) -> Iterator[tuple[str, ...]]:
    """Yields the name's words in plain letters, once for each way of reading its digits and repeated letters."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKALIKES)
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    text = re.sub(r"(?<!\S)\d{2,}(?!\S)", " ", text)  # A number by itself is a number, as in Gallery 455.
    for table in _READINGS:
        read = text.translate(table)
        for spelling in (read, re.sub(r"(.)\1{2,}", r"\1\1", read), re.sub(r"(.)\1{2,}|(u)u", r"\1\2", read)):
            yield tuple(re.findall(r"[^\W\d_]+", spelling))
