# Counts a pair once however often the template has it.
import sys

FIXED = "--fixed" in sys.argv
template, _, *rules = sys.stdin.read().splitlines()
rules = {rule[:2]: rule[6] for rule in rules}
pairs = {}
for a, b in zip(template, template[1:]):
    pairs[a + b] = pairs.get(a + b, 0) + 1 if FIXED else 1
letters = {c: template.count(c) for c in template}
for _ in range(40):
    grown = {}
    for pair, n in pairs.items():
        new = rules.get(pair)
        for made in [pair[0] + new, new + pair[1]] if new else [pair]:
            grown[made] = grown.get(made, 0) + n
        if new:
            letters[new] = letters.get(new, 0) + n
    pairs = grown
print(max(letters.values()) - min(letters.values()))
