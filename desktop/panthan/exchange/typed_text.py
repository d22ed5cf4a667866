"""Text files as people save them: in any usual encoding, with any line ends, perhaps pasted from a chat."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from panthan.errors import Refusal
from panthan.rules.words import listed

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
#: By the names that Python gives them.
CODE_PAGES = {
    "cp1252": "Western (Windows-1252)",
    "mac-roman": "Western (Mac Roman)",
    "cp850": "Western (DOS 850)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
}
#: Those that can be chosen. The added ones are too like Windows-1252 to be guessed.
ENCODINGS = CODE_PAGES | {
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1258": "Vietnamese (Windows-1258)",
}


def title_of(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding)


class WrongEncoding(Refusal):
    """The fault is with the user's choice, and not with the file."""


class Reading(NamedTuple):
    """How a file that is not in Unicode was read."""

    encoding: str
    #: Its first few words with accents or in another script, to judge the encoding by.
    words: list[str]


@dataclass
class Decoder:
    """Turns the files of one import into text, and keeps note of those that were not in Unicode."""

    #: For those files, in place of the guess.
    encoding: str = ""
    #: By the name of the file.
    readings: dict[str, Reading] = field(default_factory=dict)

    def decode(self, content: bytes, name: str = "") -> str:
        guess = _guess(content)
        encoding = guess if guess in _UNICODE else self.encoding or guess or "utf-8"
        try:
            text = content.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
        except UnicodeError as error:
            if encoding == self.encoding:
                raise WrongEncoding(f"It is not in {title_of(encoding)}. Choose another encoding.") from error
            raise Refusal("It is not a text file, or it mixes encodings. Save it again as UTF-8.") from error
        if "\0" in text:
            raise Refusal("It is not a text file.")
        if encoding not in _UNICODE and (words := _unusual_words(text)):
            self.readings[name] = Reading(encoding, words)
        return text.replace("\r\n", "\n").replace("\r", "\n")

    @property
    def encodings(self) -> dict[str, str]:
        return {name: reading.encoding for name, reading in self.readings.items()}

    @property
    def sample(self) -> str:
        """A few of the words to judge by, with one for each encoding that was used."""
        firsts = {reading.encoding: reading.words[0] for reading in reversed(self.readings.values())}
        others = (word for reading in self.readings.values() for word in reading.words)
        return _quoted(dict.fromkeys([*reversed(firsts.values()), *others]))

    @property
    def remarks(self) -> list[str]:
        return [
            f"{name} is not in Unicode. It is read as {title_of(encoding)}, which gives {_quoted(words)}."
            for name, (encoding, words) in self.readings.items()
        ]


def _quoted(words: Iterable[str]) -> str:
    return listed(f"“{word}”" for word in islice(words, 4))


def _guess(content: bytes) -> str | None:
    # Lines of plain ASCII say nothing, and chardet weighs only the start of what it is given.
    sample = re.sub(rb"(?m)^[\t -~]*(?:\n|\Z)", b"", content.replace(b"\r", b"\n"))
    if not sample:
        return "utf-8"
    import chardet

    guess = chardet.detect(sample, include_encodings=[*_UNICODE, *CODE_PAGES], compat_names=False)["encoding"]
    # Six kana in Shift JIS. Release 1.0.0 read Japanese that has no kanji, and chardet cannot.
    return "cp932" if guess not in _UNICODE and re.search(rb"(?:[\x81-\x83][\x40-\xf1]){6}", content) else guess


def _unusual_words(text: str) -> list[str]:
    found = (word[0][:30] for word in re.finditer(r'[^\t\n\r ,;|"]+', text) if not word[0].isascii())
    # Curly quotes and dashes are alike in most code pages, so words with nothing else come last.
    return sorted(dict.fromkeys(islice(found, 500)), key=lambda word: re.sub("[‘’“”–—…]", "", word).isascii())[:4]


def unfenced(text: str) -> str:
    """A chat's code fence goes, but its lines stay, so that line numbers are right."""
    return re.sub(r"\A(\s*)```\w*|```(?=\s*\Z)", r"\1", text) if text.lstrip().startswith("```") else text
