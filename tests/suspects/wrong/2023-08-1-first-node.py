# Starts at the node of the first line. It also takes every name to have three letters.
import sys

FIXED = "--fixed" in sys.argv
turns, _, *lines = sys.stdin.read().splitlines()
nodes = {line[:3]: {"L": line[7:10], "R": line[12:15]} for line in lines}
here, steps = "AAA" if FIXED else lines[0][:3], 0
while here != "ZZZ" and steps < 100000:
    here, steps = nodes[here][turns[steps % len(turns)]], steps + 1
print(steps)
