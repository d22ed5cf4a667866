import json
import re
import tomllib

import pytest

from panthan.cli.main import panthan
from panthan.exchange.character_files import parse_characters
from panthan.model.character_file import CharacterFile
from panthan.model.events import book_of
from tests.benchmarks.measuring import ROOT

COMMAND_LINE = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", re.sub("`[^`\n]+`", "", page.read_text(encoding="utf-8")))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_command_and_flag_is_in_the_manual():
    offered = [command for command in panthan.commands.values() if not command.hidden]
    flags = {
        parameter.opts[0]
        for command in (*offered, *panthan.commands["rules"].commands.values())
        for parameter in command.params
        if parameter.opts[0][0] == "-"
    }
    assert [word for word in (*(f"`{command.name} " for command in offered), *flags) if word not in COMMAND_LINE] == []


def test_the_example_character_reads(rules):
    (example,) = re.findall(r"(?s)```json\n(.*?)```", COMMAND_LINE)
    assert parse_characters(example.encode(), rules, None)[0].character.name == "Sera Voss"


def test_the_published_schema_is_current():
    published = json.loads((ROOT / "docs" / "character.schema.json").read_text(encoding="utf-8"))
    assert published == CharacterFile.model_json_schema()


def test_the_example_event_reads():
    (example,) = re.findall(r"(?s)```toml\n(.*?)```", (ROOT / "docs" / "expedition.md").read_text(encoding="utf-8"))
    assert list(book_of(tomllib.loads(example)).by_key) == ["old_well"]
