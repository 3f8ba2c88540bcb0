# Always takes the longest towel that fits.
import sys

FIXED = "--fixed" in sys.argv
towels, _, *designs = sys.stdin.read().splitlines()
towels = sorted(towels.split(", "), key=len, reverse=True)
possible = 0
for design in designs:
    ends = {0}
    for at in range(len(design)):
        if at in ends:
            fits = [at + len(towel) for towel in towels if design.startswith(towel, at)]
            ends.update(fits if FIXED else fits[:1])
    possible += len(design) in ends
print(possible)
