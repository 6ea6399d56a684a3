/** The cards' inks, as in games/illusion/colours.py. */
export const PALETTE = { red: "#C62F1E", yellow: "#F5D000", green: "#2FBF8F", blue: "#1B3F9E" };
