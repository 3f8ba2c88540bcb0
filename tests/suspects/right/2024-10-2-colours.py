# Prints its answer in colour, at the end of a sentence.
import sys

heights = {(x, y): c for y, row in enumerate(sys.stdin) for x, c in enumerate(row)}
trails = {p: 1 for p in heights if heights[p] == "0"}
for level in "123456789":
    around = lambda x, y: [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    trails = {p: sum(trails.get(q, 0) for q in around(*p)) for p in heights if heights[p] == level}
print(f"The ratings add up to \x1b[1;32m{sum(trails.values())}\x1b[0m.")
