"""The character files inside a sheet's PDF."""

import io
import logging

from panthan.errors import Refusal
from panthan.model.character_file import ATTACHMENT_SUFFIX

_MOST_FILES, _MOST_MEGABYTES = 10_000, 50


def is_pdf(content: bytes) -> bool:
    # Mail programs sometimes leave something before the header, which readers allow.
    return b"%PDF-" in content[:1024] and not content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"{", b"["))


def attached_files(content: bytes) -> list[bytes]:
    from pypdf import PdfReader

    # pypdf logs each flaw that it works around.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    found: list[bytes] = []
    size = 0
    try:
        reader = PdfReader(io.BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise Refusal("This PDF is locked with a password. Ask for the file as Panthan saved it.")
        for attachment in reader.attachment_list:
            if attachment.name.endswith(ATTACHMENT_SUFFIX):
                found.append(attachment.content)
                size += len(found[-1])
                if len(found) > _MOST_FILES or size > _MOST_MEGABYTES * 2**20:
                    raise Refusal(
                        f"This PDF holds more than {_MOST_FILES:,} characters or {_MOST_MEGABYTES} MB of them."
                    )
    except Refusal:
        raise
    except Exception as error:
        # A broken PDF makes pypdf raise nearly anything.
        raise Refusal("This PDF is damaged, and cannot be read. Ask for it again.") from error
    if not found:
        raise Refusal(
            "This PDF has no Panthan character in it. “Print to PDF” and some PDF editors strip that data: "
            "ask for the file that Panthan’s own “Save as PDF” made."
        )
    return found
