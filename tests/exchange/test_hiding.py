"""What the author of a note meant to hide never reaches players."""

from random import Random

import pytest

from panthan.campaign import journal
from panthan.exchange.exporting import export
from panthan.exchange.vaults.hiding import parted
from panthan.store.reader import Audience
from tests.exchange.test_vaults import by_title, make


def prefixed(first, others, text):
    return first + text.replace("\n", f"\n{others}")


#: Each wraps a text of any number of lines.
HIDING = {
    "comment": lambda text: f"%%\n{text}\n%%",
    "HTML comment": lambda text: f"<!--\n{text}\n-->",
    "section": lambda text: f"## GM Notes\n{text}\n\n## After",
    "dressed section": lambda text: f"## 🔒 **DM’s eyes only!** ##\n\n{text}\n\n## After",
    "secrets": lambda text: f"## Secrets & clues\n### Under\n{text}\n\n## After",
    "underlined section": lambda text: f"Spoilers\n--------\n{text}\n\n## After",
    "HTML section": lambda text: f"<h2>Private notes</h2>\n\n{text}\n\n## After",
    "callout": lambda text: prefixed("> [!secret]- Well\n> ", "> ", text),
    "titled callout": lambda text: prefixed("> [!warning|right] For the GM\n> ", "> ", text),
    "labelled quotation": lambda text: prefixed("> **DM note:** so\n> ", "> ", text),
    "toggle": lambda text: prefixed("- GM only\n\n    ", "    ", text),
    "div": lambda text: f'<div class="box gm-only">\n{text}\n</div>',
    "unshown": lambda text: f"<SECTION style='display: none'>\n\n{text}\n\n</SECTION>",
    "details": lambda text: f"<details><summary><b>Spoiler</b> ahead</summary>\n\n{text}\n\n</details>",
    "aside": lambda text: f"<aside>\n💡 GM only\n\n{text}\n\n</aside>",
    "directive": lambda text: f":::secret\n{text}\n:::",
    "admonition": lambda text: prefixed('!!! note "Spoiler"\n    ', "    ", text),
    "forum": lambda text: f"[spoiler]\n{text}\n[/spoiler]",
    "plugin": lambda text: f"`````statblock\n{text}\n`````",
}
#: These hide a line.
INLINE = [
    "A smith %%{}%% of note.",
    'A smith <span class="secret">{}</span> of note.',
    "A smith <i hidden>{}</i>.",
    "A smith ||{}||.",
    "A smith (GM: {} (truly)).",
    "A smith. Secret: {}",
    "**Hidden agenda**: {}",
    "- {} (DM only)",
    "Born `= this.{}`, <% tp.{} %>",
    "[//]: # ({})",
    "| Name | Secret |\n|---|---|\n| Oss | {} |",
    "| Name | Oss |\n|---|---|\n| GM notes | {} |",
    "```dataview\nLIST {}\n```",
]
PLAIN = {
    "quotation": lambda text: prefixed("> ", "> ", text),
    "callout": lambda text: prefixed("> [!info] Dock\n> ", "> ", text),
    "item": lambda text: prefixed("- Rope\n\n  ", "  ", text),
    "numbered item": lambda text: prefixed("1. Rope\n\n   ", "   ", text),
    "div": lambda text: f"<div>\n\n{text}\n\n</div>",
    "after code": lambda text: f"```\n## Code\n```\n\n{text}",
    "before code": lambda text: f"{text}\n\n~~~\n> [!note]\n~~~",
}
#: What might be taken for the end of a form.
DECOYS = [
    "Zqx",
    "Zqx\n\nZqx",
    "```\n# Zqx\n```\nZqx",
    "Zqx\n---\nZqx",
    "### Zqx\nZqx",
    "<div>Zqx</div> Zqx",
    "`</div>` Zqx",
]


