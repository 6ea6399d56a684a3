"""Other versions of a built site. A build takes a minute, and these take a second."""

import base64
import gzip
import hashlib
import re
import zipfile
from io import BytesIO

import msgspec

from spillebord.browser import stock
from spillebord.games.illusion.stock import STOCK

_NUMBERED_WORKERS = b"""self.Worker = class extends Worker {
  constructor(address, options) {
    let name = 0;
    try {
      name = localStorage["spillebord.workers"] = +(localStorage["spillebord.workers"] ?? 0) + 1;
    } catch {} // One test blocks all storage.
    super(address, { ...options, name });
  }
};
"""
_SEEDED_DICE = b"""{
  let state = Number(self.name) << 20;
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      bytes[at] = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 24;
    }
    return bytes;
  };
}
"""


def worker_in(files):
    """The path of the engine's script."""
    (path,) = [path for path in files if re.match(r"static/engine-\w+\.js", path)]
    return path


def with_seeded_dice(files):
    """Each worker's seed is its number on the device, or two tabs would draw the same keys."""
    (starter,) = [path for path in files if path.endswith(".js") and b"new Worker(" in files[path]]
    files = changed(files, starter, _NUMBERED_WORKERS + files[starter])
    return with_worker_prelude(files, _SEEDED_DICE)


def with_worker_prelude(files, script):
    return changed(files, worker_in(files), script + files[worker_in(files)])


def with_other_cards(files):
    """Two are new, and all the others have another number."""
    (path,) = [path for path in files if path.startswith("static/engine-tables-")]
    with zipfile.ZipFile(BytesIO(gzip.decompress(files[path]))) as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    site = msgspec.msgpack.decode(packed[stock.FILE], type=stock.SiteStock)
    site.items[STOCK.name][:0] = [STOCK.make(number, 2) for number in range(2)]
    packed[stock.FILE] = msgspec.msgpack.encode(site)
    with zipfile.ZipFile(repacked := BytesIO(), "w") as archive:
        for name, content in packed.items():
            archive.writestr(name, content)
    return changed(files, path, gzip.compress(repacked.getvalue(), 1))


def changed(files, path, content):
    """As in a build, the file gets a new name, and so does each script that leads to it."""
    scripts = [each for each in files if each.startswith("static/") and each.endswith(".js")]
    renamed = [path]
    for each in renamed:
        renamed += [s for s in scripts if s not in renamed and _name(each).encode() in files[s]]
    names = {_name(each): _name(each).replace(".", "X.") for each in renamed}

    def with_new_names(text):
        for old, new in names.items():
            text = text.replace(old.encode(), new.encode())
        return text

    new = {**files, path: content}
    for each in (*renamed, "index.html", "service-worker.js"):
        if not each.endswith(".bin"):
            new[each] = with_new_names(new[each])
    for each in renamed:
        checksums = _checksum(files[each]), _checksum(new[each])
        new["service-worker.js"] = new["service-worker.js"].replace(*checksums)
        new[f"static/{names[_name(each)]}"] = new.pop(each)
    return new


def _name(path):
    return path.removeprefix("static/")


def _checksum(content):
    return base64.b64encode(hashlib.sha256(content).digest())
