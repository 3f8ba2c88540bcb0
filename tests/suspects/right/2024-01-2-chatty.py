# Prints as it goes, to both streams, and then both parts.
import sys

numbers = list(map(int, sys.stdin.read().split()))
left, right = sorted(numbers[::2]), sorted(numbers[1::2])
for pair in zip(left, right):
    print("pair", *pair)
    print("warning: error in nothing", file=sys.stderr)
print("part 1 =", sum(abs(a - b) for a, b in zip(left, right)))
print("part 2 =", sum(a * right.count(a) for a in left))
