from pathlib import Path

from tests.support import pdf_text


def test_the_sample_is_searched_and_printed(run):
    run("new s.panthan --sample")
    first, *_ = run("search s.panthan KORAD --json")
    assert (first["kind"], first["title"], len(first["id"])) == ("place", "Korad", 36)
    assert run("search s.panthan Aumeris --players --json") == []
    run("sheet s.panthan 'session 3' korad --layout handout -o h.pdf")
    assert "Tracks of a horde" in pdf_text(Path("h.pdf").read_bytes())
    assert "only on the GM’s copy" in run("sheet s.panthan 'The Under Quay' --layout handout -o h.pdf", 1)
    assert "Did you mean Korad?" in run("sheet s.panthan Korrad --layout handout -o h.pdf", 1)
    assert "from a campaign" in run("sheet sera.json --layout chronicle -o h.pdf", 1)
    assert "exists already" in run("new s.panthan --sample", 1)


def test_search_all(run):
    def kinds(words):
        return {hit["kind"] for hit in run(f"search s.panthan {words} --json")}

    run("new s.panthan --sample")
    assert kinds("banth --all") - kinds("banth") >= {"stock", "log"} and kinds("banth") == {"session"}
    assert kinds("flanking --all") >= {"rule", "help"}
    assert kinds("Aumeris --all") and not kinds("Aumeris --all --players")
