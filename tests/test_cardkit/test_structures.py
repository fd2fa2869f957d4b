"""The linked structures, the sorts and the history, against Python's own."""

import copy
import pickle
from collections import deque
from operator import itemgetter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit import LinkedQueue, LinkedStack, bubble_sort, merge_sort

items = st.lists(st.integers())
operations = st.lists(st.integers() | st.sampled_from(["remove", "copy"]))


@given(items, operations, st.booleans())
def test_structures_behave_as_a_deque_and_copies_stay_apart(start, steps, is_stack):
    linked = LinkedStack(start) if is_stack else LinkedQueue(start)
    add, remove = (linked.push, linked.pop) if is_stack else (linked.enqueue, linked.dequeue)
    model, copies = deque(start[::-1] if is_stack else start), []
    for step in steps:
        if step == "copy":
            copies.append((linked.copy(), list(model)))
        elif step != "remove":
            add(step)
            model.appendleft(step) if is_stack else model.append(step)
        elif model:
            assert linked.peek() == remove() == model.popleft()
        else:
            with pytest.raises(IndexError):
                remove()
        assert (list(linked), len(linked)) == (list(model), len(model))
    assert all(list(kept) == contents for kept, contents in copies)


@pytest.mark.parametrize("structure", [LinkedStack, LinkedQueue])
def test_long_chains_can_be_copied_pickled_and_compared(structure):
    linked = structure(range(50_000))
    assert copy.deepcopy(linked) == pickle.loads(pickle.dumps(linked)) == linked != structure()


@pytest.mark.parametrize("sort", [bubble_sort, merge_sort])
@given(st.lists(st.tuples(st.integers(0, 4), st.integers())), st.booleans())
def test_sorts_are_stable_and_agree_with_sorted(sort, pairs, reverse):
    first = itemgetter(0)
    assert sort(iter(pairs), key=first, reverse=reverse) == sorted(
        pairs, key=first, reverse=reverse
    )
    assert sort(pairs) == sorted(pairs)
