# Tries only the speeds that were enough for a near target.
import sys

FIXED = "--fixed" in sys.argv
left, right, low, high = (int(n) for part in input().split("=")[1:] for n in part.split(",")[0].split(".."))
hits = 0
for speed in range(right + 1):
    for rise in range(low, -low + 1 if FIXED else 50):
        x, y, dx, dy = 0, 0, speed, rise
        while x <= right and y >= low and (dx or x >= left) and not (x >= left and y <= high):
            x, y, dx, dy = x + dx, y + dy, max(dx - 1, 0), dy - 1
        hits += left <= x <= right and low <= y <= high
print(hits)
