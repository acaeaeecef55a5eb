"""The translations on disk: a .po file for each language, read as it is, so that there is nothing to compile."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from companion.cached import cached_property

FOLDER = Path(__file__).parent / "catalogues"


def compiled(source: bytes) -> bytes:
    """A .po file as a .mo file. The pocket edition ships these, since a phone would take a second over it."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    made = BytesIO()
    write_mo(made, read_po(BytesIO(source)))
    return made.getvalue()


class Catalogue(NullTranslations):
    """Read when its language is first spoken."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self.file = file

    @cached_property
    def _catalogue(self) -> GNUTranslations:
        content = self.file.read_bytes()
        return GNUTranslations(BytesIO(content if self.file.suffix == ".mo" else compiled(content)))

    def gettext(self, message: str) -> str:
        return self._catalogue.gettext(message)

    def ngettext(self, one: str, several: str, count: int) -> str:
        return self._catalogue.ngettext(one, several, count)

    def info(self) -> dict[str, str]:
        return self._catalogue.info()


def catalogues_in(folder: Path = FOLDER) -> dict[str, NullTranslations]:
    """By their tags in HTTP: pt_BR.po holds pt-BR."""
    return {file.stem.replace("_", "-"): Catalogue(file) for file in sorted(folder.glob("*.[pm]o"))}
