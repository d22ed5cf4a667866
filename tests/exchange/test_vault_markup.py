"""What is inside the notes of a vault, on the way in and on the way out."""

import re

import pytest

from panthan.campaign import journal
from panthan.exchange.exporting import export
from panthan.exchange.vaults import obsidian
from panthan.exchange.vaults.hiding import parted
from panthan.model.markdown.blocks import pictures_in, walk, words_of
from panthan.model.markdown.embedding import expanded
from panthan.model.markdown.tree import read_prose
from panthan.model.portrait import make_portrait
from panthan.store.opening import create_campaign
from panthan.store.reader import Audience
from tests.exchange.test_vaults import by_title, make
from tests.support import phone_photo

CODE = {
    "tildes": "~~~\n5 %% 2\n~~~",
    "a fence in a fence": "````\n```\n5 %% 2\n````",
    "indented": "Sums:\n\n    5 %% 2",
    "quoted": "> ```\n> 5 %% 2\n> ```",
    "in a list": "- sums\n  ```\n  5 %% 2\n  ```",
    "double backticks": "``a ` %% b``",
    "two lines": "`a\n%% b`",
    "an HTML comment": "`<!--`",
}


@pytest.mark.parametrize("code", CODE.values(), ids=CODE)
def test_a_sign_in_code_opens_no_comment(code):
    assert parted(f"{code}\n\nOpen%%hidden%% day") == (f"{code}\n\nOpen day", "hidden")


@pytest.mark.parametrize(
    "text",
    [
        r"A \` tick %%Zqx%% and ` another. Open",
        "A ` tick.\n\n%%Zqx%% and ` another. Open",
        "- a ` tick\n- %%Zqx%% and ` another. Open",
        "|a|b|c|\n|-|-|-|\n|`|%%Zqx%%|`|\n\nOpen",
        "%%it`s%% `code` %%Zqx%% `code` Open",
        "- item\n\n    %%Zqx%%\n\nOpen",
        "%%\n```\n%%\n\n%%Zqx%%\n\n```\ncode\n```\nOpen",
        "%%\n\n    Zqx %% Open %%Zqx%%",
        "```\nOpen, and never closed\n\n%%Zqx%%",
        "Open <!-- Zqx\n\n%% Zqx --> day <!-- Zqx",
        "x\n\n" * 6000 + "Open `%%Zqx%%`",
        "%%\n\n```\n%%\n\n" * 300 + "Open %%Zqx%%\n\n```\n",
    ],
    ids=range(12),
)
def test_what_only_looks_like_code_hides_no_comment(text):
    public, notes = parted(text)
    assert "Open" in public and "Zqx" not in public and notes.count("Zqx") == text.count("Zqx")


def test_tags_in_any_script_but_no_colours():
    text = "#हिंदी, #🔥hot #a/b #d20 #facade. color: #f00 #ff0000 #12 `#no` [[A #no]] x#no\n\n    #no\n\n~~~\n#no\n~~~"
    assert obsidian.tags_in(text) == ["हिंदी", "🔥hot", "a/b", "d20", "facade"]
    assert [obsidian.as_tag(tag) for tag in ("हिंदी", "🔥hot", "a, b")] == ["हिंदी", "🔥hot", "a-b"]


def test_html_and_the_names_of_blocks_leave_no_raw_marks(campaign, take):
    take(
        'A <i>slow </i>barge<br>of <span style="color: #a00">Bob <the Bold></span> `<b>` ^barge-1\n\n'
        "| Deck | Crew |\n|---|---|\n| fore<br/>aft | <B>nine</B> |",
        "Barge.md",
    )
    (entry,) = campaign.entries()
    assert entry.tags == () and entry.body == (
        "A *slow* barge\nof Bob <the Bold> `<b>`\n\n| Deck | Crew |\n|---|---|\n| fore / aft | **nine** |"
    )


def test_markdown_links_to_notes_become_links_and_are_veiled(campaign, take, tmp_path):
    text = (
        '[a](Zqx) [b](Zqx%20(old).md#Rim) [c](<Zqx (old)>) [d](pits/Zqx.md "Title") [e](Zqx two.md) [f](#Top) '
        "[[#Top|g]] ![](Zqx.md) [web](https://example.org/a.md) [file](rules.pdf) `[h](code)`"
    )
    secret = "---\nsecret: true\n---\nDeep"
    take(make(tmp_path / "v", {"Road.md": text, "pits/Zqx.md": secret, "Zqx (old).md": secret, "Zqx two.md": secret}))
    assert by_title(campaign)["Road"].body == (
        "[[Zqx|a]] [[Zqx (old)#Rim|b]] [[Zqx (old)|c]] [[Zqx|d]] [[Zqx two|e]] [[Road#Top|f]] "
        "[[Road#Top|g]] ![[Zqx]] [web](https://example.org/a.md) [file](rules.pdf) `[h](code)`"
    )
    export(campaign, [], "markdown", tmp_path / "out", gm=False)
    (note,) = (tmp_path / "out").rglob("*.md")
    assert "a b c d e [[Road#Top|f]] [[Road#Top|g]] something [web]" in note.read_text(encoding="utf-8")


def test_pictures_and_embeds_come_in_wherever_they_stand(campaign, take, tmp_path):
    text = (
        '![Chart|300](art/sea%20(1).png) <img alt="Bay" src="art/sea (1).png"> [![Key](<sea (1).png>)](Galley.md)\n\n'
        "| Flag |\n|---|\n| ![[sea (1).png\\|60]] |\n\n![[Galley#Fare]]"
    )
    galley = "Hot.\n\n## Fare\nMoss bread. %%Poisoned%%\n\n## Cook\nSleepy."
    take(make(tmp_path / "v", {"Port.md": text, "Galley.md": galley, "art/sea (1).png": phone_photo()}))
    blocks = expanded(by_title(campaign)["Port"].body, campaign.seen_by(Audience.PLAYERS).embedded)
    assert [caption for _, caption in pictures_in(blocks)] == ["Chart", "Bay", "Key", ""]
    assert [block.words for block in walk(blocks[-1:])] == ["Galley › Fare", "Moss bread."]
    assert [span.link.name for block in blocks for span in block.spans if span.link] == ["Galley", "Galley"]


def test_all_markup_goes_out_and_comes_back_as_it_was(campaign, take, tmp_path):
    picture = journal.keep_picture(campaign, make_portrait(phone_photo()))
    journal.new_entry(campaign, "place", "Well: old", body="Deep.")
    body = (
        "> [!tip] Ask\n> ==Twice==[^a] <b>typed</b> <!-- typed --> ^typed\n\n- [x] Rope\n\n![[Well: old]]\n\n"
        f"| Where | Sign |\n| :-: | :-: |\n| [[Well: old|the well]] | ![1917]({picture}) |\n\n"
        "[[Well: old|it]]\n\n[^a]: No."
    )
    journal.new_entry(campaign, "note", "Trip", body=body)
    export(campaign, [], "markdown", tmp_path / "out", gm=True)
    written = (tmp_path / "out" / "Notes" / "Trip.md").read_text(encoding="utf-8")
    assert re.search(r"\| \[\[Well - old\\\|the well\]\] \| !\[1917\]\(\.\./Pictures/", written)
    assert "\n[[Well - old|it]]" in written and take(tmp_path / "out").changes == []
    with create_campaign(tmp_path / "other.panthan") as other:
        take(tmp_path / "out", into=other)
        back = by_title(other)["Trip"].body
    assert back == body.replace("|the well", "\\|the well")
    assert words_of(next(block for block in read_prose(back) if block.rows).rows[1][0]) == "the well"
