"""The static site's store, with its JavaScript half in a real browser's IndexedDB."""

import asyncio
import subprocess
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.chromium import installed_chromium
from tests.commands import ROOT
from tests.once import once_per_run

_ASK_IN_TURN = """([name, questions]) => {
  window[name] ??= new workers.Database(name);
  for (const [number, question] of questions)
    window[name].ask(question).then((answer) => answered(name, number, answer));
}"""
_DAMAGE = """([name, store]) => new Promise((done) => {
  indexedDB.open(name).onsuccess = ({ target }) => {
    const within = target.result.transaction(store, "readwrite");
    const rows = within.objectStore(store);
    rows.getAll().onsuccess = ({ target }) => (CHANGE)(rows, target.result);
    within.oncomplete = () => done();
  };
})"""


@once_per_run
def database_script():
    options = ["--bundle", "--global-name=workers"]
    command = [ROOT / "node_modules/.bin/esbuild", "web/workers/database.js", *options]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


class Storage:
    """What the worker gives Python, over Playwright."""

    def __init__(self, page, name):
        self.broadcasts, self.answers = [], []
        self._page, self._name = page, name
        self._unsent, self._turn, self._sendings = [], asyncio.Lock(), []

    async def damage(self, store, change):
        """Runs a function in JavaScript on one of the database's object stores."""
        await self._page.evaluate(_DAMAGE.replace("CHANGE", change), [self._name, store])

    def ask(self, question):
        self._unsent.append((len(self.answers), question))
        self.answers.append(asyncio.get_running_loop().create_future())
        self._sendings.append(asyncio.create_task(self._send()))
        return self.answers[-1]

    def broadcast(self, code, what):
        self.broadcasts.append((code, what))

    async def _send(self):
        async with self._turn:
            if questions := self._unsent:
                self._unsent = []
                await self._page.evaluate(_ASK_IN_TURN, [self._name, questions])


@asynccontextmanager
async def storages():
    """Gives a function that makes a `Storage` on a new database."""
    made = {}

    def make():
        name = f"database{len(made)}"
        return made.setdefault(name, Storage(page, name))

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=installed_chromium())
        page = await browser.new_page()
        await page.route("**", lambda route: route.fulfill(content_type="text/html", body=""))
        await page.goto("http://localhost/")
        await page.add_script_tag(content=database_script())
        await page.expose_function(
            "answered", lambda name, number, answer: made[name].answers[number].set_result(answer)
        )
        yield make
        await browser.close()
