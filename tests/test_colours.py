"""The page's colours stand in its `tokens.css` files, and in drawn art (.svg and .json)."""

import re
from pathlib import Path

import pytest
from reportlab.lib.colors import getAllNamedColors

WEB = Path(__file__).parents[1] / "web"
HEX = r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})\b"
FUNCTION = r"\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\((?!from var|var)"
NAME = rf"(?<![\w.\"-])(?:{'|'.join(set(getAllNamedColors()) - {'transparent'})})(?![\w(-])"
LITERALS = {
    ".css": re.compile(rf":[^;{{}}]*?({HEX}|{FUNCTION}|{NAME})[^;{{}}]*;", re.I),
    # In a script, #face may be a private field, and "red" one of a game's colours.
    ".js": re.compile(rf"((?:[\"'`=(]|[\w,:] ){HEX}(?!\()|{FUNCTION})", re.I),
}


def literals(text, suffix):
    return LITERALS[suffix].findall(re.sub(r"/\*.*?\*/", "", text, flags=re.S))


def test_only_the_tokens_spell_out_a_colour():
    sources = [p for p in WEB.rglob("*") if p.suffix in LITERALS and p.name != "tokens.css"]
    found = {str(p.relative_to(WEB)): literals(p.read_text("utf-8"), p.suffix) for p in sources}
    assert len(found) > 100
    assert {name: colours for name, colours in found.items() if colours} == {}


@pytest.mark.parametrize(
    ("suffix", "text", "is_literal"),
    [
        (".css", "a { box-shadow:\n 0 0 1px #0008; }", True),
        (".css", "a { color: rgb(0 0 0 / 0.5); }", True),
        (".css", "a { border: 1px solid white; }", True),
        (".css", "a:hover .red { white-space: pre; color: var(--red); }", False),
        (".js", 'html`<path fill="#fff" />`', True),
        (".js", 'animate(a, { boxShadow: "0 0 2px #ffb03a" })', True),
        (".js", 'class A {\n  #face = "red";\n  get #bad() { return this.#face; }\n}', False),
    ],
)
def test_a_colour_is_known_however_it_is_spelled(suffix, text, is_literal):
    assert bool(literals(text, suffix)) == is_literal
