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


def decode(content: bytes) -> str:
    marked = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None)
    # Short texts are beyond guessing. What is not Unicode has nearly always come from Notepad on a Western machine.
    for encoding in (marked,) if marked else (json.detect_encoding(content), "cp1252"):
        try:
            text = content.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
        except UnicodeDecodeError:
            continue
        # A chat's code fence goes, but its lines stay, so that line numbers are right.
        return re.sub(r"\A(\s*)```\w*|```(?=\s*\Z)", r"\1", re.sub("\r\n?", "\n", text))
    raise Refusal("It is not a text file.")
