import doctest
import re
from typing import get_args

import pytest
from msgspec.structs import asdict

from spillebord.games.record import replay
from spillebord.table.commands import AnyCommand
from spillebord.table.limits import Limits
from tests.commands import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "lab.md"), module_relative=False)
    assert (failed, tried > 0) == (0, True)


def test_the_example_record_replays():
    assert replay(re.search(r"```json(.*?)```", page("records.md"), re.S)[1].encode()).events


def test_every_limit_is_listed_with_its_default():
    for name, default in asdict(Limits()).items():
        assert f"| `{name}` | {default} |" in page("running.md")


def test_every_command_is_listed():
    for command in get_args(AnyCommand):
        assert f"`{command.__struct_config__.tag}`" in page("api.md")


def anchors(file):
    """As GitHub makes them of the headings."""
    prose = re.sub(r"```.*?```", "", file.read_text(encoding="utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_lead_somewhere_and_the_readme_leads_here(file):
    text = file.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', text):
        path, _, anchor = link.partition("#")
        target = file.parent / path if path else file
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
    assert file == PAGES[0] or f"docs/{file.name}" in PAGES[0].read_text(encoding="utf-8")
