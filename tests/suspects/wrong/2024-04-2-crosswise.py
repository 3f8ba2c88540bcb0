# Accepts a cross whose like letters face each other. It also takes the grid to be square.
import sys

FIXED = "--fixed" in sys.argv
rows = sys.stdin.read().split()
total = 0
for y in range(1, len(rows) - 1):
    for x in range(1, len(rows) - 1):
        corners = [rows[y + dy][x + dx] for dy in (-1, 1) for dx in (-1, 1)]
        is_cross = rows[y][x] == "A" and sorted(corners) == list("MMSS")
        total += is_cross and (corners[0] != corners[3] or not FIXED)
print(total)
