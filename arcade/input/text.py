"""Typed text: which keys type, and how a name is put into capitals."""

from arcade.input.events import Control

_TURKISH_LETTERS = frozenset("ıİğĞşŞ")
_WITHOUT_GREEK_ACCENTS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
"""Greek that is written all in capitals has no accents."""
_NAME_LETTERS = {"en": "ABCDEFGHIJKLMNOPQRSTUVWXYZÇĞİÖŞÜ", "tr": "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZQWX"}
_NAME_SIGNS = "0123456789-_.'! "
TYPEWRITER_ROWS = "1234567890", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM-_.", "ÇĞİÖŞÜ! "
"""The same keys, where a finger or a mouse expects them. The space takes the rest of its row."""


def character_on(control: Control) -> str:
    """Returns the character on this key of an American keyboard, or nothing if the control is not such a key."""
    kind, _, name = control.partition(":")
    character = " " if name == "Space" else name.removeprefix("Keypad ").lower()
    return character if kind == "key" and len(character) == 1 else ""


def capitals(text: str, *, turkish: bool) -> str:
    """Returns the text in capitals. In Turkish, which the text itself may show it to be, i becomes İ."""
    if turkish or not _TURKISH_LETTERS.isdisjoint(text):
        text = text.replace("i", "İ")
    # The capital of ß is two letters, which would change the text's length.
    upper = "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)
    return upper.translate(_WITHOUT_GREEK_ACCENTS)


def small_letter(key: str, language: str) -> str:
    """Returns what a capital's key types in small letters. In every language, I and İ give i and ı between them."""
    dotless = "I" if language == "tr" else "İ"
    return "ı" if key == dotless else key.replace("İ", "i").lower()


def name_keys(language: str) -> tuple[str, ...]:
    """Returns the keys that the screen offers for a name, in the order of the language's alphabet."""
    return tuple(_NAME_LETTERS[language] + _NAME_SIGNS)
