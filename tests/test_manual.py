"""The manual's Python snippets run, and the files that it names exist."""

import re

import pytest

from tests.playing import PROJECT

PAGES = sorted([*PROJECT.glob("*.md"), *(PROJECT / "docs").rglob("*.md")])
SNIPPET = re.compile(r"```python\n(.*?)```", re.DOTALL)


def test_the_program_on_the_python_page_wins(capsys):
    [program] = SNIPPET.findall((PROJECT / "docs" / "python.md").read_text("utf-8"))
    exec(program, {})
    assert "won Every safe cell is open. MIN-RUN" in capsys.readouterr().out


def test_no_snippet_goes_untested():
    """`test_adding_a_game.py` runs those of its page."""
    with_snippets = {page.name for page in PAGES if SNIPPET.search(page.read_text("utf-8"))}
    assert with_snippets == {"python.md", "adding-a-game.md"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_to_files(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"\]\(([^)#:]+)[)#]", text)]
    paths = re.findall(r"`((?:assets|components|game|levels|systems|tests)/[\w/.-]*)`", text)
    named = [PROJECT / path for path in paths if "lights" not in path]
    assert [str(path) for path in links + named if not path.exists()] == []
