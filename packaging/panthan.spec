# PyInstaller's recipe for Linux, Windows and macOS. freeze.py runs it, after making the icons and the notices.
import re
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

from panthan import __version__

ROOT = Path(SPECPATH).parent
WORK = Path(workpath).parent
UNUSED_MODULES = [
    *("tkinter", "unittest", "pydoc", "doctest", "setuptools", "numpy", "readline", "curses", "lib2to3", "xmlrpc"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PIL.ImageTk", "PIL.ImageQt", "PIL._imagingft"),
    *("mypy", "pydantic.mypy", "pydantic.v1", "pytest", "_pytest", "hypothesis", "rich.syntax", "rich.markdown"),
    "charset_normalizer",
]
UNUSED_FILES = re.compile(
    r"(Qt|PySide6)/translations|Qt6?(Quick|Qml|VirtualKeyboard|EglFS|EglFs)|opengl32sw"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|tls)/"
    r"|q(direct2d|modernwindowsstyle|eglfs|linuxfb|minimal|vkkhrdisplay|vnc|tga|wbmp|icns|gtk3|tvirtualkeyboard)"
    # These are part of Windows 10.
    r"|ucrtbase\.dll|api-ms-win-"
)

analysis = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    pathex=[str(ROOT / "desktop")],
    datas=[
        *((str(ROOT / name), f"panthan/_data/{name}") for name in ("resources", "db", "docs")),
        *((str(path), "panthan/_data") for path in (ROOT / "LICENSE", WORK / "THIRD-PARTY.txt")),
    ],
    # Pages, the migrations' library and ReportLab's accelerator are imported by name.
    hiddenimports=[*collect_submodules("panthan"), "sqlalchemy.dialects.sqlite", "alembic.op", "alembic.context", "_rl_accel"],
    excludes=UNUSED_MODULES,
)


def wanted(entry):
    name, source = (part.replace("\\", "/") for part in entry[:2])
    # On Linux the system's own graphics and font libraries are used, as the package's dependencies say.
    systems = re.match(r"/(usr/)?lib/[^/]*linux[^/]*/", source) and not re.match(r"lib(python|sqlite|ffi|ssl|crypto)", name)
    return not (systems or UNUSED_FILES.search(name) or UNUSED_FILES.search(source) or "__pycache__" in name)


def marks(name):
    """The icon, and on Windows what a file's Properties and the Task Manager say of it."""
    if sys.platform != "win32":
        return {"icon": str(WORK / "icon.png")} if sys.platform == "darwin" else {}
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        **dict.fromkeys(("ProductName", "FileDescription"), "Panthan"),
        **dict.fromkeys(("ProductVersion", "FileVersion"), __version__),
        "CompanyName": "The Panthan project",
        "LegalCopyright": "MIT licence",
        "OriginalFilename": f"{name}.exe",
    }
    # English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])]
    return {"icon": str(WORK / "icon.ico"), "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)}


if sys.platform == "linux" and shutil.which("strip"):
    # A Python that was compiled on the spot carries some 30 MB of debugging symbols. Wheels are left alone.
    for place, (name, source, kind) in enumerate(analysis.binaries):
        if kind != "SYMLINK" and re.search(r"libpython|lib-dynload|sqlalchemy|yaml", name):
            stripped = WORK / "stripped" / name
            stripped.parent.mkdir(parents=True, exist_ok=True)
            subprocess.run(["strip", "--strip-debug", "-o", stripped, source], check=True)
            analysis.binaries[place] = name, str(stripped), kind
archive = PYZ(analysis.pure)
programs = {"win32": [("Panthan", False), ("panthan-cli", True)], "darwin": [("Panthan", False)]}
folder = COLLECT(
    *(
        EXE(archive, analysis.scripts, name=name, console=console, exclude_binaries=True, **marks(name))
        for name, console in programs.get(sys.platform, [("panthan", True)])
    ),
    list(filter(wanted, analysis.binaries)),
    list(filter(wanted, analysis.datas)),
    name="panthan",
)
if sys.platform == "darwin":
    campaigns = {"CFBundleTypeName": "Panthan campaign", "CFBundleTypeRole": "Editor", "CFBundleTypeExtensions": ["panthan"]}
    BUNDLE(
        folder,
        name="Panthan.app",
        icon=str(WORK / "icon.png"),
        version=__version__,
        bundle_identifier="app.panthan.Panthan",
        info_plist={"CFBundleDocumentTypes": [campaigns], "NSHighResolutionCapable": True, "LSMinimumSystemVersion": "14.0"},
    )
