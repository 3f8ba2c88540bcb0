# Starts from the last of the highest batteries, and not from the first.
import sys

FIXED = "--fixed" in sys.argv
total = 0
for bank in sys.stdin.read().split():
    first = max(bank[:-1])
    at = bank.index(first) if FIXED else bank[:-1].rindex(first)
    total += int(first + max(bank[at + 1 :]))
print(total)
