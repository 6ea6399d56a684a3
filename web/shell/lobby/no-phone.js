import { t } from "../texts.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";

/** The usual causes. @param {string[]} others the table's link at the computer's other addresses */
export function openNoPhone(others) {
  const causes = [
    [
      t("The same Wi-Fi"),
      t(
        "The phone must be on the same network as the computer that runs Spillebord, not on mobile data.",
      ),
    ],
    [
      t("No guest Wi-Fi"),
      t(
        "Guest, hotel and school networks often keep devices apart. Use the main network, or a phone's hotspot.",
      ),
    ],
    [
      t("The firewall"),
      t("If the computer asks, allow Python on private networks. Turn off any VPN."),
    ],
  ];
  return openSheet(
    t("No phone gets in?"),
    h(
      "ol",
      { class: "causes" },
      causes.map(([cause, cure]) => h("li", null, h("h3", null, cause), cure)),
    ),
    others.length > 0 && h("h3", null, t("Other addresses to try")),
    others.map((address) => h("p", { class: "address" }, address)),
    h("p", { class: "note" }, t("You can always play together on one screen.")),
  );
}
