"""Three libraries that Windows 10 has and Wine 8 lacks. They go into Wine's own system folder, never into a package."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

ICU = 78
TOOLS = "x86_64-w64-mingw32"
_COLOUR_CALLS = ("OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle", "WcsCreateIccProfile")
_FAILING = ".globl fail\nfail:\n  xor %eax, %eax\n  ret\n"
NAME = re.compile(r"(?i)(icu\w+|bcryptprimitives|mscms)\.dll")


def _exports(qt_core: Path) -> dict[str, dict[str, str]]:
    """For each library, what answers each of its calls."""
    converters = set(re.findall(r"\b(?:ucnv|UCNV)_\w+", qt_core.read_text(encoding="latin-1"), re.ASCII))
    return {
        # Qt asks for Windows' ICU, which differs from any other in having no version in its names.
        "icuuc": {call: f"icuuc{ICU}.{call}_{ICU}" for call in sorted(converters)},
        # Libraries written in Rust get their random numbers here.
        "bcryptprimitives": {"ProcessPrng": "advapi32.SystemFunction036"},
        # Wine's own aborts when Qt asks for the screen's colour profile. Qt does without one.
        "mscms": dict.fromkeys(_COLOUR_CALLS, "fail"),
    }


def install(system: Path, icu: Path, qt_core: Path) -> None:
    for part in ("uc", "dt"):
        shutil.copy(icu / f"icu{part}{ICU}.dll", system)
    with tempfile.TemporaryDirectory() as scratch:
        code, definition = Path(scratch, "fail.o"), Path(scratch, "exports.def")
        subprocess.run([f"{TOOLS}-as", "-o", code], input=_FAILING, text=True, check=True)
        for name, exports in _exports(qt_core).items():
            lines = [f"LIBRARY {name}.dll", "EXPORTS", *(f"{call} = {answer}" for call, answer in exports.items())]
            definition.write_text("\n".join(lines), encoding="ascii")
            library = system / f"{name}.dll"
            library.unlink(missing_ok=True)
            subprocess.run([f"{TOOLS}-ld", "--shared", "--entry=0", "-o", library, code, definition], check=True)
