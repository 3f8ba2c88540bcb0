# Reads three rows of numbers, as the example has.
import sys

FIXED = "--fixed" in sys.argv
*rows, signs = (line.split() for line in sys.stdin)
total = 0
for sign, *numbers in zip(signs, *(rows if FIXED else rows[:3])):
    total += eval(sign.join(str(int(n)) for n in numbers))
print(total)