@pytest.mark.parametrize("form", HIDING)
def test_a_form_hides_what_it_holds_and_no_more(form):
    for inside in DECOYS:
        public, private = parted(f"Before.\n\n{HIDING[form](inside)}\n\nOpen at dawn.")
        assert public.replace("## After\n\n", "") == "Before.\n\nOpen at dawn."
        assert private.count("Zqx") == inside.count("Zqx")


def nested(dice):
    """Forms in one another. One that ends at a sign of its own cannot hold that sign again."""
    forms = dice.sample(list(HIDING), dice.randint(0, 3))
    sections = [form for form in forms if "## After" in HIDING[form]("")]
    # A comment's signs are text inside code, and the other way round.
    forms = [form for form in forms if form not in sections[1:] and not (form == "plugin" and len(forms) > 1)]
    text = dice.choice(DECOYS) if forms else dice.choice(INLINE).replace("{}", "Zqx")
    wrappers = [*map(HIDING.get, forms), *dice.sample(list(PLAIN.values()), dice.randint(0, 3))]
    dice.shuffle(wrappers)
    for wrap in wrappers:
        text = wrap(text)
    return f"Before.\n\n{text}\n\nAfter."


def test_no_nesting_of_forms_reaches_players_and_no_word_is_lost(campaign, take, tmp_path):
    dice = Random(22)
    texts = [nested(dice) for _ in range(400)]
    for text in texts:
        public, private = parted(text)
        assert "Zqx" not in public and public.startswith("Before.") and private.count("Zqx") == text.count("Zqx"), text
    folders = ("Places", "NPCs", "Party", "Sessions")
    take(make(tmp_path / "v", {f"{folders[n % 4]}/{n} A.md": text for n, text in enumerate(texts[:40])}))
    export(campaign, [], "markdown", tmp_path / "out", gm=False)
    written = [path.read_text(encoding="utf-8") for path in (tmp_path / "out").rglob("*.md")]
    assert len(written) == 40 and all("Before." in text and "Zqx" not in text for text in written)


@pytest.mark.parametrize(
    "text",
    [
        "Open\n\nDM notes on the ford\n\nZqx",
        "Open\n\n## Secrets\n```\nnever closed\n## Zqx",
        'Open <!— Zqx —> <b title="a > b" class=gm>Zqx</b>\n\n**DM notes:** Zqx\n\n- Zqx',
        "GM NOTES\nZqx\n\nZqx\n# Open",
        "**Secrets of the well**\n\nZqx\n\n## Open",
        "Open\n\n## Tactics <!-- GM only -->\nZqx",
        'Open\n\n## <span class="gm">Notes</span>\nZqx',
        "Open\n\n## Secrets\n%%\n## Zqx\n%%\nZqx\n> ## Zqx\n\nZqx",
        "Open\n\n> [!gm]\n> Zqx\nZqx, carried on",
        "Open <div class=dm>Zqx, never closed\n\n# Zqx",
        "<!-- GM only -->\nZqx\n<!-- end GM only -->\nOpen",
        "Open[^a]\n\n%%Zqx[^b]%%\n\n[^a]: Open\n[^b]: Zqx",
        "Open\n\n    <!-- Zqx -->",
        "Open\n\n| Who | Secret |\n|---|---|\n| [[Oss|the smith]] | Zqx |",
        "`a`\n" * 6000 + "Open\n\n## Secrets\n```\n# Zqx\n```\nZqx",
        "Open\n\nGM NOTES\n# of guards: Zqx\n\nZqx",
        "Open\n\n## Secrets\n#\nZqx",
        "Open\n\n<details><summary>Click to reveal</summary>Zqx</details>",
    ],
    ids=range(18),
)
def test_where_the_end_is_in_doubt_it_runs_on(text):
    public, private = parted(text)
    assert "Open" in public and "Zqx" not in public and private.count("Zqx") == text.count("Zqx")


