"""Differences lead both ways, and are as small as what changed."""

import msgspec
from hypothesis import given, settings, strategies as st

from asalto.storage.differences import Change, apply, differences

texts = st.text("ab", max_size=3).flatmap(lambda start: st.sampled_from([start, start + "x" * 90, "x" * 90 + start]))
numbers = st.lists(st.integers(0, 2), max_size=5)
effects = st.lists(st.fixed_dictionaries({"id": st.integers(1, 4)}, optional={"wounds": numbers}), max_size=4)
sheets = st.fixed_dictionaries({}, optional={"note": texts, "effects": effects, "done": numbers | st.integers(0, 1)})
worlds = st.dictionaries(st.sampled_from("12"), sheets)


@settings(max_examples=300)
@given(worlds, worlds)
def test_they_lead_both_ways_and_change_neither_side(old, new):
    before = msgspec.json.encode([old, new])
    changes = msgspec.json.decode(msgspec.json.encode(differences(old, new)), type=list[Change])
    assert apply(old, changes, backwards=False) == new
    assert apply(new, changes, backwards=True) == old
    assert msgspec.json.encode([old, new]) == before


def test_a_small_change_in_something_long_is_small():
    wounds, note = list(range(5_000)), "word " * 4_000
    old = {"note": note, "effects": [{"id": 1}, {"id": 2, "wounds": wounds}]}
    new = {"note": f"{note[:900]}!{note[900:]}", "effects": [{"id": 2, "wounds": [*wounds, 7]}, {"id": 3}]}
    assert len(msgspec.json.encode(differences(old, new))) < 200
