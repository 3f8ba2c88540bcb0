# Counts at most one pass for each rotation.
import sys

FIXED = "--fixed" in sys.argv
dial, zeros = 50, 0
for line in sys.stdin:
    sign, clicks = 1 if line[0] == "R" else -1, int(line[1:])
    passes = (sign * dial % 100 + clicks) // 100
    zeros += passes if FIXED else min(passes, 1)
    dial = (dial + sign * clicks) % 100
print(zeros)
