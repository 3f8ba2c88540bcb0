# Stops at two empty lists, and does not go on to the next items.
import sys

FIXED = "--fixed" in sys.argv


def order(a, b):
    if isinstance(a, int) and isinstance(b, int):
        return a - b
    a, b = ([side] if isinstance(side, int) else side for side in (a, b))
    for x, y in zip(a, b):
        if order(x, y) or (not FIXED and x == y == []):
            return order(x, y)
    return len(a) - len(b)


packets = [eval(line) for line in sys.stdin.read().split()]
print(sum(i for i, (a, b) in enumerate(zip(packets[::2], packets[1::2]), 1) if order(a, b) <= 0))
