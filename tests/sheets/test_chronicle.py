import io
import re

import pytest
from PIL import Image
from pypdf import PdfReader

from panthan.campaign import journal
from panthan.campaign.sample import create_sample
from panthan.errors import Refusal
from panthan.exchange.sheet_files import attached_files
from panthan.model.gear import is_stock_text
from panthan.model.kinds import KINDS
from panthan.model.portrait import make_portrait
from panthan.print_jobs import job_for
from panthan.sheets.chronicle import BOOK
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.sheets.proofs import LONG_WORD, faults, ink_near_edges, letters, squeezed
from tests.support import add_npc, encoded, pdf_pages, pdf_text, rendered


def handout(campaign, body, **options):
    entry = journal.new_entry(campaign, "note", "A <b>letter", body=body)
    return render(job_for(campaign, Options(layout="handout", **options), entry_ids=[entry.id]))


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with create_sample(tmp_path_factory.mktemp("sample") / "s.panthan") as campaign:
        yield campaign


def links_of(pdf):
    """For each page, the pages that its links lead to. All are counted from 0."""
    reader = PdfReader(io.BytesIO(pdf))
    return [
        [reader.get_page_number(link["/Dest"][0].get_object()) for link in page.annotations or ()]
        for page in reader.pages
    ]


def test_the_contents_the_index_and_the_links_lead_to_the_right_pages(sample):
    made = render(job_for(sample, Options(layout="chronicle", gm=True)))
    told = [entry for entry in sample.entries() if KINDS[entry.kind].listed and not is_stock_text(entry.body)]
    pages, links = [page.split("\n") for page in pdf_pages(made.pdf)], links_of(made.pdf)
    listed = re.findall(r"(?m)^(.+) (\d+)$", "\n".join(pages[1]))
    assert [title for title, page in listed if title not in pages[int(page) - 1] and "GM’s" not in title] == ["Maps"]
    whole = "\n".join(map("\n".join, pages))
    index = " ".join(whole.rpartition("\nIndex\n")[2].split())
    for title in (*(entry.title for entry in told), *sample.names().values()):
        found = re.findall(rf"{re.escape(title)} (\d+(?:, \d+)*)", index)
        assert any(title in pages[int(page) - 1] for page in re.findall(r"\d+", " ".join(found))), title
    first, thebar = (
        next(n for n in range(2, 99) if title in pages[n]) for title in ("Session 6: A pirate in the pits", "Thebar")
    )
    assert thebar in links[first] + links[first + 1] and first in links[1]
    assert all(words in whole for words in ("HONOR BY SESSION", "Deeds", "Sera Voss +500", "Preparation"))
    assert "Long-sword" not in index and "Long-sword (+1 Arms)" in whole
    assert (faults(made.pdf), ink_near_edges(made.pdf, made.pages)) == ([], [])
    assert len(PdfReader(io.BytesIO(made.pdf)).outline) == 14


@pytest.mark.parametrize(("paper", "gm"), [("a4", False), ("a4", True), ("letter", False), ("letter", True)])
def test_no_heading_ends_a_page_of_the_sample_and_none_is_nearly_empty(sample, paper, gm):
    made = render(job_for(sample, Options(layout="chronicle", paper=paper, gm=gm)))
    lowest = {}
    for page, _, size, (_, bottom, _, _), _ in letters(made.pdf):
        if page > 3 and bottom > 55:
            lowest[page] = min(lowest.get(page, (999, 0)), (bottom, size))
    assert len(lowest) == made.pages - 4
    assert [page for page, (bottom, size) in lowest.items() if size > BOOK.size or bottom > 550] == []


def test_like_guards_have_one_life(campaign):
    for number in range(1, 7):
        add_npc(campaign, f"Guard {number}", description="Paid by the week.")
    journal.new_entry(campaign, "place", "The gate", body="Kept by [[Guard 4]].")
    text = pdf_text(render(job_for(campaign, Options(layout="chronicle"))).pdf)
    assert text.count("Paid by the week.") == 1 and "Guard × 6" in text


def test_a_chronicle_says_that_it_holds_no_characters(campaign, sera):
    with pytest.raises(Refusal, match="A chronicle holds no characters"):
        attached_files(render(job_for(campaign, Options(layout="chronicle"))).pdf)


@pytest.mark.parametrize(
    "body",
    [
        " ".join(f"**word{n}** and *more{n}*" for n in range(700)),
        f"*{LONG_WORD}* **{LONG_WORD}**",
        "a < b & <i>c &amp; <img src='/etc/passwd'>\n    indented\nnext\n===",
        "\n".join(f"{'  ' * depth}- deep{depth}" for depth in range(30)),
        "|" + "head|" * 30 + "\n|" + "-|" * 30 + "\n|" + "cell|" * 30,
        "| Way | Check |\n|---|---|\n| " + "long " * 900 + " | [[Korad|here]] |",
        "**火星の姫** and Дея",
    ],
    ids=["long", "one word", "html", "nested", "wide table", "tall table", "scripts"],
)
def test_a_handout_has_every_word_and_nothing_overlaps(campaign, body):
    made = handout(campaign, body)
    text = squeezed(pdf_text(made.pdf))
    assert [word for word in re.findall(r"\w{1,40}", body.replace("[[Korad|", "")) if word not in text] == []
    assert (faults(made.pdf), "A<b>letter" in text, "**" in text) == ([], True, False)


def test_a_handout_shows_the_campaigns_own_pictures_and_no_others(campaign, tmp_path):
    Image.new("RGB", (400, 400), "blue").save(tmp_path / "outside.png")
    address = journal.keep_picture(campaign, make_portrait(encoded(Image.new("RGB", (1500, 900), "green")), 2000))
    made = handout(campaign, f"![The map]({address})\n![No]({tmp_path / 'outside.png'})")
    (picture,) = PdfReader(io.BytesIO(made.pdf)).pages[0].images
    assert picture.image.size == (1500, 900) and rendered(made.pdf).getpixel((300, 250))[1] > 100
    assert "The map" in pdf_text(made.pdf)
