import pytest
from hypothesis import given
from hypothesis import strategies as st

from panthan.model.embeds import DEEPEST_EMBED, MOST_EMBEDS, Embedded, enclosures_of
from panthan.model.links import flattened, links_in, rewritten
from panthan.model.markdown.blocks import walk, words_of
from panthan.model.markdown.embedding import expanded
from panthan.model.markdown.tree import read_prose, with_tick_turned

SIGNS = ["[[Zqx]]", "![[Zqx#a|b]]", "[[Zqx\\|c]]", *"`*_|\\![]()^\n x", "==", "~~~", "> ", "- [ ] ", "[^1]", "[^1]: "]
TEXTS = st.lists(st.sampled_from([*SIGNS, "\n\n", "[!note] ", "\n|-|\n", "    ", "# ", "\ue000"]), max_size=30).map(
    "".join
)


def outline(blocks):
    return [(block.kind, block.words) for block in walk(blocks)]


def library(**texts):
    return lambda link: Embedded(link.name, link.name, texts[link.name]) if link.name in texts else None


@given(TEXTS)
def test_no_text_keeps_a_link_from_its_veil(text):
    assert rewritten(text, lambda link: None) == text == rewritten(text, lambda link: link.typed)
    assert "Zqx" not in rewritten(text, lambda link: "someone")
    shown = {span.link.key for block in walk(read_prose(text)) for span in block.all_spans if span.link}
    assert shown <= {link.key for link in links_in(text)}


def test_an_embed_is_veiled_without_its_sign_and_renamed_with_it():
    text = "![[Pit]] and \\![[Pit]]"
    assert rewritten(text, lambda link: "somewhere") == "somewhere and \\!somewhere"
    assert rewritten(text, lambda link: link._replace(name="Well").typed) == "![[Well]] and \\![[Well]]"
    assert flattened("See ![[Pit]]") == "See Pit"


def test_a_link_is_one_word_whatever_is_in_it():
    table, code, bold = read_prose("|[[A*|b*]]|c|\n|-|-|\n\n```\n|[[A|b]]|\n|-|\n```\n**[[Thark]]**s \ue0000\ue001")
    assert [words_of(cell) for cell in table.rows[0]] == ["b*", "c"] and code.words == "|[[A|b]]|\n|-|"
    assert [(span.text, span.bold) for span in bold.spans] == [("Thark", True), ("s \ue0000\ue001", False)]


def test_highlights():
    (block,) = read_prose("a == b, ==c **d**== ===e=== ==f")
    assert words_of(span for span in block.spans if span.highlighted) == "c d"
    assert block.words == "a == b, c d ===e=== ==f"


def test_a_tick_box_knows_its_line():
    text = "```\n- [ ] code\n```\n> - [ ] one [ ]\n>   1. [X] two\n> - three"
    items = [block for block in walk(read_prose(text)) if block.bullet]
    assert [(item.words, item.ticked) for item in items] == [("one [ ]", False), ("two", True), ("three", None)]
    assert with_tick_turned(text, items[0].line) == text.replace("[ ] one", "[x] one")
    assert with_tick_turned(text, items[1].line) == text.replace("[X]", "[ ]")


def test_callouts():
    blocks = read_prose("> [!Warning|left]- Mind *it*\n> Loose.\n> > [!note]\n\n> Said.\n>\n> [!note] late")
    assert blocks[0].tone == "warn" and outline(blocks) == [
        *(("callout", "Mind it"), ("paragraph", "Loose."), ("callout", "Note")),
        *(("quote", ""), ("paragraph", "Said."), ("paragraph", "[!note] late")),
    ]


def test_footnotes_are_numbered_as_they_are_met_and_none_is_lost():
    first, *notes = read_prose("[^a]: Ay\n[^c]: Spare\n\nx[^b] y^[Brief] z[^a][^b][^none]\n\n[^b]: Bee")
    assert first.words == "x1 y2 z31[^none]"
    assert [(note.words, note.children[0].words) for note in notes] == list(
        zip("1234", ("Bee", "Brief", "Ay", "Spare"), strict=True)
    )


def test_a_section_is_embedded_with_its_own_footnotes():
    fetch = library(Inn="Warm[^1]\n## Ménu\nEel[^2]\n### Drink\nTea\n## Beds\nSix\n\n[^1]: One\n[^2]: Two")
    assert [words for _, words in outline(expanded("See ![[Inn#menu]] or ![[Inn#Cellar]]", fetch))] == [
        *("See ", "Inn › menu", "Eel2", "Drink", "Tea", "2", "Two", " or ", "Inn")
    ]


def test_an_embed_that_would_lead_in_a_circle_is_a_link():
    texts = {"A": "a ![[B]]", "B": "b ![[A]] ![[Gone]]"}
    blocks = expanded(texts["A"], library(**texts), "A")
    assert [words for kind, words in outline(blocks) if kind == "embed"] == ["B"]
    assert [span.link.name for block in blocks[1].children for span in block.spans if span.link] == ["A", "Gone"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [("![[n{}]]", DEEPEST_EMBED), ("![[n{}]]" * 8, MOST_EMBEDS), ("![[n{}]] " + "x" * 40_000, 2)],
    ids=["deep", "many", "long"],
)
def test_embeds_cannot_explode(text, shown):
    fetch = library(**{f"n{number}": text.replace("{}", str(number + 1)) for number in range(9)})
    blocks = expanded("![[n0]]", fetch)
    assert [kind for kind, _ in outline(blocks)].count("embed") == shown
    assert expanded("![[n0]]", enclosures_of(["![[n0]]"], fetch, lambda _: None).embeds.get) == blocks
