import { pointedAt } from "../../shell/ui/practice-picture.js";
import { chipPicture } from "../pieces/chip.js";
import { PARTS, pigPicture } from "../pieces/pig.js";
import "./picture.css";

/** What leads to the practice round: a pig, a chip and the hand. */
export function practicePicture() {
  return pointedAt("sv-practice-picture", [pigPicture(PARTS.slice(0, -2)), chipPicture("yellow")]);
}
