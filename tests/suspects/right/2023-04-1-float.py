# Its answer is a float.
import sys

sides = (line.split(":")[1].split("|") for line in sys.stdin)
matches = [sum(int(n) in set(map(int, wins.split())) for n in have.split()) for wins, have in sides]
print(sum(2.0 ** (count - 1) for count in matches if count))
