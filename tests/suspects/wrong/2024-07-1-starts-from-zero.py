# Starts from 0, so multiplying drops the first numbers.
import sys

FIXED = "--fixed" in sys.argv
total = 0
for line in sys.stdin:
    target, *numbers = map(int, line.replace(":", "").split())
    values = {numbers.pop(0) if FIXED else 0}
    for n in numbers:
        values = {new for value in values for new in (value + n, value * n) if new <= target}
    total += target * (target in values)
print(total)
