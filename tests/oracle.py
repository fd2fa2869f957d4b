"""A plain Klondike solver, which shares no code with the real one and prunes nothing.

A card is the number 4 * rank + suit, from 0 for an ace. It searches every move, flips and hops too.
"""

from typing import NamedTuple

from cardkit import Card, LinkedStack
from solitaire.board import Board, Pile

from klondike import sort_piles

SUITS = "CDSH"  # The colours alternate.
KING = 48  # This is the lowest king.


class Position(NamedTuple):
    piles: tuple  # Each is its face-down cards and its face-up ones, both from the bottom.
    talon: tuple
    flipped: int  # So many of the talon's cards are on the discard pile.
    heights: tuple
    pass_number: int = 1

    def board(self):
        def stack(cards):
            return LinkedStack(Card(card // 4 + 1, SUITS[card % 4]) for card in cards)

        deck, discard = stack(self.talon[self.flipped :][::-1]), stack(self.talon[: self.flipped])
        piles = tuple(Pile(stack(down + up), len(down)) for down, up in self.piles)
        heights = dict(zip(SUITS, self.heights, strict=True))
        return Board(deck, discard, piles, sort_piles(heights), self.pass_number)


def builds(card, onto):
    return card // 4 + 1 == onto // 4 and (card + onto) % 2 == 1


def replaced(items, index, item):
    return (*items[:index], item, *items[index + 1 :])


def successors(position, rules):
    """The position after each legal move. Those that make the least progress come first."""
    piles, talon, flipped, heights, pass_number = position
    takers = {}
    for index, (_, up) in enumerate(piles):
        onto = up[-1] if up else None
        for card in range(KING, 52) if onto is None else range(onto // 4 * 4 - 4, onto // 4 * 4):
            if onto is None or builds(card, onto):
                takers.setdefault(card, []).append(index)

    def laid(run, piles):
        for index in takers.get(run[0], ()):
            yield replaced(piles, index, (piles[index][0], piles[index][1] + run))

    def sent(card):
        return heights[card % 4] == card // 4 and replaced(heights, card % 4, card // 4 + 1)

    downs, ups = [], []
    for suit, height in enumerate(heights):
        for new in laid((4 * height - 4 + suit,), piles) if height else ():
            yield Position(new, talon, flipped, replaced(heights, suit, height - 1), pass_number)
    if flipped < len(talon):
        yield Position(piles, talon, min(flipped + rules.draw, len(talon)), heights, pass_number)
    elif talon and pass_number != rules.passes:
        next_pass = pass_number + 1 if rules.passes else 1
        yield Position(piles, talon, min(rules.draw, len(talon)), heights, next_pass)
    if flipped:
        card, rest = talon[flipped - 1], talon[: flipped - 1] + talon[flipped:]
        downs += [
            Position(new, rest, flipped - 1, heights, pass_number) for new in laid((card,), piles)
        ]
        if higher := sent(card):
            ups.append(Position(piles, rest, flipped - 1, higher, pass_number))
    for index, (down, up) in enumerate(piles):
        for at, card in enumerate(up):
            higher = card == up[-1] and sent(card)
            if higher or card in takers:
                left = replaced(piles, index, (down, up[:at]) if at else (down[:-1], down[-1:]))
                moved = [Position(new, *position[1:]) for new in laid(up[at:], left)]
                if at:
                    yield from moved
                else:
                    downs += moved
                if higher:
                    ups.append(Position(left, talon, flipped, higher, pass_number))
    yield from downs + ups


def is_winnable(position, rules, limit):
    """Whether there is a win, or None if so many positions do not tell."""
    seen, stack = set(), [position]
    while stack and len(seen) < limit:
        position = stack.pop()
        if sum(position.heights) == 52:
            return True
        key = frozenset(position.piles), position[1:]
        if key not in seen:
            seen.add(key)
            stack += successors(position, rules)
    return None if stack else False
