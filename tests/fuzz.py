"""Hypothesis strategies for input that is nearly right."""

from hypothesis import strategies as st

WORDS = ["red", "purple", "ham", "s1", "s2", "odds", "illusion", "svineheld", "land", "draw", ""]

scalars = (
    st.none()
    | st.booleans()
    | st.integers(-2, 13)
    | st.sampled_from([2**31, 2**63, -(2**63) - 1, 10**40, "\ud800", "\x00"])
    | st.floats()
    | st.sampled_from(WORDS)
    | st.text(max_size=8)
)
json_values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def damaged(draw, value):
    """The value with one part, at any depth, replaced or removed."""
    if not (isinstance(value, dict | list) and value and draw(st.integers(0, 7))):
        return draw(json_values)
    copy = value.copy()
    place = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if draw(st.integers(0, 5)):
        copy[place] = draw(damaged(copy[place]))
    else:
        del copy[place]
    return copy
