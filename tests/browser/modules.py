"""A module of `web/` by itself, for a test of what it exports."""

import subprocess

from tests.commands import ROOT

_ESBUILD = ROOT / "node_modules" / ".bin" / "esbuild"


def module(path):
    """A JavaScript expression for the exports of `web/PATH`, with no styles and no catalogues."""
    options = ["--bundle", "--format=cjs", "--external:built:*", "--loader:.css=empty"]
    code = subprocess.check_output([_ESBUILD, ROOT / "web" / path, *options], encoding="utf-8")
    return f"((module, require) => {{ {code}; return module.exports; }})({{}}, () => ({{}}))"
