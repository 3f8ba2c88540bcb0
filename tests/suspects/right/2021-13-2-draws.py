# Draws the letters, and leaves the reading to us.
import sys

dots, folds = sys.stdin.read().split("\n\n")
dots = {tuple(map(int, line.split(","))) for line in dots.split()}
for fold in folds.splitlines():
    axis, line = "xy".index(fold[11]), int(fold[13:])
    dots = {tuple(line - abs(line - n) if i == axis else n for i, n in enumerate(dot)) for dot in dots}
print("The code:")
for y in range(max(y for _, y in dots) + 1):
    print("".join("#" if (x, y) in dots else " " for x in range(max(x for x, _ in dots) + 1)))
