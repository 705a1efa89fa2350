"""A message that is English in the log and the terminal, and can still be shown in the screen's language."""

from arcade.core.language import Translate


class Wording(str):
    """The English text, which remembers how it was put together. It is raised as the argument of an exception."""

    template: str
    fields: dict[str, object]

    def __new__(cls, template: str, **fields: object) -> "Wording":
        wording = super().__new__(cls, template.format(**fields))
        wording.template, wording.fields = template, fields
        return wording


def wording_of(error: Exception) -> str:
    """`str` would give plain English."""
    return error.args[0] if error.args and isinstance(error.args[0], Wording) else str(error)


def translated(text: object, translate: Translate) -> str:
    """Any text that is no `Wording`, such as what the operator typed, stays as it is."""
    if not isinstance(text, Wording):
        return str(text)
    return translate(text.template).format(**{name: translated(each, translate) for name, each in text.fields.items()})
