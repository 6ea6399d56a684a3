import { noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";

/** @typedef {Record<`--${string}`, string | number | null | undefined>} Values */

class CssVars extends Directive {
  /** @type {Values} */
  #set = {};

  /** @param {Values} _values */
  render(_values) {
    return noChange;
  }

  /** @param {import("lit-html").ElementPart} part @param {[Values]} given */
  update({ element }, [values]) {
    const { style } = /** @type {HTMLElement} */ (element);
    for (const name of /** @type {(keyof Values)[]} */ (Object.keys({ ...this.#set, ...values }))) {
      if (values[name] !== this.#set[name]) style.setProperty(name, String(values[name] ?? ""));
    }
    this.#set = { ...values };
    return noChange;
  }
}

/**
 * Sets custom properties: `<i ${cssVars({ "--x": 1 })}>`. The content security policy refuses a
 * `style` attribute, which lit's own `styleMap` writes at first.
 */
export const cssVars = directive(CssVars);
