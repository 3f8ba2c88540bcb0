# Misses a last word that shares a letter with the one before it.
import sys

FIXED = "--fixed" in sys.argv
names = "one two three four five six seven eight nine".split()
total = 0
for line in sys.stdin:
    digits, at = [], 0
    while at < len(line):
        name = next((name for name in names if line.startswith(name, at)), None)
        if name or line[at].isdigit():
            digits.append(names.index(name) + 1 if name else int(line[at]))
        at += len(name) if name and not FIXED else 1
    total += 10 * digits[0] + digits[-1]
print(total)
