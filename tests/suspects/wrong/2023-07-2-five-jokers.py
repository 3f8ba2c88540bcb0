# Crashes on a hand that has nothing but jokers.
import sys

FIXED = "--fixed" in sys.argv


def strength(hand):
    counts = sorted((hand.count(card) for card in set(hand) - {"J"}), reverse=True)
    if FIXED and not counts:
        counts = [0]
    counts[0] += hand.count("J")
    return counts, ["J23456789TQKA".index(card) for card in hand]


hands = sorted((strength(line[:5]), int(line[6:])) for line in sys.stdin)
print(sum(rank * bid for rank, (_, bid) in enumerate(hands, 1)))
