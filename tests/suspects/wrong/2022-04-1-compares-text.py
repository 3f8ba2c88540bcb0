# Compares the numbers as text.
import sys

FIXED = "--fixed" in sys.argv
total = 0
for line in sys.stdin:
    a, b, c, d = map(int if FIXED else str, line.strip().replace(",", "-").split("-"))
    total += a <= c and d <= b or c <= a and b <= d
print(total)
