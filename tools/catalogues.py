"""Bring every language's catalogue up to date with the code, and compile it.

python -m tools.catalogues [NEW_LANGUAGE]
"""

import argparse
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from bot.locales.languages import DOMAIN, FOLDER
from solvers.sets.names import name_templates

ROOT = Path(__file__).parent.parent

KEYWORDS = {
    "_": (1,),
    "locale_str": (1,),
    "Message": (1,),
    "ngettext": (1, 2),
    "PluralMessage": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Term": ((1, "c"), 2),
}


def source_files() -> list[Path]:
    return sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("solvers/**/*.py")])


def extract() -> Catalog:
    """Every sentence in the code. It notes files but no lines, which would change all the time."""
    template = Catalog(project="Kibitz")
    for file in source_files():
        place = (file.relative_to(ROOT).as_posix(), None)
        found = extract_from_file("python", file, KEYWORDS, ["Translators:"], None, True)
        for _, message, comments, context in found:
            template.add(message, locations=[place], auto_comments=comments, context=context)
    for forms in name_templates():
        template.add(forms, locations=[("solvers/sets/names.py", None)])
    return template


def po_files() -> list[Path]:
    return sorted(FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def needs_translating(entry: Message) -> bool:
    """Babel calls an entry fuzzy where it has guessed the translation from a similar one."""
    forms = entry.string if entry.pluralizable else [entry.string]
    return entry.fuzzy or not (forms and all(forms))


def compiled(catalog: Catalog) -> bytes:
    stream = BytesIO()
    write_mo(stream, catalog)
    return stream.getvalue()


def write(file: Path, catalog: Catalog) -> None:
    with file.open("wb") as stream:
        write_po(stream, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="Update and compile the catalogues.")
    parser.add_argument("new_language", nargs="?", help="start a catalogue, such as fr or pt_BR")
    if language := parser.parse_args().new_language:
        file = FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.po"
        catalog = Catalog(language, project="Kibitz", header_comment="", fuzzy=False)
        file.parent.mkdir(parents=True)
        write(file, catalog)
    template = extract()
    for file in po_files():
        catalog = read(file)
        catalog.update(template, update_creation_date=False)
        write(file, catalog)
        file.with_suffix(".mo").write_bytes(compiled(read(file)))
        left = [each for each in catalog if each.id and needs_translating(each)]
        print(f"{file.relative_to(ROOT)}: {len(left)} of {len(catalog)} entries need translating")


if __name__ == "__main__":
    main()
