import { encode } from "uqr";

const QUIET_ZONE = 4;

/** As a server answers. The code follows `#`, which no web host is sent. @param {string} code */
export function invitation(code) {
  const url = new URL(`#/t/${code}`, document.baseURI).href;
  const { size, data } = encode(url, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { url, others: [], reachable: true, qr: { size, path: squares.join("") } };
}
