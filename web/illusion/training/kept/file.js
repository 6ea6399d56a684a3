import { inFile } from "../../../shell/progress/checks.js";
import { PARTS } from "./parts.js";

export const IN_FILE = PARTS.map(inFile);