@pytest.mark.parametrize("opening", ["## GM Notes", "**Secrets**", "GM note: so", "Note to self: so"])
@pytest.mark.parametrize(
    "block",
    [
        "<pre>{}</pre>",
        "<div class=letter>{}</div>",
        "<details>{}</details>",
        "$${}$$",
        ":::letter{}:::",
        "{{{{note{}}}}}",
    ],
)
def test_nothing_ends_inside_a_block_that_it_holds(opening, block):
    inside = block.format("\n# Zqx\n\nZqx\n<h1>Zqx</h1>\n")
    assert parted(f"{opening}\n{inside}\nZqx\n\n## Open")[0] == "## Open"


def test_what_only_sounds_like_hiding_stays_public():
    text = (
        "## The Secretary\nIt is no secret: all know.\n\n## Hidden Valley\n- [[Secrets]]\n- Private Oss (retired)\n\n"
        "## The Keeper\n```\n## GM Notes\n```\n\n| a || c |\n|-|-|-|\n|1||3|\n\n<div style='overflow: hidden'>x</div>"
    )
    assert parted(text) == (text, "")


def test_a_secret_column_leaves_the_rest_of_its_table():
    table = "| Who | GM notes | Age |\n|---|---|---|\n| Oss | Zqx | 40 |"
    assert parted(table) == ("| Who | Age |\n|---|---|\n| Oss | 40 |", table)


def test_whole_notes_are_secret_by_folder_name_tag_or_property(campaign, take, tmp_path):
    fronts = ["publish: false", "draft: yes", "visibility: DM", "tags: [lore, gm-only]", "dg-publish: no", "a:\tZqx"]
    hidden = {f"Front {n}.md": f"---\n{front}\n---\nZqx" for n, front in enumerate(fronts)}
    hidden |= {f"{name}/In {n}.md": "Zqx" for n, name in enumerate(["_Private", "Places/02 DM Screen/deep", "secret"])}
    hidden |= {"Tagged.md": "Zqx #status/secret", "Well (GM).md": "Zqx", "Field.md": "Zqx\npublish:: false"}
    hidden |= {"Hugo.md": "+++\ndraft = true\n+++\nZqx", "Unclosed.md": "---\nruler: Zqx\nZqx", "GM/NPCs/Oss.md": "Zqx"}
    hidden["Late.md"] = "# Late\n---\npublish: false\n---\nZqx"
    hidden["Kanka.md"] = "---\nid: 5b0d7d0e-6a3c-4f0b-9a55-3c1f1f6f7a12\ntype: place\ntags: spoiler\n---\nZqx"
    known = {
        "The Secret Garden.md": "---\npublish: true\nvisibility: players\ntags: secret-society\n---\nRoses",
        "Private Quarters/Bed.md": "Soft",
        "NPCs/Tal.md": "---\nnotes: Zqx\nplan: Zqx\ndescription: Tall %%Zqx%%\n---\n",
        "Party/Kol.md": "---\npublish: false\ngear: Zqx\n---\nZqx",
    }
    take(make(tmp_path / "v", hidden | known))
    players = campaign.seen_by(Audience.PLAYERS)
    seen = list(filter(None, (players.record(one.id) for one in (*campaign.entries(), *campaign.characters()))))
    assert {one.called for one in seen} == {"The Secret Garden", "Bed", "Tal", "Kol"} and "Zqx" not in str(seen)
    assert all("Zqx" in one.gm_notes for one in (*campaign.characters("player"), by_title(campaign)["Front 5"]))


def test_a_section_added_to_our_own_export_is_hidden_and_one_that_was_public_stays(campaign, take, tmp_path):
    journal.new_entry(campaign, "place", "Well", body="Dry.")
    journal.new_entry(campaign, "note", "Song", body="## Secrets\nA ballad.")
    export(campaign, [], "markdown", tmp_path / "v", gm=True)
    with (tmp_path / "v" / "Places" / "Well.md").open("a", encoding="utf-8") as note:
        note.write("\n## GM Notes\nZqx")
    assert [item.name for item in take(tmp_path / "v").changes] == ["Well"]
    assert by_title(campaign)["Well"].text_fields == {"body": "Dry.", "gm_notes": "## GM Notes\nZqx"}
