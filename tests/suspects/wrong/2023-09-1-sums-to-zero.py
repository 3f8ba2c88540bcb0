# Stops at differences that add up to zero, though they are not all zero.
import sys

FIXED = "--fixed" in sys.argv
total = 0
for line in sys.stdin:
    values = [int(n) for n in line.split()]
    while any(values) if FIXED else sum(values):
        total += values[-1]
        values = [b - a for a, b in zip(values, values[1:])]
print(total)
