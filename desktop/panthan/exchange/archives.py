"""Zip archives, which workbooks and Word documents are too, opened within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from panthan.errors import Refusal

START = b"PK\x03\x04"
MOST_FILES = 100_000


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError) as error:
        raise Refusal("It is damaged, and cannot be read. Save it again.") from error


def opened(content: bytes) -> zipfile.ZipFile:
    # Counted before its list of files is read, which could itself fill the memory.
    if content.count(b"PK\x01\x02") > MOST_FILES:
        raise Refusal(f"It holds more than {MOST_FILES:,} files and folders.")
    with _explaining():
        archive = zipfile.ZipFile(io.BytesIO(content))
    if any(part.flag_bits & 1 for part in archive.infolist()):
        raise Refusal("It is locked with a password. Unpack it, and import the folder.")
    # Python unpacks the other methods without regard to a limit.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in archive.infolist()):
        raise Refusal("It is packed in an unusual way. Unpack it, and import the folder.")
    return archive


def read(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # With a length, a part that lies about its size is not unpacked whole.
    with _explaining(), archive.open(part) as file:
        return file.read(part.file_size + 1)
