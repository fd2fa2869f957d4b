"""Two stable sorts. Like `sorted`, each takes a key and a direction and returns a new list."""

from collections.abc import Callable, Iterable
from operator import gt, lt
from typing import Any, TypeVar

T = TypeVar("T")
Key = Callable[[T], Any]
_Keyed = list[tuple[Any, T]]


def bubble_sort(items: Iterable[T], *, key: Key[T] | None = None, reverse: bool = False) -> list[T]:
    """Sort by swapping neighbours: quadratic, but one sweep for items already in order."""
    keyed, precedes = _with_keys(items, key), gt if reverse else lt
    unsorted = len(keyed)
    while unsorted > 1:
        last_swap = 0
        for i in range(1, unsorted):
            if precedes(keyed[i][0], keyed[i - 1][0]):
                keyed[i - 1], keyed[i] = keyed[i], keyed[i - 1]
                last_swap = i
        unsorted = last_swap
    return [item for _, item in keyed]


def merge_sort(items: Iterable[T], *, key: Key[T] | None = None, reverse: bool = False) -> list[T]:
    """Sort by merging sorted halves, in n log n."""
    return [item for _, item in _merged(_with_keys(items, key), gt if reverse else lt)]


def _merged(keyed: _Keyed[T], precedes: Callable[[Any, Any], Any]) -> _Keyed[T]:
    if len(keyed) < 2:
        return keyed
    middle = len(keyed) // 2
    left, right = _merged(keyed[:middle], precedes), _merged(keyed[middle:], precedes)
    result: _Keyed[T] = []
    taken = 0
    for entry in left:
        while taken < len(right) and precedes(right[taken][0], entry[0]):
            result.append(right[taken])
            taken += 1
        result.append(entry)
    return result + right[taken:]


def _with_keys(items: Iterable[T], key: Key[T] | None) -> _Keyed[T]:
    return [(item if key is None else key(item), item) for item in items]
