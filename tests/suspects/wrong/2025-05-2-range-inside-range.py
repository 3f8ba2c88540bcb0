# Shortens a merged range when the next one lies inside it.
import sys

FIXED = "--fixed" in sys.argv
spans = sorted([int(n) for n in line.split("-")] for line in sys.stdin.read().split("\n\n")[0].split())
merged = spans[:1]
for low, high in spans[1:]:
    if low <= merged[-1][1]:
        merged[-1][1] = max(merged[-1][1], high) if FIXED else high
    else:
        merged.append([low, high])
print(sum(high - low + 1 for low, high in merged))
