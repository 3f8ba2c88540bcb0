# Turns the jokers into the commonest card, even if that is the joker.
import sys

FIXED = "--fixed" in sys.argv


def strength(hand):
    cards = (hand.replace("J", "") or "A") if FIXED else hand
    best = hand.replace("J", max(sorted(cards, reverse=True), key=cards.count))
    return sorted(map(best.count, best), reverse=True), ["J23456789TQKA".index(card) for card in hand]


hands = sorted((strength(line[:5]), int(line[6:])) for line in sys.stdin)
print(sum(rank * bid for rank, (_, bid) in enumerate(hands, 1)))
