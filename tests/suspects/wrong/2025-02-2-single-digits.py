# Takes one digit by itself for a repeated one.
import sys

FIXED = "--fixed" in sys.argv
total = 0
for span in sys.stdin.read().replace("\n", "").split(","):
    low, high = map(int, span.split("-"))
    found = set()
    for length in range(len(str(low)), len(str(high)) + 1):
        for unit in range(1, length if FIXED else max(length, 2)):
            if length % unit == 0:
                step = (10**length - 1) // (10**unit - 1)
                first, last = max(-(-low // step), 10 ** (unit - 1)), min(high // step, 10**unit - 1)
                found.update(range(first * step, last * step + 1, step))
    total += sum(found)
print(total)
