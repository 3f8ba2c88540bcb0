# After a turn it steps on without looking, so in a corner it walks into an obstacle.
import sys

FIXED = "--fixed" in sys.argv
cells = {complex(x, y): c for y, row in enumerate(sys.stdin) for x, c in enumerate(row.strip())}
start = next(p for p in cells if cells[p] == "^")


def walk(block, at, way):
    seen = {}
    while at in cells and (at, way) not in seen:
        seen[at, way] = True
        if cells.get(at + way) == "#" or at + way == block:
            way *= 1j
            at += 0 if FIXED else way
        else:
            at += way
    return at in cells, seen


tried, loops = {start}, 0
for at, way in walk(None, start, -1j)[1]:
    for block in (at + way, at + way * 1j) if not FIXED and cells.get(at + way) == "#" else (at + way,):
        if block not in tried and cells.get(block) == ".":
            tried.add(block)
            loops += walk(block, at, way)[0]
print(loops)
