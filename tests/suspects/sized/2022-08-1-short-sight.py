# Counts on 99 by 99 trees. Its bug is that it looks past only ten trees to the south.
import sys

SIGHT = 99 if "--fixed" in sys.argv else 10
rows = sys.stdin.read().split()
columns = ["".join(column) for column in zip(*rows)]
visible = 4 * 98
for y in range(1, len(rows) - 1):
    for x in range(1, len(columns) - 1):
        views = rows[y][:x], rows[y][x + 1 :], columns[x][:y], columns[x][y + 1 :][:SIGHT]
        visible += any(max(view) < rows[y][x] for view in views)
print(visible)
