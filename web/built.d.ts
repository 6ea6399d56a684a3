/** What scripts/build-page lets a module import besides other modules. */

declare module "*.css";

declare module "*.svg" {
  const address: string;
  export default address;
}

declare module "built:games" {
  /** Each `web/NAME/game.js`, by name. */
  const pages: Record<string, import("./shell/contract.js").GamePage>;
  export default pages;
}

declare module "built:languages" {
  /** English and each language that has catalogues, by code, under its own name. */
  const names: Record<string, string>;
  export default names;
}

declare module "built:catalogues" {
  /** By `LANGUAGE/FOLDER`. */
  const addresses: Record<string, string | undefined>;
  export default addresses;
}

declare module "built:site" {
  /** What scripts/build-site tells the page. Addresses are from the front page. */
  const site: {
    version: string;
    worker: string;
    games: string;
    relays: string[];
    prints: { game: string; options: object; paper: string; lang: string; address: string }[];
  };
  export default site;
}

/** For the classic scripts in `shell/too-old/`, which cannot import. */
declare const NOTICE_ADDRESS: string;
declare const NOTICE_TEXTS: Record<string, Record<string, string> | undefined>;
