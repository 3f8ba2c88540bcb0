# Steps down by at most one, as it steps up.
import sys

FIXED = "--fixed" in sys.argv
cells = {(x, y): c for y, row in enumerate(sys.stdin) for x, c in enumerate(row.strip())}
height = {p: ord({"S": "a", "E": "z"}.get(c, c)) for p, c in cells.items()}
queue = [p for p in cells if cells[p] == "S"]
steps = {queue[0]: 0}
for x, y in queue:
    for p in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        rise = height.get(p, 999) - height[x, y]
        if p not in steps and (rise if FIXED else abs(rise)) <= 1:
            steps[p] = steps[x, y] + 1
            queue.append(p)
print(next(steps.get(p, -1) for p in cells if cells[p] == "E"))
