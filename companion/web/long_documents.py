"""Reading an import piece by piece.

Read in one go, JSON takes up to twenty times its size in memory, and stops every other thread meanwhile. So the `json`
module is given only what fits in a piece, and an object that it has checked is kept as text until it is needed.
"""

import codecs
import json
import re
import sys
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import IO, Any

from companion.refusal import TooLarge
from companion.rules.fields import Json, read_object
from companion.web import documents
from companion.words import _, in_thousands

PIECE = 64 * 1024
MOST_HELD = 72 * 1024 * 1024  # an export of the largest size takes under 64 MB
PER_VALUE = 56  # bytes, to hold it in a list or an object
SPACE = re.compile(r"[ \t\r\n]*")


@lru_cache(maxsize=8)
def _unpack(text: bytes) -> Json:
    unpacked: Json = json.loads(text)
    return unpacked


class Packed(Mapping[str, Any]):
    __slots__ = ("_text",)

    def __init__(self, text: bytes) -> None:
        self._text = text

    def __getitem__(self, name: str) -> Any:
        return _unpack(self._text)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(_unpack(self._text))

    def __len__(self) -> int:
        return len(_unpack(self._text))


def read_long_document(file: IO[bytes]) -> Json:
    """As `read_document`, but objects within it may be any kind of mapping."""
    beginning = file.read(PIECE)
    if len(beginning) < PIECE:
        return documents.read_document(beginning)
    encoding = json.detect_encoding(beginning)
    with documents.worded_faults():
        documents.check_count(_pieces(file, encoding))
        return read_object(Reader(_pieces(file, encoding)).document(), str(_("this JSON")))


def _pieces(file: IO[bytes], encoding: str) -> Iterator[str]:
    file.seek(0)
    return codecs.iterdecode(iter(lambda: file.read(PIECE), b""), encoding)


class Reader:
    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._decoder = documents.decoder()
        self._text, self._at = next(pieces, "").lstrip("\ufeff"), 0
        self._line, self._column = 1, 1  # where `_text` begins
        self._held = 0

    def document(self) -> object:
        value = self._value(documents.DEEPEST)
        if self._peek():
            raise self._damaged(self._at)
        return value

    def _peek(self) -> str:
        """The next character that is not a space, with a piece of text in hand from there on."""
        while True:
            self._at = SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if len(self._text) - self._at >= PIECE or not (more := next(self._pieces, "")):
                return self._text[self._at : self._at + 1]
            self._line, self._column = self._place(self._at)
            self._text, self._at = self._text[self._at :] + more, 0

    def _take(self, signs: str) -> str:
        sign = self._peek()
        if not sign or sign not in signs:
            raise self._damaged(self._at)
        self._at += 1
        return sign

    def _value(self, levels: int) -> object:
        first = self._peek()
        if first == "[":
            return [self._value(levels - 1) for _item in self._items("]", levels)]
        try:
            value, end = self._decoder.raw_decode(self._text, self._at)
        except json.JSONDecodeError as fault:
            if first == "{":  # too long for a piece, or damaged somewhere within
                members = [self._member(levels - 1) for _item in self._items("}", levels)]
                return self._decoder.object_pairs_hook(members)
            if first == '"' and fault.pos == self._at <= len(self._text) - PIECE:
                too_long = _(
                    "This holds a text of more than {most} characters, which is too long.", most=in_thousands(PIECE)
                )
                raise TooLarge(too_long) from None
            raise self._damaged(fault.pos) from None
        if first == "{":
            documents.check_depth(value, levels)
            value = self._text[self._at : end].encode()
        self._at = end
        self._hold(value)
        return Packed(value) if first == "{" else value

    def _member(self, levels: int) -> tuple[str, object]:
        if self._peek() != '"':
            raise self._damaged(self._at)
        name = str(self._value(levels))
        self._take(":")
        return name, self._value(levels)

    def _items(self, closing: str, levels: int) -> Iterator[None]:
        """Stops before each item of a list or an object, for the caller to read it."""
        if not levels:
            raise RecursionError
        self._hold([None] * 4)
        self._at += 1
        if self._peek() == closing:
            self._at += 1
            return
        yield
        while self._take("," + closing) == ",":
            yield

    def _hold(self, value: object) -> None:
        self._held += sys.getsizeof(value) + PER_VALUE
        if self._held > MOST_HELD:
            raise TooLarge(_("This holds far more separate values than any export, and too many to keep in memory."))

    def _place(self, at: int) -> tuple[int, int]:
        breaks = self._text.count("\n", 0, at)
        return self._line + breaks, at - self._text.rfind("\n", 0, at) if breaks else self._column + at

    def _damaged(self, at: int) -> documents.NotJson:
        return documents.damaged(*self._place(at), self._text[at:])
