from pathlib import Path

import pytest


def test_rules_go_out_and_come_back_changed(run):
    run("import k.panthan sera.json")
    run("rules export k.panthan -o r.toml")
    text = Path("r.toml").read_text(encoding="utf-8")
    Path("r.toml").write_text(text.replace('name = "Arms"', 'name = "Swords"'), encoding="utf-8")
    assert "Sera Voss: Arms is now called Swords" in run("rules import k.panthan r.toml --dry-run")
    assert run("rules import k.panthan r.toml --json")["changed"]
    assert run("show k.panthan 'Sera Voss' --json")["skills"]["Swords"] == 3


def test_a_stray_quote_is_refused_with_file_and_line_and_the_old_rules_stay(run):
    run("rules export k.panthan -o r.toml")
    text, before = Path("r.toml").read_text(encoding="utf-8"), Path("k.panthan").read_bytes()
    Path("r.toml").write_text(text.replace('name = "Arms"', 'name = "Ar"ms"'), encoding="utf-8")
    line = text[: text.index('name = "Arms"')].count("\n") + 1
    refusal = run("rules import k.panthan r.toml", code=1)
    assert "r.toml: This is not valid TOML" in refusal and f"at line {line}," in refusal
    assert Path("k.panthan").read_bytes() == before


@pytest.mark.parametrize(
    ("text", "words"),
    [("\n", "is empty"), ("version =\xa01", "no-break space"), ('version = "1"', "version is in quotes")],
)
def test_a_slip_in_a_rules_file_is_named(run, text, words):
    Path("r.toml").write_text(text, encoding="utf-8")
    assert words in run("rules import k.panthan r.toml", 1)
