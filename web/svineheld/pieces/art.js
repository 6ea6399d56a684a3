import drawn from "../art.json";
import "../tokens.css";
import "./pieces.css";

export const art = /** @type {import("../view.js").Art} */ (/** @type {unknown} */ (drawn));
