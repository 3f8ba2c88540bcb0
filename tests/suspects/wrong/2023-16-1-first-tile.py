# Leaves the first tile without looking at what is on it. It also takes the room to be square.
import sys

FIXED = "--fixed" in sys.argv
rows = sys.stdin.read().split()
beams, seen = [(-1 if FIXED else 0, 0, 1, 0)], set()
for x, y, dx, dy in beams:
    x, y = x + dx, y + dy
    if 0 <= x < len(rows) and 0 <= y < len(rows) and (x, y, dx, dy) not in seen:
        seen.add((x, y, dx, dy))
        ways = {
            "/": [(-dy, -dx)],
            "\\": [(dy, dx)],
            "|": [(0, dy)] if dy else [(0, 1), (0, -1)],
            "-": [(dx, 0)] if dx else [(1, 0), (-1, 0)],
        }
        beams += [(x, y, *way) for way in ways.get(rows[y][x], [(dx, dy)])]
print(len({beam[:2] for beam in seen} | {(0, 0)}))
