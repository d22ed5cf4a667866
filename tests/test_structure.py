"""What import-linter's contracts cannot say about the shape of the source."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import panthan
from panthan.ui.app.pages import PAGES

UI = Path(panthan.__file__).parent / "ui"


def test_no_import_goes_in_a_circle_even_a_late_or_a_type_only_one():
    graph = grimp.build_graph("panthan", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


def test_few_files_of_the_window_ask_who_is_looking():
    def asks(node):
        # `ui.gm` is the tick box for the GM's copy, and `options.gm` its value.
        owner = ast.unparse(node.value) if isinstance(node, ast.Attribute) else ""
        return owner and node.attr in ("gm", "secrets", "secrets_hidden") and not owner.endswith(("ui", "options"))

    sources = [path for path in UI.rglob("*.py") if "forms" not in path.parts]
    asking = {path.name for path in sources if any(map(asks, ast.walk(ast.parse(path.read_text(encoding="utf-8")))))}
    assert asking == {"workspace.py", "window.py", "shell.py", "menus.py"}


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, which Debian 12 lacks, Python matches (?:x)*+ wrongly. (?>(?:x)*) means the same."""
    possessive = re.compile(r"(?<!\\)\)([*+?]|\{+[\d,]+\}+)\+")
    assert possessive.search("(?:ab?c)*+")
    assert [path.name for path in UI.parent.rglob("*.py") if possessive.search(path.read_text(encoding="utf-8"))] == []


def test_the_list_of_pages_has_every_page():
    assert {stop.folder for stop in PAGES.values()} == {path.parent.name for path in UI.glob("pages/*/page.py")}
    assert all(stop.page_class() for stop in PAGES.values())
