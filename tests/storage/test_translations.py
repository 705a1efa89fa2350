import ast
import string

from arcade.assets import LOCALES
from arcade.storage.translations import system_language, translator
from tests.tools import translations


def places(text):
    return sorted((name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name)


def test_every_string_is_in_turkish_with_the_same_places():
    known = translations.translations()
    assert sorted(known) == translations.source_strings(), "run `python -m tests.tools.translations`"
    for english, turkish in known.items():
        assert turkish, english
        assert translator("tr")(english) == turkish, "run `python -m tests.tools.translations`"
        assert places(turkish) == places(english)


def test_the_font_has_every_letter(hardware):
    known = translations.translations()
    for letter in set("".join([*known, *known.values(), "İığş·"])) - {" "}:
        assert hardware.typeface.drawn_as(letter) == letter


def test_the_language_follows_the_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for locale, language in (("tr_TR.UTF-8", "tr"), ("C", "en"), ("de_DE", "en")):
        monkeypatch.setenv("LANG", locale)
        assert system_language() == language


def test_no_text_hides_from_the_catalogue_inside_an_f_string():
    known = translations.translations()
    for path in LOCALES.parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("translate", "mark")) and node.args:
                text = node.args[0]
                assert not isinstance(text, ast.Constant) or not isinstance(text.value, str) or text.value in known, (
                    path
                )
