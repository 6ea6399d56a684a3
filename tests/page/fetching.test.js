import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { html, render } from "lit-html";
import { loadTexts } from "../../web/shell/loading.js";
import { Invitation } from "../../web/shell/lobby/invitation.js";
import { Table } from "../../web/shell/net/table.js";
import { language } from "../../web/shell/texts.js";
import { fetched } from "../../web/shell/ui/picture.js";

const CARD = "http://localhost/pictures/1";

mock.timers.enable({ apis: ["setTimeout", "Date"] });

async function pass(ms) {
  for (let passed = 0; passed < ms; passed += 100) {
    mock.timers.tick(100);
    await settled();
  }
}

function answer(status, body) {
  globalThis.fetch = async () => ({ ok: status === 200, status, json: async () => body });
}

/** An image on the page, each of whose fetches has the `outcome` that is set when it begins. */
function picture(context, outcome) {
  const fetches = { outcome, addresses: [] };
  let last;
  const { prototype } = HTMLImageElement;
  context.mock.getter(prototype, "complete", () => last !== "stalls");
  context.mock.getter(prototype, "naturalWidth", () => (last === "comes" ? 100 : 0));
  context.mock.setter(prototype, "src", function (address) {
    fetches.addresses.push(address);
    last = fetches.outcome;
    if (last === "comes") queueMicrotask(() => this.onload());
  });
  const frame = document.body.appendChild(document.createElement("div"));
  context.after(() => frame.remove());
  render(html`<img ${fetched(CARD)} alt="">`, frame);
  return { fetches, image: frame.querySelector("img") };
}

test("a picture is fetched until it is there, at a new address once a fetch stalls", async (t) => {
  const { fetches, image } = picture(t, "fails");
  await pass(7000);
  assert.deepEqual(fetches.addresses.splice(0), Array(7).fill(CARD));
  fetches.outcome = "stalls";
  await pass(1500);
  assert.ok(image.hasAttribute("data-missing"));
  fetches.outcome = "comes";
  await pass(30_000);
  assert.deepEqual(fetches.addresses, [CARD, `${CARD}?again=1`]);
  assert.ok(!image.hasAttribute("data-missing"));
});

test("a picture that the server has lost is said to be", async (t) => {
  answer(410, { error: { code: "lost-card" } });
  picture(t, "fails");
  await pass(4000);
  assert.match(document.querySelector(".toast").textContent, /The picture of a card is lost/);
});

test("the invitation is fetched until it is there", async () => {
  answer(503, { error: { code: "unavailable" } });
  const view = { table: { code: "BCDFG" } };
  const table = Object.assign(new Table("BCDFG", "secret"), { online: true, view });
  const invitation = document.body.appendChild(new Invitation(table));
  await pass(20_000);
  assert.ok(!invitation.querySelector(".qr svg"));
  answer(200, { url: "http://localhost/t/BCDFG", qr: { size: 1, path: "M0 0h1" } });
  await pass(1200);
  assert.ok(invitation.querySelector(".qr svg"));
});

test("the texts are in the browser's language at first, or else in English", async () => {
  for (const [tag, code] of Object.entries({ "da-DK": "da", no: "nb", "nn-NO": "nb", fr: "en" })) {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    await loadTexts("shell");
    assert.deepEqual([language(), document.documentElement.lang], [code, code]);
  }
});
