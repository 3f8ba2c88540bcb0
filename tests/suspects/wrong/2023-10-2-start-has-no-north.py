# Counts crossings by the pipes that lead north, and never takes the start for one.
import sys

FIXED = "--fixed" in sys.argv
rows = sys.stdin.read().split()
ends = {"|": (1j, -1j), "-": (1, -1), "L": (-1j, 1), "J": (-1j, -1), "7": (-1, 1j), "F": (1, 1j)}
pipes = {complex(x, y): ends.get(c, ()) for y, row in enumerate(rows) for x, c in enumerate(row)}
at = start = next(complex(row.index("S"), y) for y, row in enumerate(rows) if "S" in row)
ways = [way for way in (1, -1, 1j, -1j) if -way in pipes.get(start + way, ())]
pipes[start], way, loop = ways if FIXED else (), ways[0], {start}
while at + way != start:
    at += way
    loop.add(at)
    way = sum(pipes[at]) + way
total = 0
for y, row in enumerate(rows):
    is_inside = False
    for p in (complex(x, y) for x in range(len(row))):
        is_inside ^= p in loop and -1j in pipes[p]
        total += is_inside and p not in loop
print(total)
