"""Installing the package under Wine, doing the main job with it, upgrading it and removing it."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import pypdf

from bootstrap import say
from panthan import __version__
from wine import stand_ins
from wine.running import Wine

_LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Panthan"
_CLASSES = r"HKCU\Software\Classes"
_SUFFIX = rf"{_CLASSES}\.panthan"
_CAMPAIGN = "Kórad 火星 [2].panthan"
_PATIENCE = 180


def _check(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    say(f"ok: {claim}")


def _soon(holds: Callable[[], object]) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.3)
    return True


def _contents(*folders: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()}


class _Trial:
    def __init__(self, wine: Wine, package: Path) -> None:
        self.wine, self.package = wine, package
        (user,) = [path for path in (wine.drive / "users").iterdir() if path.name != "Public"]
        self.program = user / "AppData/Local/Programs/Panthan"
        self.data = user / "AppData/Local/Panthan"
        self.shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Panthan.lnk"
        # Not Documents, which Wine links to the real one.
        self.games = wine.drive / "Our games"

    def named(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self.wine.drive)))

    def registered(self, key: str, value: str = "") -> str:
        said, _ = self.wine.start("reg", "query", key, *(["/v", value] if value else ["/ve"])).communicate()
        return said.partition("REG_SZ")[2].strip()

    def command(self, *arguments: str) -> str:
        return self.wine.output(self.program / "panthan-cli.exe", *arguments, folder=self.games)

    def xdotool(self, *arguments: str) -> list[str]:
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=self.wine.environment(), capture_output=True, text=True).stdout.split()

    @contextmanager
    def window(self, claim: str, *command: str | Path) -> Iterator[None]:
        def found() -> list[str]:
            return self.xdotool("search", "--onlyvisible", "--name", "Towers of Korad")

        process = self.wine.start(*command)
        _check(_soon(found), claim)
        yield
        # The key is lost if it comes before the window has the focus.
        _soon(lambda: [self.xdotool("windowfocus", window, "key", "ctrl+q") for window in found()] == [])
        _check(_soon(lambda: process.poll() is not None) and process.returncode == 0, "Ctrl+Q ends it")

    def install(self) -> None:
        for folder in (self.program, self.data, self.games):
            shutil.rmtree(folder, ignore_errors=True)
        self.shortcut.unlink(missing_ok=True)
        self.games.mkdir()
        self.wine.output(self.package, "/S")
        _check(self.registered(_LISTING, "DisplayVersion") == __version__, "it is among the user’s installed apps")
        names = [path.name for path in self.program.rglob("*")]
        _check("_rl_accel.pyd" in names, "it has ReportLab’s accelerator")
        _check(not any(name.endswith(".qm") for name in names), "it has none of Qt’s translations")
        _check(not any(map(stand_ins.NAME.fullmatch, names)), "it has none of the stand-ins for Wine")
        stated = f"ProductVersion\0{__version__}".encode("utf-16-le")
        _check(stated in (self.program / "Panthan.exe").read_bytes(), "Panthan.exe states its version")

    def do_the_main_job(self) -> None:
        look_alike = _CAMPAIGN.replace("[2]", "2")
        self.command("new", look_alike)
        self.command("new", _CAMPAIGN, "--sample")
        self.command("award", _CAMPAIGN, "100")
        party = {one["name"] for one in json.loads(self.command("list", _CAMPAIGN, "--json"))}
        self.command("sheet", _CAMPAIGN, "-o", "Party.pdf")
        printed = "".join(page.extract_text() for page in pypdf.PdfReader(self.games / "Party.pdf").pages)
        added = {one["name"] for one in json.loads(self.command("import", look_alike, "*.pdf", "--json"))["added"]}
        _check(added and added <= party and all(name in printed for name in added), "sheets print, and are read back")

    def open_and_upgrade(self) -> None:
        # Wine's own double-click knows only the file types of the whole computer, so this does what it would.
        opener = self.registered(rf"{_CLASSES}\{self.registered(_SUFFIX)}\shell\open\command")
        _check(opener.endswith('Panthan.exe" "%1"'), "a campaign’s file type names Panthan")
        with self.window("that opens a campaign", opener.split('"')[1], self.named(self.games / _CAMPAIGN)):
            before = _contents(self.program)
            refused = self.wine.start(self.package, "/S").wait()
            _check(refused and _contents(self.program) == before, "no upgrade is made while Panthan is open")
        (self.program / "_internal" / "outdated.dll").touch()
        self.wine.output(self.package, "/S")
        _check(_contents(self.program) == before, "an upgrade leaves the new version’s files, and no others")
        with self.window("the Start menu opens the last campaign", "start", "/wait", self.named(self.shortcut)):
            _check(not (self.data / "errors.log").exists(), "no fault was logged")

    def uninstall(self) -> None:
        stray = Path(shutil.copy(self.games / _CAMPAIGN, self.program))
        before = _contents(self.games, self.data)
        # It goes on in a copy of itself, so as to remove its own file. The listing goes last.
        self.wine.output(self.program / "Uninstall.exe", "/S")
        _check(_soon(lambda: not self.registered(_LISTING, "DisplayName")), "it is no longer among the installed apps")
        _check(not (self.shortcut.exists() or self.registered(_SUFFIX)), "its menu entry and file type are gone")
        _check(list(self.program.iterdir()) == [stray], "its files are gone, but not a campaign that was among them")
        _check(_contents(self.games, self.data) == before, "campaigns, backups and settings are as they were")


def try_installer(wine: Wine, package: Path) -> None:
    trial = _Trial(wine, package)
    trial.install()
    trial.do_the_main_job()
    trial.open_and_upgrade()
    trial.uninstall()
