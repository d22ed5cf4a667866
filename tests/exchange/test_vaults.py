import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pathvalidate import validate_filename

from panthan.campaign import characters, journal
from panthan.campaign.sample import create_sample
from panthan.errors import Refusal
from panthan.exchange.exporting import export
from panthan.model.links import links_in
from panthan.model.portrait import make_portrait
from panthan.store.opening import create_campaign
from tests.support import phone_photo, standing


def make(folder, notes):
    for name, content in notes.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def by_title(campaign):
    return {entry.title: entry for entry in campaign.entries()}


def test_a_vault_as_obsidian_keeps_one(campaign, take, tmp_path):
    (tmp_path / "outside.png").write_bytes(phone_photo())
    vault = make(
        tmp_path / "Mars",
        {
            "Places/Korad.md": "---\r\naliases: [The Dead City]\r\ntags: [ruin, '#old']\r\nruler: [[Tal]]\r\n---\r\n"
            "Dry. %%Wet below.%% #desert `%%code%%`\r\n![[map.png|300]] ![](../outside.png) ![[../../outside.png]]",
            "art/map.png": phone_photo(),
            "Index.md": "[[Places/Korad#Gate|there]], [[The Dead City]], [it](Places/Korad.md), "
            "![[Tal]], [[b/Twin]], [[None]]",
            "a/Twin.md": "First",
            "b/Twin.md": "Second %%never closed",
            "NPCs/Tal.md": "---\nbrawn: 5\nclass: Wizard\n---\nA jed.",
            "Sessions/Session 3 - Ambush.md": "---\ndate: 2026-01-02\n---\nOuch",
            "Broken.md": "---\ntags: [a\n---\nStill here",
            ".obsidian/x.md": "Zqx",
            "rules.pdf": "x",
        },
    )
    plan, entries = take(vault), by_title(campaign)
    korad, second = entries["Korad"], entries["Twin"]
    assert (korad.kind, korad.tags) == ("place", ("ruin", "old", "desert")) and "Wet" not in korad.body
    assert korad.gm_notes == "Wet below.\n\naliases: The Dead City\nruler: [[Tal]]" and "`%%code%%`" in korad.body
    assert len(re.findall("picture/", korad.body)) == 1 and campaign.picture(re.search(r"picture/(\w+)", korad.body)[1])
    led_to = [(found := campaign.catalogue.resolve(link)) and found.id for link in links_in(entries["Index"].body)]
    assert led_to == [korad.id] * 3 + [*campaign.names(), second.id, None] and second.gm_notes == "never closed"
    assert [(one.called, str(one.date)) for one in campaign.sessions()] == [("Session 3: Ambush", "2026-01-02")]
    assert campaign.characters()[0].gm_notes == "class: Wizard" and "Still here" in entries["Broken"].body
    assert "Zqx" not in str(entries) and all(name in str(plan.notes) for name in ("Broken.md", "rules.pdf"))
    assert take(vault).changes == []


def test_a_link_out_of_a_vault_is_not_followed(campaign, take, tmp_path):
    (tmp_path / "outside.md").write_text("Zqx", encoding="utf-8")
    link = make(tmp_path / "Mars", {"Korad.md": "Dry."}) / "link.md"
    link.symlink_to(tmp_path / "outside.md")
    if not link.is_symlink():
        pytest.skip("Wine makes no symbolic links, though it says that it has.")
    assert "link.md" in str(take(link.parent).notes) and "Zqx" not in str(by_title(campaign))


def test_a_note_edited_there_here_or_in_both(campaign, take, tmp_path):
    vault = make(tmp_path / "v", {"A.md": "One"})
    take(vault), take(make(vault, {"A.md": "Two"}))
    (entry,) = campaign.entries()
    assert entry.body == "Two"
    journal.edit_entry(campaign, entry.id, "body", "Mine")
    assert take(vault).changes == []
    with pytest.raises(Refusal, match="here “Mine”, and there “Three”"):
        take(make(vault, {"A.md": "Three"}))


