# Loses a number that ends its row. It also takes the schematic to be square.
import sys

FIXED = "--fixed" in sys.argv
rows = sys.stdin.read().split()
size, total = len(rows), 0
for y in range(size):
    number, is_part = 0, False
    for x in range(size + FIXED):
        if x < size and rows[y][x].isdigit():
            number = 10 * number + int(rows[y][x])
            near = "".join(row[max(x - 1, 0) : x + 2] for row in rows[max(y - 1, 0) : y + 2])
            is_part |= bool(near.strip(".0123456789"))
        else:
            total += number * is_part
            number, is_part = 0, False
print(total)
