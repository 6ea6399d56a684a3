// One person in a team or in the queue.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { personName } from "../names.js";
import { t } from "../texts.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { sendOrAsk } from "./confirmations.js";
import "./dialogs.css";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("./people.js").Person} Person */

/** @param {Table} table @param {Person} person @param {() => void} done */
export function removeNameButton(table, { name, device }, done) {
  if (!table.isHost || device === undefined || device === table.view.device) return null;
  const label = t("Remove the name");
  const remove = () => sendOrAsk(table, label, { type: "remove-name", device, name }, done);
  return button(label, remove, { icon: "close" });
}

/** @param {Table} table @param {Person} person */
function openPerson(table, person) {
  const { name, device = -1 } = person;
  const done = () => dialog.close();
  const isMine = device === table.view.device;
  const label = isMine ? t("Leave") : t("Remove from the table");
  const remove = () =>
    sendOrAsk(
      table,
      label,
      isMine ? { type: "leave", name } : { type: "remove-person", device, name },
      done,
    );
  const dialog = openSheet(
    personName(name),
    html`<div class="menu-items single">
      ${removeNameButton(table, person, done)}${button(label, remove, { icon: "bin" })}
    </div>`,
  );
}

/** The host can tap anyone, and the others themselves. @param {Table} table @param {string} title @param {Person[]} people */
export function personList(table, title, people) {
  if (!people.length) return null;
  const item = (/** @type {Person} */ person) => {
    const name = personName(person.name);
    return table.isHost || person.device === table.view.device
      ? html`<li>${button(name, () => openPerson(table, person), { icon: "edit" })}</li>`
      : html`<li translate="no">${name}</li>`;
  };
  return html`<h3>${title}</h3>
    <ul class="person-list">${repeat(people, ({ device, name }) => `${device} ${name}`, item)}</ul>`;
}
