# Hashes every character, so a line end would spoil the last step.
import sys
from functools import reduce

steps = sys.stdin.read().split(",")
print(sum(reduce(lambda value, c: (value + ord(c)) * 17 % 256, step, 0) for step in steps))
