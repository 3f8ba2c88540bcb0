# Counts on 100 rows. Its bug is that a rock rolls at most nine tiles.
import sys

rows = [list(row) for row in sys.stdin.read().split()]
for _ in range(100 if "--fixed" in sys.argv else 9):
    for above, row in zip(rows, rows[1:]):
        for x, tile in enumerate(row):
            if tile == "O" and above[x] == ".":
                above[x], row[x] = "O", "."
print(sum((100 - y) * row.count("O") for y, row in enumerate(rows)))
