# Adds up a game's handfuls. It also numbers the games itself.
import sys

FIXED = "--fixed" in sys.argv
total = 0
for number, line in enumerate(sys.stdin, 1):
    words = line.replace(",", "").replace(";", "").split()[2:]
    need = {"red": 0, "green": 0, "blue": 0}
    for count, colour in zip(map(int, words[::2]), words[1::2]):
        need[colour] = max(need[colour], count) if FIXED else need[colour] + count
    total += number * (need["red"] <= 12 and need["green"] <= 13 and need["blue"] <= 14)
print(total)
