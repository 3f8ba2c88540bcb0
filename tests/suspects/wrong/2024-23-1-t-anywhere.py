# Counts a name that has a t anywhere. It also takes every name to have two letters.
import sys

FIXED = "--fixed" in sys.argv
links = {}
for line in sys.stdin:
    links.setdefault(line[:2], set()).add(line[3:5])
    links.setdefault(line[3:5], set()).add(line[:2])
triples = {frozenset((a, b, c)) for a in links for b in links[a] for c in links[a] & links[b]}
print(sum(any("t" in (name[0] if FIXED else name) for name in triple) for triple in triples))
