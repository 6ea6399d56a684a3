import runpy
from pathlib import Path
from typing import Literal

import pytest
from msgspec import UNSET, Struct, UnsetType, defstruct

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "page_types.py"))
Suit = Literal["hearts", "spades"]


class Hand(Struct, tag_field="type", tag="hand"):
    suits: list[Suit | None]
    size: int = 0
    owner: str | UnsetType = UNSET


class Sparse(Struct, omit_defaults=True):
    seat: int | None = None


def declared(annotation, **how):
    declarations = SCRIPT["Declarations"]()
    declarations.add("Root", annotation, **how)
    return " ".join(declarations.text().split())


def test_structs_and_literals_keep_their_python_names():
    text = declared(Hand)
    assert 'Hand = { type: "hand"; suits: (Suit | null)[]; size: number; owner?: string; }' in text
    assert 'Suit = "hearts" | "spades";' in text


def test_a_field_is_optional_only_where_it_can_be_missing():
    assert "Sparse = { seat?: number; }" in declared(Sparse)
    assert "size?: number;" in declared(Hand, from_page=True)


def test_two_types_cannot_share_a_name():
    with pytest.raises(TypeError, match="would be called Hand"):
        declared(tuple[Hand, defstruct("Hand", [])])


def test_a_type_with_no_spelling_is_refused():
    with pytest.raises(TypeError, match="no TypeScript spelling"):
        declared(bytes)
