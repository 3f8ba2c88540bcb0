# Reads only the first digit of how many crates to move.
import sys

FIXED = "--fixed" in sys.argv
drawing, moves = sys.stdin.read().split("\n\n")
*rows, labels = drawing.split("\n")
stacks = [[row[x] for row in rows[::-1] if row[x : x + 1].strip()] for x in range(1, len(labels), 4)]
for move in moves.splitlines():
    _, count, _, source, _, target = move.split()
    for _ in range(int(count if FIXED else count[0])):
        if stacks[int(source) - 1]:
            stacks[int(target) - 1].append(stacks[int(source) - 1].pop())
print("".join(stack[-1] for stack in stacks if stack))
