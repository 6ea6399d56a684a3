// Sends a row's result on, as a challenge to play the same cards.
import { html, render } from "lit-html";
import { FRONT } from "../../../shell/navigation.js";
import { preference, setPreference } from "../../../shell/preferences.js";
import { t } from "../../../shell/texts.js";
import { copyText } from "../../../shell/ui/clipboard.js";
import { attempt } from "../../../shell/ui/controls.js";
import { element } from "../../../shell/ui/render.js";
import { colourName } from "../../pieces/colours.js";
import { dateInWords } from "../dates.js";
import { LONGEST_NAME, ownTag, reachOf, writeLink } from "./link.js";
import { score } from "./standings.js";

/** @import {Played} from "./result.js" */

/** It gives no card away. A day with one host's own cards makes no challenge. @param {Played} played @param {string} name */
function message({ tried, outcomes, deal }, name) {
  const { date, set, common, gaps, aided, late } = tried;
  const code = writeLink({ row: set ?? date, tag: ownTag(), name, gaps, aided });
  const n = outcomes.filter(Boolean).length;
  const lines = [
    ["Illusion", set ? t("Challenge") : t("The daily row")],
    [
      set ? t("Row {n}", { n: String(set) }) : dateInWords(date, { dateStyle: "long" }),
      colourName(deal.colour),
    ],
    [outcomes.map((right) => (right ? "✅" : "❌")).join("")],
    [score(outcomes), aided && t("One colour"), late && t("Played after its day.")],
    [
      common &&
        (n < outcomes.length
          ? t("The same cards; beat my {n}!", { n })
          : t("The same cards; match my {n}!", { n })),
    ],
    [common && `${FRONT}#/illusion/challenge/${code}`],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(" · "))
    .filter(Boolean)
    .join("\n");
}

function reachNote() {
  const words = {
    computer: t(
      "This link opens only on this computer. For a link that phones here can open, play at the address that Spillebord showed when it started.",
    ),
    network: t(
      "This link opens only on this Wi-Fi, and only while the host's computer runs Spillebord. Friends elsewhere cannot reach it.",
    ),
    everywhere: "",
  }[reachOf(new URL(FRONT).hostname)];
  return words ? html`<p class="warning">${words}</p>` : null;
}

/** @param {Played} played */
export function shareForm(played) {
  const form = element(html`<form @submit=${attempt(() => send())}></form>`);
  let name = [...preference("name")].slice(0, LONGEST_NAME).join("");
  const { common } = played.tried;

  async function send() {
    const text = message(played, name);
    if (name && !preference("name")) setPreference("name", name);
    try {
      if (navigator.share) return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    const copied = await copyText(/** @type {HTMLElement} */ (form.querySelector(".daily-text")));
    draw(
      copied
        ? t("Copied. Paste it into a message.")
        : t("The text is selected. Copy it from here."),
    );
  }

  const type = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    name = target.value.trim();
    draw();
  };
  const field = html`<label>${t("Your name")}
    <input value=${name} maxlength=${LONGEST_NAME} autocomplete="nickname" dir="auto" @input=${type}>
  </label>`;
  const challenge = played.rival ? t("Send yours back") : t("Challenge a friend");

  function draw(told = "") {
    render(
      html`${common ? field : null}
        <button class="primary coach-go">${common ? challenge : t("Share your result")}</button>
        <p role="status">${told}</p>
        ${common ? reachNote() : null}
        <p class="daily-text">${message(played, name)}</p>`,
      form,
    );
  }
  draw();
  return form;
}
