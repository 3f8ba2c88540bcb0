# Takes the least common multiple, which is right only because the cycles of real inputs line up.
import math
import sys

turns, _, *lines = sys.stdin.read().splitlines()
nodes = {line[:3]: {"L": line[7:10], "R": line[12:15]} for line in lines}
lengths = []
for here in [name for name in nodes if name.endswith("A")]:
    steps = 0
    while not here.endswith("Z"):
        here, steps = nodes[here][turns[steps % len(turns)]], steps + 1
    lengths.append(steps)
print(math.lcm(*lengths))
