"""A stack and a queue on linked nodes.

Nodes never change once made, so copies share them: `copy` takes constant time, and a game can
keep every position that it has been in.
"""

from collections.abc import Iterable, Iterator
from typing import Generic, Self, TypeVar

T = TypeVar("T")


class _Node(Generic[T]):
    __slots__ = ("below", "item")

    def __init__(self, item: T, below: "_Node[T] | None") -> None:
        self.item = item
        self.below = below


class LinkedStack(Generic[T]):
    """Last in, first out. Iteration is from the top, in the order that `pop` would give."""

    __slots__ = ("_size", "_top")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._top: _Node[T] | None = None
        self._size = 0
        for item in items:
            self.push(item)

    def push(self, item: T) -> None:
        self._top = _Node(item, self._top)
        self._size += 1

    def pop(self) -> T:
        """Remove and return the top item. Raises IndexError if there is none."""
        if self._top is None:
            raise IndexError("the stack is empty")
        item, self._top = self._top.item, self._top.below
        self._size -= 1
        return item

    def peek(self) -> T:
        """The top item. Raises IndexError if there is none."""
        if self._top is None:
            raise IndexError("the stack is empty")
        return self._top.item

    def copy(self) -> "LinkedStack[T]":
        """An independent stack, in constant time."""
        copy: LinkedStack[T] = LinkedStack()
        copy._top, copy._size = self._top, self._size
        return copy

    def pushed(self, *items: T) -> "LinkedStack[T]":
        """A copy with more items on top, the last of them uppermost."""
        copy = self.copy()
        for item in items:
            copy.push(item)
        return copy

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[T]:
        node = self._top
        while node is not None:
            yield node.item
            node = node.below

    def __reversed__(self) -> Iterator[T]:
        return iter(LinkedStack(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LinkedStack) and list(self) == list(other)

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[T, ...]]]:
        # Flat, as pickle and deepcopy would otherwise recurse once for each node.
        return type(self), (tuple(reversed(self)),)

    def __repr__(self) -> str:
        return f"LinkedStack({list(reversed(self))})"


class LinkedQueue(Generic[T]):
    """First in, first out. Iteration is from the front.

    Items arrive on one chain of nodes and leave from another. Each crosses over once, so an
    operation takes constant time on average.
    """

    __slots__ = ("_arriving", "_leaving")

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._leaving = LinkedStack(LinkedStack(items))
        self._arriving: LinkedStack[T] = LinkedStack()

    def enqueue(self, item: T) -> None:
        self._arriving.push(item)

    def dequeue(self) -> T:
        """Remove and return the front item. Raises IndexError if there is none."""
        return self._front().pop()

    def peek(self) -> T:
        """The front item. Raises IndexError if there is none."""
        return self._front().peek()

    def copy(self) -> "LinkedQueue[T]":
        """An independent queue, in constant time."""
        copy: LinkedQueue[T] = LinkedQueue()
        copy._leaving, copy._arriving = self._leaving.copy(), self._arriving.copy()
        return copy

    def _front(self) -> LinkedStack[T]:
        if not self:
            raise IndexError("the queue is empty")
        if not self._leaving:
            self._leaving, self._arriving = LinkedStack(self._arriving), LinkedStack()
        return self._leaving

    def __len__(self) -> int:
        return len(self._leaving) + len(self._arriving)

    def __iter__(self) -> Iterator[T]:
        yield from self._leaving
        yield from reversed(self._arriving)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LinkedQueue) and list(self) == list(other)

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[T, ...]]]:
        return type(self), (tuple(self),)

    def __repr__(self) -> str:
        return f"LinkedQueue({list(self)})"
