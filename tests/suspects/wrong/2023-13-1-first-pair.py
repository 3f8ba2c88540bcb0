# Looks only at the first two equal neighbours.
import sys

FIXED = "--fixed" in sys.argv


def mirror(rows):
    places = [i for i in range(1, len(rows)) if rows[i - 1] == rows[i]]
    is_whole = lambda i: all(a == b for a, b in zip(rows[:i][::-1], rows[i:]))
    return next(filter(is_whole, places if FIXED else places[:1]), 0)


patterns = [block.split() for block in sys.stdin.read().split("\n\n")]
print(sum(100 * mirror(rows) + mirror(list(zip(*rows))) for rows in patterns))
