# Cannot cope with a line end after its input.
import sys

timers = sys.stdin.read().split(",")
counts = [timers.count(str(age)) for age in range(9)]
for day in range(256):
    counts[(day + 7) % 9] += counts[day % 9]
print(sum(counts), end="")
