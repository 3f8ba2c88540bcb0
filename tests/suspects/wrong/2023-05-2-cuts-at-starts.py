# Cuts a range of seeds where a rule starts, but not where one ends.
import sys

FIXED = "--fixed" in sys.argv
seeds, *maps = sys.stdin.read().split("\n\n")
seeds = [int(n) for n in seeds.split()[1:]]
spans = [(a, a + n) for a, n in zip(seeds[::2], seeds[1::2])]
for block in maps:
    rules = [[int(n) for n in line.split()] for line in block.splitlines()[1:]]
    moved = []
    for a, b in spans:
        inner = {cut for _, s, n in rules for cut in ((s, s + n) if FIXED else (s,)) if a < cut < b}
        cuts = sorted({a, b} | inner)
        for a, b in zip(cuts, cuts[1:]):
            shift = next((d - s for d, s, n in rules if s <= a < s + n), 0)
            moved.append((a + shift, b + shift))
    spans = moved
print(min(spans)[0])
