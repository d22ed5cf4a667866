"""Text files as people save them: in any usual encoding, with any line ends, perhaps pasted from a chat."""

import codecs
import json
import re

from panthan.errors import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


_SAMPLE = 100_000
_WESTERN = ("cp1252", "mac_roman", "cp1250", "cp850")
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "koi8_r", "cp932", "gb18030", "big5", "cp949"]


def decode(content: bytes) -> str:
    return decode_naming(content)[0]


def decode_naming(content: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding if that had to be guessed."""
    marked, guessed = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None), ""
    try:
        text = content.decode(marked or json.detect_encoding(content))
    except UnicodeDecodeError:
        try:
            text = content.decode(guessed := marked or _guess(content[:_SAMPLE]))
        except UnicodeDecodeError as error:
            raise Refusal("It is not a text file, or it mixes encodings. Save it again as UTF-8.") from error
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text:
        raise Refusal("It is not a text file.")
    return text.replace("\r\n", "\n").replace("\r", "\n"), guessed


def unfenced(text: str) -> str:
    """A chat's code fence goes, but its lines stay, so that line numbers are right."""
    return re.sub(r"\A(\s*)```\w*|```(?=\s*\Z)", r"\1", text) if text.lstrip().startswith("```") else text


def _guess(sample: bytes) -> str:
    high = sum(map(len, re.findall(rb"[\x80-\xff]+", sample)))
    if 2 * sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample))) > high:
        # Whole words outside ASCII: another script. Only those are asked about, since the headings may be English.
        from charset_normalizer import from_bytes

        words = b" ".join(re.findall(rb"[\x80-\xff][\x40-\xff ]*", sample))
        if best := from_bytes(words, cp_isolation=_OTHERS).best():
            return best.encoding
    # A few accents are too little for statistics. The wrong code page puts signs and capitals inside words.
    return min(_WESTERN, key=lambda encoding: _oddness(sample.decode(encoding, "replace")))


def _oddness(text: str) -> int:
    def odd(before: str, letter: str, after: str) -> bool:
        if letter.isalpha() and letter not in "ƒªºµˆ":
            return letter.isupper() and before.islower()
        if letter in "‘“„«¿¡€£":
            return before.isalpha()
        return letter == "\ufffd" or (letter not in "’”»–—…·\xa0" and (before.isalpha() or after.isalpha()))

    return sum(odd(*three) for three in zip(f" {text}", text, f"{text[1:]} ", strict=False) if not three[1].isascii())
