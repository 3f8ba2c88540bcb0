# Only ever steps right or down. It also takes the cave to be square.
import sys
from heapq import heappop, heappush

FIXED = "--fixed" in sys.argv
cave = sys.stdin.read().split()
size, queue, seen = len(cave), [(0, 0, 0)], {(0, 0)}
while True:
    risk, x, y = heappop(queue)
    if x == y == size - 1:
        break
    for p in [(x + 1, y), (x, y + 1)] + ([(x - 1, y), (x, y - 1)] if FIXED else []):
        if 0 <= min(p) and max(p) < size and p not in seen:
            seen.add(p)
            heappush(queue, (risk + int(cave[p[1]][p[0]]), *p))
print(risk)
