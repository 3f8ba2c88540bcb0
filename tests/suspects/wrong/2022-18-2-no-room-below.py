# Leaves the steam no room below 0.
import sys

FIXED = "--fixed" in sys.argv
cubes = {tuple(map(int, line.split(","))) for line in sys.stdin}
low, high = -1 if FIXED else 0, max(map(max, cubes)) + 1
queue, seen, faces = [(high,) * 3], {(high,) * 3}, 0
for x, y, z in queue:
    for p in (x - 1, y, z), (x + 1, y, z), (x, y - 1, z), (x, y + 1, z), (x, y, z - 1), (x, y, z + 1):
        if p in cubes:
            faces += 1
        elif p not in seen and low <= min(p) and max(p) <= high:
            seen.add(p)
            queue.append(p)
print(faces)