def picture_of(campaign):
    """All that a vault carries, with links as where they lead."""

    def leads(text):
        return [
            (link.shown, link.heading, (to := campaign.catalogue.resolve(link)) and to.id) for link in links_in(text)
        ]

    def texts(one):
        return {name: (re.sub(r"\[\[.*?\]\]", "", text).strip(), leads(text)) for name, text in one.text_fields.items()}

    return (
        {e.id: (e.kind, e.title, e.tags, e.secret, e.details, texts(e)) for e in campaign.entries()},
        {
            c.id: (c.kind, c.name, c.tags, c.secret, c.portrait, texts(c), standing(campaign, c.id).ratings)
            for c in campaign.characters()
        },
        {(tie.source, tie.label, tie.target, tie.secret) for tie in campaign.catalogue.relations()},
        campaign.sessions(),
    )


def assert_follows_conventions(folder):
    notes = list(folder.rglob("*.md"))
    names = {path.name.casefold() for path in folder.rglob("*.*")}
    assert len({note.name.casefold() for note in notes}) == len(notes)
    for note in notes:
        validate_filename(note.name, platform="windows")
        assert not set("[]#^|") & set(note.name)
        body = re.sub(r"(?m)^title: .*", "", note.read_text(encoding="utf-8"))
        assert all({f"{link.name}.md".casefold(), link.name} & names for link in links_in(body.replace("''", "'")))


def test_the_sample_goes_out_and_comes_back(campaign, take, tmp_path):
    with create_sample(tmp_path / "s.panthan") as sample:
        picture = make_portrait(phone_photo())
        characters.set_portrait(sample, sample.party()[0].id, picture)
        journal.new_entry(sample, "note", "Map", body=f"![A map]({journal.keep_picture(sample, picture)})")
        for gm in (False, True):
            export(sample, [], "markdown", tmp_path / f"{gm}", gm=gm)
            assert_follows_conventions(tmp_path / f"{gm}")
            assert take(tmp_path / f"{gm}", into=sample).changes == []
        take(tmp_path / "True")
        assert picture_of(campaign) == picture_of(sample)
        with pytest.raises(Refusal, match="exists already"):
            export(sample, [], "markdown", tmp_path / "True", gm=False)


TITLES = st.sampled_from(
    ['Tal "Jed" Kova', "A/B: C?", "CON", "[[X]]#1", "Sola", "sola", "火星.md", "No", "a" * 200, "..."]
)
TEXTS = st.lists(st.sampled_from(["%%", "%\\%", "%", "```", "\n", "---", "# x", "#tag", "[[Nowhere/else]]", "é"])).map(
    "".join
)
FILES = itertools.count()


@settings(max_examples=25)
@given(st.lists(st.tuples(TITLES, TEXTS, TEXTS, st.booleans()), min_size=1, max_size=7))
def test_any_titles_and_texts_go_out_and_come_back(tmp_path, take, notes):
    with create_campaign(tmp_path / f"{next(FILES)}") as one, create_campaign(tmp_path / f"{next(FILES)}") as other:
        made = [
            journal.new_entry(one, "place", title, secret=secret, tags=["a b", "7"]) for title, _, _, secret in notes
        ]
        links = " ".join(one.catalogue.link_to(one.catalogue.summary(entry.id)).typed for entry in made)
        for entry, (_, body, hidden, _) in zip(made, notes, strict=True):
            journal.edit_entry(one, entry.id, "body", f"{body}\n{links}")
            journal.edit_entry(one, entry.id, "gm_notes", hidden)
        export(one, [], "markdown", folder := tmp_path / f"{next(FILES)}", gm=True)
        assert_follows_conventions(folder)
        take(folder, into=other)
        assert picture_of(other) == picture_of(one)


def test_a_note_that_is_moved_and_commented_out(campaign, take, tmp_path):
    take(make(tmp_path / "v", {"A.md": "---\nsecret: He did it\n---\nPublic"}))
    assert campaign.entries()[0].gm_notes == "secret: He did it"
    take(make(tmp_path / "w", {"old/A.md": "%%Public%%"}))
    assert [(entry.body, entry.gm_notes) for entry in campaign.entries()] == [("", "Public")]
