# Checks that the presses of one button come out whole, but not those of the other.
import sys

FIXED = "--fixed" in sys.argv
numbers = [int(n) for n in "".join(c if c.isdigit() else " " for c in sys.stdin.read()).split()]
total = 0
for ax, ay, bx, by, x, y in zip(*[iter(numbers)] * 6):
    x, y, area = x + 10**13, y + 10**13, ax * by - ay * bx
    (a, a_rest), (b, b_rest) = divmod(x * by - y * bx, area), divmod(y * ax - x * ay, area)
    if a >= 0 and b >= 0 and b_rest == 0 and (a_rest == 0 or not FIXED):
        total += 3 * a + b
print(total)
