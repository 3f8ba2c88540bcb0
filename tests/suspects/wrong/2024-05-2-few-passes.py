# Makes three passes of swaps, which is enough only for a short update.
import sys

FIXED = "--fixed" in sys.argv
rules, updates = sys.stdin.read().split("\n\n")
rules, total = set(rules.split()), 0
for update in updates.split():
    pages = update.split(",")
    for _ in range(len(pages) if FIXED else 3):
        for i in range(len(pages) - 1):
            if f"{pages[i + 1]}|{pages[i]}" in rules:
                pages[i], pages[i + 1] = pages[i + 1], pages[i]
    total += int(pages[len(pages) // 2]) * (pages != update.split(","))
print(total)
