"""A language is added as a translator would add it, to a copy of the project."""

import re
import subprocess
import sys

import pypdfium2
from playwright.sync_api import expect

from tests.commands import ROOT
from tests.page_copy import PageCopy
from tests.serving import Server, play

MARK = "Żółć Жук"
ENTRY = re.compile(r'^msgid "(.+)"\n(?:msgid_plural "(.+)"\n)?(?:msgstr.* ""\n)+', re.MULTILINE)


def update_texts(copy, *flags):
    command = [sys.executable, ROOT / "scripts" / "catalogues.py", "--root", copy.root, *flags]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def translated(entry):
    """Each is longer than the English, has other letters, and says which plural form it is."""
    head, forms = entry[0].split("msgstr")[0], entry[0].count("msgstr")
    if not entry[2]:
        return f'{head}msgstr "{entry[1]} {MARK}"\n'
    return head + "".join(f'msgstr[{n}] "{entry[2]} ({n})"\n' for n in range(forms))


def test_catalogues_alone_bring_a_language_to_the_page_the_pdfs_and_the_files(tmp_path, devices):
    copy = PageCopy(tmp_path)
    assert re.search(r"pl: (\d+) of \1 texts", update_texts(copy, "--add", "pl"))
    for file in copy.web.glob("*/locale/*.pl.po"):
        file.write_text(ENTRY.sub(translated, file.read_text("utf-8")), "utf-8")
    assert "pl: 0 of" in update_texts(copy)
    copy.build()

    with Server(tmp_path, command=copy.serve) as server:
        assert f'<p lang="pl">Spillebord needs JavaScript. {MARK}' in server.http.get("/").text
        for game in ("illusion", "svineheld"):
            pdf = server.http.post(f"/api/games/{game}/print", json={"lang": "pl"}).content
            assert MARK in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
        host, _ = clients = server.seat("svineheld")
        play(clients)
        assert MARK in host.request("GET", "/results.csv?lang=pl").text

        host.do("configure", game="illusion")
        phone = devices(locale="pl-PL").at(host)
        # Polish has four forms, and 3 takes the second.
        expect(phone.page.locator(".choice-line")).to_contain_text("3 arrows (1)")
        phone.button(f"Menu {MARK}").click()
        phone.button(f"Settings {MARK} · Polski").click()
        expect(phone.top.get_by_role("radio", name="Polski")).to_be_checked()
        phone.page.goto("about:blank")
