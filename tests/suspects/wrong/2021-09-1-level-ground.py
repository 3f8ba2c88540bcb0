# Takes a cell for a low point although a neighbour is level with it.
import sys

FIXED = "--fixed" in sys.argv
cells = {(x, y): int(c) for y, row in enumerate(sys.stdin) for x, c in enumerate(row.strip())}
total = 0
for (x, y), height in cells.items():
    least = min(cells.get(p, 10) for p in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
    if height < least or (height == least and not FIXED):
        total += height + 1
print(total)
