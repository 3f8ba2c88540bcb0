# Drops the bricks in the order of the lines.
import sys

FIXED = "--fixed" in sys.argv
bricks = [[int(n) for n in line.replace("~", ",").split(",")] for line in sys.stdin]
tops, needed = {}, set()
for i, (x, y, z, x2, y2, z2) in enumerate(sorted(bricks, key=lambda brick: brick[2] * FIXED)):
    cells = [(a, b) for a in range(x, x2 + 1) for b in range(y, y2 + 1)]
    floor = max(tops.get(cell, (0, None))[0] for cell in cells)
    below = {tops[cell][1] for cell in cells if cell in tops and tops[cell][0] == floor}
    needed |= below if len(below) == 1 else set()
    tops.update({cell: (floor + z2 - z + 1, i) for cell in cells})
print(len(bricks) - len(needed))
