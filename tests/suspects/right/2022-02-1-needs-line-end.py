# Counts whole lines, so the last one needs its line end.
import sys

text = sys.stdin.read()
scores = {f"{'ABC'[a]} {'XYZ'[b]}\n": b + 1 + 3 * ((b - a + 1) % 3) for a in range(3) for b in range(3)}
print(sum(text.count(line) * score for line, score in scores.items()))
