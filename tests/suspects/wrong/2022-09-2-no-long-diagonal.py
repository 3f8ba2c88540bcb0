# A knot that is two away on both axes ends up beside the one before it.
import sys

FIXED = "--fixed" in sys.argv
knots, visited = [(0, 0)] * 10, {(0, 0)}
for way, count in map(str.split, sys.stdin):
    dx, dy = {"R": (1, 0), "L": (-1, 0), "U": (0, 1), "D": (0, -1)}[way]
    for _ in range(int(count)):
        knots[0] = (knots[0][0] + dx, knots[0][1] + dy)
        for i in range(1, 10):
            (x, y), gx, gy = knots[i - 1], knots[i - 1][0] - knots[i][0], knots[i - 1][1] - knots[i][1]
            if abs(gx) == 2:
                knots[i] = (x - gx // 2, y - gy // 2 if FIXED and abs(gy) == 2 else y)
            elif abs(gy) == 2:
                knots[i] = (x, y - gy // 2)
        visited.add(knots[9])
print(len(visited))
