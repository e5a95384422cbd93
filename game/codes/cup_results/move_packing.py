"""Packing moves more tightly than deflate does, so that five runs fit one chat message.

Each word is given odds by how often it has come in the same place before, and all the words are
folded into one large integer by those odds (an asymmetric numeral system). This is frozen.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

MOST_WORDS, MOST_KINDS = 60_000, 200  # in a run, with the ends of its moves; and different ones
_END = ""  # of a move
_WEIGHT = 32  # of a word that has come, beside the 1 that every word starts with


class _Odds:
    """Predicts the next word of a move, from the verb before it and its place in the move."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.words = [_END, *vocabulary]
        self.moves: list[str] = []
        self._counts: dict[object, list[int]] = defaultdict(lambda: [1] * len(self.words))
        self._verb, self._move = "", list[str]()

    @property
    def counts(self) -> list[int]:
        place = len(self._move)
        return self._counts[place, self._verb if place < 2 else ""]

    def learn(self, index: int) -> None:
        self.counts[index] += _WEIGHT
        if self.words[index] == _END:
            self.moves.append(" ".join(self._move))
            self._move = []
        else:
            self._move.append(self.words[index])
            self._verb = self._move[0]


def pack_moves(moves: Sequence[str], vocabulary: Sequence[str]) -> bytes:
    odds, shares, packed = _Odds(vocabulary), [], 0
    for word in (word for move in moves for word in (*move.split(), _END)):
        index, counts = odds.words.index(word), odds.counts
        shares.append((sum(counts[:index]), counts[index], sum(counts)))
        odds.learn(index)
    for before, count, total in reversed(shares):
        whole, part = divmod(packed, count)
        packed = whole * total + before + part
    return packed.to_bytes(-(-packed.bit_length() // 8))


def unpack_moves(data: bytes, moves: int, vocabulary: Sequence[str]) -> list[str]:
    """Decode what `pack_moves` wrote. Raises ValueError unless it holds `moves` moves."""
    odds, packed = _Odds(vocabulary), int.from_bytes(data)
    for _ in range(MOST_WORDS + 1):
        if len(odds.moves) == moves and not packed:
            return odds.moves
        counts = odds.counts
        before = list(accumulate(counts, initial=0))
        whole, slot = divmod(packed, before[-1])
        index = bisect_right(before, slot) - 1
        packed = whole * counts[index] + slot - before[index]
        odds.learn(index)
        if len(odds.moves) > moves:
            break
    raise ValueError
