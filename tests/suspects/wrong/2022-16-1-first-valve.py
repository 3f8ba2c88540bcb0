# Starts at the valve of the first line.
import sys

FIXED = "--fixed" in sys.argv
rate, tunnels = {}, {}
for line in sys.stdin:
    words = line.replace(",", "").split()
    rate[words[1]], tunnels[words[1]] = int(words[4][5:-1]), words[9:]
far = {}
for valve in rate:
    far[valve], queue = {valve: 0}, [valve]
    for here in queue:
        for to in tunnels[here]:
            if to not in far[valve]:
                far[valve][to] = far[valve][here] + 1
                queue.append(to)


def best(here, left, closed):
    times = [(valve, left - far[here].get(valve, 99) - 1) for valve in closed]
    return max([rate[v] * t + best(v, t, closed - {v}) for v, t in times if t > 0], default=0)


print(best("AA" if FIXED else next(iter(rate)), 30, {valve for valve in rate if rate[valve]}))
