import io
import re
import sys
import tomllib
from types import SimpleNamespace

import pytest

import bootstrap


@pytest.fixture
def commands(monkeypatch):
    """What bootstrap would have run."""
    seen = []
    monkeypatch.setattr(bootstrap.subprocess, "call", lambda command, **_: seen.append(command) or 0)
    monkeypatch.setattr(bootstrap.shutil, "which", lambda name: name)
    return seen


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("user", "stdin", "first"),
    [
        (0, io.StringIO(), "apt-get"),
        (1000, Terminal("\n"), "sudo"),
        (1000, Terminal("n\n"), None),
        (1000, io.StringIO(), None),
    ],
)
def test_libraries_are_installed_as_root_and_otherwise_offered(commands, monkeypatch, capsys, user, stdin, first):
    monkeypatch.setattr(bootstrap.os, "geteuid", lambda: user, raising=False)
    monkeypatch.setattr(bootstrap, "sys", SimpleNamespace(platform="linux", stdin=stdin, stderr=sys.stderr))
    bootstrap.install_system_packages(["libegl1"], "libraries")
    assert [command[0] for command in commands] == ([first] * 2 if first else [])
    assert re.search("apt-get install .* libegl1", capsys.readouterr().err)


def test_the_second_time_installs_nothing_until_a_pin_changes(commands, tmp_path):
    venv, pins = tmp_path / "venv", tmp_path / "pins.txt"
    python = bootstrap.python_of(venv)
    python.parent.mkdir(parents=True)
    for program in (python, python.with_name("pip")):
        program.touch()
    for version, installs in (("1", 1), ("1", 1), ("2", 2)):
        pins.write_text(f"click=={version}", encoding="utf-8")
        bootstrap.install(venv, pins)
        assert len(commands) == installs


def test_every_dependency_is_pinned():
    def name(requirement):
        return re.split("[<>=]", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((bootstrap.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (bootstrap.PACKAGING / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert set(map(name, project["dependencies"])) <= {name(pin) for pin in pins if "==" in pin}
