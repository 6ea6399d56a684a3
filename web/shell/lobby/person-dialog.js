// What can be done with one person, who has a seat, is in a team or waits.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { deviceName, personName, plainName } from "../names.js";
import { t } from "../texts.js";
import { button, fold } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { openTableSheet } from "../ui/sheet.js";
import { commandButtons } from "./confirmations.js";
import { nameForm } from "./name-input.js";
import { seatedDevices } from "./people.js";
import { arrangement } from "./seats.js";
import "./dialogs.css";

/** @typedef {import("../net/table.js").Table} Table @typedef {import("./people.js").Person} Person */

/** @param {Table} table @param {string} name @param {{person: string} | {seat: string}} whose */
export function renameForm(table, name, whose) {
  const rename = async (/** @type {string} */ typed) =>
    (await table.send({ type: "rename", ...whose, name: typed })) && closeDialogs();
  return nameForm(t("Name"), plainName(name), t("Rename"), rename);
}

/** One's own name always has the form, so that a refusal can say why. @param {Table} table @param {Person} person */
export function personsName(table, person) {
  const isOffered = table.may("rename", person) || person.device === table.view.device;
  return isOffered ? renameForm(table, person.name, { person: person.id }) : null;
}

/** For someone on a new phone. @param {Table} table @param {Person[]} people */
export function claimButtons(table, people) {
  const others = people.filter((person) => !table.may("hand-over", person));
  return commandButtons(
    table,
    others.map((person) => [
      table.may("claim-seat", person),
      t("I am {name}", { name: personName(person.name) }),
      { type: "claim-seat", person: person.id },
      "phone",
    ]),
  );
}

/** @param {Table} table @param {Person} person */
export function personButtons(table, person) {
  const { id, device } = person;
  const here = table.view.device;
  if (device === here) return null;
  const may = (/** @type {Parameters<Table["may"]>[0]} */ type) => table.may(type, person);
  /** @type {Parameters<typeof commandButtons>[1]} */
  const items = [
    [may("remove-name"), t("Remove the name"), { type: "remove-name", person: id }, "close"],
    [
      may("hand-over"),
      t("Move to this device"),
      { type: "hand-over", person: id, device: here },
      "phone",
    ],
    [table.may("pass-host"), t("Make host"), { type: "pass-host", device }, "key"],
  ];
  if (!items.some(([offered]) => offered)) return null;
  return html`<div class="menu-items single">${commandButtons(table, items)}</div>`;
}

/** To the other devices that someone sits at. @param {Table} table @param {Person} person */
export function handOvers(table, person) {
  const devices = seatedDevices(table.view).filter((device) => device !== person.device);
  if (!devices.length || !table.may("hand-over", person)) return null;
  const buttons = commandButtons(
    table,
    devices.map((device) => [
      true,
      deviceName(table.view, device),
      { type: "hand-over", person: person.id, device },
      "phone",
    ]),
  );
  const title = t("Move to the same device as");
  const items = html`<div class="menu-items">${buttons}</div>`;
  return arrangement(table) === "crowd"
    ? fold(title, items)
    : html`<fieldset><legend>${title}</legend>${items}</fieldset>`;
}

/** @param {Table} table @param {Person} person */
function openPerson(table, { id, name }) {
  const dialog = openTableSheet(table, personName(name), () => {
    const person = table.view.people.find((one) => one.id === id);
    if (!person) return queueMicrotask(() => dialog.close());
    const mayLeave = table.may("leave", person);
    const mayRemove = !mayLeave && table.may("remove-person", person);
    const remove = (/** @type {"leave" | "remove-person"} */ type) => () =>
      table.send({ type, person: id });
    return html`${personsName(table, person)}
      ${personButtons(table, person)}
      <div class="menu-items single">
        ${mayLeave ? button(t("Leave"), remove("leave"), { icon: "bin" }) : null}
        ${mayRemove ? button(t("Remove from the table"), remove("remove-person"), { icon: "bin" }) : null}
      </div>
      ${handOvers(table, person)}`;
  });
}

/** @param {Table} table @param {string} title @param {Person[]} people */
export function personList(table, title, people) {
  if (!people.length) return null;
  const item = (/** @type {Person} */ person) => {
    const name = personName(person.name);
    return person.may.some((type) => type !== "claim-seat")
      ? html`<li>${button(name, () => openPerson(table, person), { icon: "edit" })}</li>`
      : html`<li translate="no">${name}</li>`;
  };
  return html`<h3>${title}</h3>
    <ul class="person-list">${repeat(people, ({ id }) => id, item)}</ul>`;
}
