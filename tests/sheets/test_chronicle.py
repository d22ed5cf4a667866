import io
import re

import pytest
from PIL import Image
from pypdf import PdfReader

from panthan.campaign import journal
from panthan.campaign.sample import create_sample
from panthan.model.gear import is_stock_text
from panthan.model.kinds import KINDS
from panthan.model.portrait import make_portrait
from panthan.print_jobs import job_for
from panthan.sheets.job import Options
from panthan.sheets.printing import render
from tests.sheets.proofs import LONG_WORD, faults, ink_near_edges, squeezed
from tests.support import encoded, pdf_pages, pdf_text, rendered


def handout(campaign, body, **options):
    entry = journal.new_entry(campaign, "note", "A <b>letter", body=body)
    return render(job_for(campaign, Options(layout="handout", **options), entry_ids=[entry.id]))


def test_the_contents_give_the_page_on_which_each_thing_is(tmp_path):
    with create_sample(tmp_path / "s.panthan") as campaign:
        made = render(job_for(campaign, Options(layout="chronicle", gm=True)))
        told = [entry for entry in campaign.entries() if KINDS[entry.kind].listed and not is_stock_text(entry.body)]
        titles = [*(entry.title for entry in told), *campaign.names().values()]
    pages = pdf_pages(made.pdf)
    numbers = dict(re.findall(r"(?m)^(.+) (\d+)$", "\n".join(pages[1:4])))
    assert [title for title in titles if title not in pages[int(numbers[title]) - 1].split("\n")] == []
    assert all(words in "\n".join(pages) for words in ("HONOR BY SESSION", "Deeds", "Sera Voss +500", "Preparation"))
    assert "Long-sword" not in numbers and "Long-sword (+1 Arms)" in "\n".join(pages)
    assert (faults(made.pdf), ink_near_edges(made.pdf, made.pages)) == ([], [])
    assert len(PdfReader(io.BytesIO(made.pdf)).outline) == 13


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
