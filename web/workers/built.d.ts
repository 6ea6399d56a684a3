/** What scripts/build-site writes into the workers. */

/** A gzipped file in `static/`. */
interface Packed {
  name: string;
  bytes: number;
  unpackedBytes: number;
}

declare const PACKED: Record<
  "loader" | "runtime" | "wasm" | "library" | "tables" | "extension",
  Packed
>;
declare const PYODIDE_LOCK: string;
declare const RELAYS: string[];
/** The front page's text. */
declare const INDEX: string;
/** Every other file's address, and its hash in Base64. */
declare const FILES: Record<string, string>;
