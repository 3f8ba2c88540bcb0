# Takes the nearest whole number to the mean, which may be the dearer of the two.
import sys

FIXED = "--fixed" in sys.argv
crabs = [int(n) for n in input().split(",")]
mean = sum(crabs) / len(crabs)
places = range(int(mean) - 1, int(mean) + 3) if FIXED else [round(mean)]
print(min(sum(abs(c - p) * (abs(c - p) + 1) // 2 for c in crabs) for p in places))
