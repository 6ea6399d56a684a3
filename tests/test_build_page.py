"""scripts/build-page, and the files that it makes."""

import re
import subprocess

import pytest

from spillebord.texts import PAGE
from tests.page_copy import BUILD, PageCopy
from tests.serving import until


@pytest.fixture
def copy(tmp_path):
    return PageCopy(tmp_path)


def test_the_check_passes_in_another_folder_until_a_source_changes(copy):
    assert copy.run("--check").returncode == 0
    copy.append("shell/main.css", "body { order: 1 }")
    stale = copy.run("--check")
    assert stale.returncode == 1
    assert "run scripts/build-page" in stale.stderr
    assert (copy.package / "page/index.html").read_bytes() == (PAGE / "index.html").read_bytes()


@pytest.mark.parametrize(
    ("code", "cause"), [("await 1;", "Top-level await"), ("alert(import.meta.url);", "import.meta")]
)
def test_what_an_old_browser_cannot_run_is_refused(copy, code, cause):
    copy.append("shell/games.js", code)
    refused = copy.run()
    assert refused.returncode == 1
    assert cause in refused.stderr
    assert "games.js" in refused.stderr


def test_the_floor_check_names_what_is_too_new_and_nothing_else(copy):
    copy.append(
        "shell/games.js",
        """[1].toSorted(); new Set().union(new Set()); new Map().keys().map(String);
        const { checkVisibility } = document.body; Promise.withResolvers(); URL.canParse("");
        new CompressionStream("gzip"); (/** @type {any} */ (games)).showPopover();
        [1].map(String).findLast(String); ({ union() {} }).union();""",
    )
    copy.append(
        "shell/main.css",
        """a:popover-open { field-sizing: content; grid-template-rows: subgrid; width: 1lh }
        a { color: color-mix(in srgb, currentColor, transparent); translate: 1cqw 1dvh }
        @starting-style { a { opacity: 0 } }""",
    )
    refused = copy.run("--floor")
    assert refused.returncode == 1
    assert re.search(r"games.js:\d+: \S+Array.toSorted is not in chrome 108\n", refused.stderr)
    assert set(re.findall(r": \S+\.([\w-]+) is not in", refused.stderr)) == {
        *("toSorted", "union", "map", "checkVisibility", "withResolvers", "canParse_static"),
        *("CompressionStream", "showPopover", "popover-open", "field-sizing", "subgrid", "lh"),
        *("content", "color-mix", "starting-style"),
    }


def test_watching_builds_each_save_flattened_and_outlives_a_mistake(copy):
    def styles():
        name = re.search(r"static/\S+\.css", (copy.package / "page/index.html").read_text())[0]
        return (copy.package / "page" / name).read_text(encoding="utf-8")

    log = copy.root / "log.txt"
    with log.open("w") as output:
        command = [BUILD, "--root", copy.root, "--watch"]
        watcher = subprocess.Popen(command, stdout=output, stderr=output)
    try:
        until(lambda: "Built" in log.read_text(), "the first build")
        copy.append("shell/main.css", ".outer { .inner { order: 1 }")
        until(lambda: "main.css" in log.read_text(), "the complaint")
        copy.append("shell/main.css", "}")
        until(lambda: log.read_text().count("Built") > 1, "the next build")
        assert ".outer .inner{order:1}" in styles()
    finally:
        watcher.terminate()
        watcher.wait()


def test_the_page_carries_the_licences_of_what_it_bundles():
    licences = (PAGE / "static" / "licences.txt").read_text(encoding="utf-8")
    assert re.search(r"==== lit-html\s+BSD 3-Clause License", licences)
    assert "SIL OPEN FONT LICENSE" in licences
