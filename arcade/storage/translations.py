"""Loading the compiled catalogues, and finding the player's language."""

import gettext
import locale
import os
from functools import cache

from arcade.assets import LOCALES
from arcade.core.language import LANGUAGES, Translate

DOMAIN = "arcade"


@cache
def translator(language: str) -> Translate:
    return gettext.translation(DOMAIN, LOCALES, [language], fallback=True).gettext


def system_language() -> str:
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    code = (next(filter(None, named), None) or locale.getlocale()[0] or "").lower()
    code = "tr" if code.startswith("turkish") else code[:2]  # Windows spells it out.
    return code if code in LANGUAGES else LANGUAGES[0]
