# Finds a number by its value, although values repeat.
import sys

FIXED = "--fixed" in sys.argv
numbers = [int(line) for line in sys.stdin]
items = [(n, i if FIXED else 0) for i, n in enumerate(numbers)]
ring = list(items)
for item in items:
    at = ring.index(item)
    ring.pop(at)
    ring.insert((at + item[0]) % len(ring), item)
zero = [n for n, _ in ring].index(0)
print(sum(ring[(zero + far) % len(ring)][0] for far in (1000, 2000, 3000)))
