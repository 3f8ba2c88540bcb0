# Ends with a status that is not 0, as a careless C program does.
import sys

rolls = {(x, y) for y, row in enumerate(sys.stdin) for x, c in enumerate(row) if c == "@"}
near = lambda x, y: sum((x + a, y + b) in rolls for a in (-1, 0, 1) for b in (-1, 0, 1))
print(sum(near(*roll) <= 4 for roll in rolls))
sys.exit(5)
