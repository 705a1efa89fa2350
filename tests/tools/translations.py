"""The translations. `python -m tests.tools.translations` adds new source strings to the .po file and compiles it."""

from datetime import UTC, datetime

from babel.messages import Catalog, extract, mofile, pofile

from arcade.assets import LOCALES

SOURCE = LOCALES / "tr" / "LC_MESSAGES" / "arcade.po"


def source_strings():
    found = extract.extract_from_dir(LOCALES.parent, keywords={"mark": None, "translate": None})
    return sorted({message for _, _, message, _, _ in found})


def translations():
    with SOURCE.open("rb") as file:
        return {message.id: message.string for message in pofile.read_po(file) if message.id}


def rebuild(known):
    # A fixed date makes the same texts compile to the same bytes.
    catalog = Catalog(locale="tr", project="Facet Arcade", fuzzy=False, creation_date=datetime(2026, 1, 1, tzinfo=UTC))
    for text in source_strings():
        catalog.add(text, known.get(text, ""))
    with SOURCE.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nLanguage: tr\\n"\n\n')
        pofile.write_po(file, catalog, width=120, no_location=True, omit_header=True)
    with SOURCE.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalog)
    return [message.id for message in catalog if message.id and not message.string]


if __name__ == "__main__":
    for text in rebuild(translations()):
        print(f"Not translated: {text}")
