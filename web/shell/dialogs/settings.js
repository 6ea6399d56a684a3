import { html } from "lit-html";
import { errorText } from "../errors.js";
import { gameNamed, games } from "../games.js";
import { loadTexts, useGame } from "../loading.js";
import { preference, remember, setPreference } from "../preferences.js";
import { progressButtons } from "../progress/buttons.js";
import { LANGUAGES, language, t } from "../texts.js";
import { buzz, canBuzz } from "../ui/buzz.js";
import { choice, toggle } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { openSheet } from "../ui/sheet.js";
import { tone } from "../ui/sound.js";
import { toast } from "../ui/toast.js";

/** @param {string} name */
async function aidSwitches(name) {
  const { page } = await useGame(name);
  const switches = Object.entries(page.aids).map(([aid, label]) =>
    toggle(label(), preference("aids").includes(aid), (on) => {
      const others = preference("aids").filter((other) => other !== aid);
      setPreference("aids", on ? [...others, aid] : others);
    }),
  );
  if (!switches.length) return null;
  return html`<fieldset>
    <legend>${t("Colour aids in {game}", { game: page.title })}</legend>
    <p class="note">${t("The others can see that you use an aid.")}</p>
    ${switches}
  </fieldset>`;
}

/** Games with the same cards share their aids, which are offered once. @param {string[]} names */
function withOwnAids(names) {
  const aids = names.map((name) => gameNamed(name).page.aids);
  return names.filter((_, n) => aids.indexOf(aids[n]) === n);
}

export function soundSwitch() {
  return toggle(t("Sound"), preference("sound"), (on) => {
    setPreference("sound", on);
    tone({ pitch: 523, to: 784 });
  });
}

/** @param {boolean} on */
function switchBuzz(on) {
  setPreference("buzz", on);
  buzz();
}

/** @param {boolean} on */
function switchHints(on) {
  setPreference("hints", on);
  if (on) remember("hinted", []);
}

/**
 * @param {string[]} names the games whose aids to offer
 * @param {() => Promise<HTMLDialogElement>} reopen opens the same dialog, once the language has changed
 */
async function deviceSettings(names, reopen) {
  const speak = async (/** @type {string} */ code) => {
    const before = preference("language");
    remember("language", code);
    try {
      await loadTexts("shell", ...names);
    } catch (error) {
      remember("language", before);
      return toast(errorText(error));
    }
    setPreference("language", code);
    closeDialogs();
    (await reopen()).querySelector(/** @type {"input"} */ (`[value="${code}"]`))?.focus();
  };
  /** @type {[string, unknown][]} */
  const languages = Object.entries(LANGUAGES).map(([code, name]) => [
    code,
    html`<span lang=${code}>${name}</span>`,
  ]);
  return html`${choice(t("Language"), languages, language(), speak)}
    <div>
      ${soundSwitch()}
      ${canBuzz() ? toggle(t("Buzz on my turn"), preference("buzz"), switchBuzz) : null}
      ${toggle(t("Reactions"), preference("reactions"), (on) => setPreference("reactions", on))}
      ${toggle(t("Hints for beginners"), preference("hints"), switchHints)}
    </div>
    ${await Promise.all(withOwnAids(names).map(aidSwitches))}`;
}

/** @param {string} [game] the table's, if this is opened at one @returns {Promise<HTMLDialogElement>} */
export async function openSettings(game) {
  const settings = await deviceSettings(game ? [game] : [...games.keys()], () =>
    openSettings(game),
  );
  return openSheet(t("Settings"), [settings, game ? null : progressButtons()]);
}
