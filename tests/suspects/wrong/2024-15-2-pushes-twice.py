# Moves a box twice if two others push it. It also takes the warehouse to have a wall all round.
import sys

FIXED = "--fixed" in sys.argv
plan, moves = sys.stdin.read().split("\n\n")
for old, new in ("#", "##"), (".", ".."), ("O", "[]"), ("@", "@."):
    plan = plan.replace(old, new)
cells = {complex(x, y): c for y, row in enumerate(plan.split()) for x, c in enumerate(row)}
robot = next(p for p in cells if cells[p] == "@")
for move in "".join(moves.split()):
    way, pushed = {"<": -1, ">": 1, "^": -1j, "v": 1j}[move], [robot]
    for p in pushed:
        ahead = cells[p + way]
        if ahead == "#":
            break
        if ahead in "[]":
            halves = [p + way, p + way + (1 if ahead == "[" else -1)]
            pushed += [half for half in halves if half not in (pushed if FIXED or way.real else pushed[-2:])]
    else:
        for p in reversed(pushed):
            cells[p + way], cells[p] = cells[p], cells[p + way]
        robot += way
print(int(sum(p.real + 100 * p.imag for p in cells if cells[p] == "[")))
