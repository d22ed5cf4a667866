"""The character files inside a sheet's PDF."""

import io
from typing import NamedTuple

from panthan.errors import Refusal
from panthan.model.character_file import ATTACHMENT_SUFFIX, NEWS_KEY

_MOST_FILES, _MOST_MEGABYTES = 10_000, 50
#: By the keywords of a PDF of ours, which name its layout.
_WITHOUT_CHARACTERS = {
    "Panthan, blank": "A blank sheet",
    "Panthan, primer": "The primer",
    "Panthan, tonight": "A session on paper",
    "Panthan, screen": "The GM’s screen",
    "Panthan, effects": "A page of certificates",
    "Panthan, conflict": "The Conflict’s tracker",
    "Panthan, expedition": "The Expedition’s log",
    "Panthan, chronicle": "A chronicle",
    "Panthan, handout": "A handout",
    "Panthan, map": "A map",
}


class Attached(NamedTuple):
    content: bytes
    #: The JSON of the news that came beside it.
    news: bytes = b""


def is_pdf(content: bytes) -> bool:
    # Mail programs sometimes leave something before the header, which readers allow.
    return b"%PDF-" in content[:1024] and not content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"{", b"["))


def attached_files(content: bytes) -> list[Attached]:
    import logging

    from pypdf import PdfReader

    # pypdf logs each flaw that it works around.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    found: list[Attached] = []
    size = 0
    try:
        reader = PdfReader(io.BytesIO(content))
        if reader.is_encrypted and not reader.decrypt(""):
            raise Refusal("This PDF is locked with a password. Ask for the file as Panthan saved it.")
        for attachment in reader.attachment_list:
            if attachment.name.endswith(ATTACHMENT_SUFFIX):
                news = attachment.pdf_object.get(f"/{NEWS_KEY}")
                found.append(Attached(attachment.content, news.get_object().get_data() if news else b""))
                size += sum(map(len, found[-1]))
                if len(found) > _MOST_FILES or size > _MOST_MEGABYTES * 2**20:
                    raise Refusal(
                        f"This PDF holds more than {_MOST_FILES:,} characters or {_MOST_MEGABYTES} MB of them."
                    )
        if not found and reader.metadata and reader.metadata.keywords == "Panthan, form":
            raise Refusal("This is a form, and not yet a sheet. Import it into a campaign first.")
        if not found and reader.metadata and (what := _WITHOUT_CHARACTERS.get(str(reader.metadata.keywords))):
            raise Refusal(f"{what} holds no characters. They are in sheets, cards, the party overview and table packs.")
    except Refusal:
        raise
    except Exception as error:
        # A broken PDF makes pypdf raise nearly anything.
        raise Refusal("This PDF is damaged, and cannot be read. Ask for it again.") from error
    if not found:
        raise Refusal(
            "This PDF has no Panthan character in it. A chronicle, a handout or a screen never has. If it is a sheet, "
            "“Print to PDF” or a PDF editor has stripped that data: "
            "ask for the file that Panthan’s own “Save as PDF” made."
        )
    return found
