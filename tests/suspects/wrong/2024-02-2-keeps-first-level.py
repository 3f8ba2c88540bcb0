# Tries to drop only the two levels between which the trouble shows.
import sys

FIXED = "--fixed" in sys.argv


def trouble(levels):
    sign = 1 if levels[1] > levels[0] else -1
    return next((i for i in range(len(levels) - 1) if not 1 <= sign * (levels[i + 1] - levels[i]) <= 3), None)


safe = 0
for line in sys.stdin:
    levels = [int(n) for n in line.split()]
    at = trouble(levels)
    drops = [] if at is None else range(len(levels)) if FIXED else [at, at + 1]
    safe += at is None or any(trouble(levels[:i] + levels[i + 1 :]) is None for i in drops)
print(safe)
