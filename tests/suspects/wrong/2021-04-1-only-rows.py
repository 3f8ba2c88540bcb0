# Looks for a full row, and forgets the columns.
import sys

FIXED = "--fixed" in sys.argv
first, *blocks = sys.stdin.read().split("\n\n")
boards = [[int(n) for n in block.split()] for block in blocks]
lines = [range(5 * i, 5 * i + 5) for i in range(5)] + [range(i, 25, 5) for i in range(5 * FIXED)]
called = set()
for drawn in map(int, first.split(",")):
    called.add(drawn)
    for board in boards:
        if any(all(board[i] in called for i in line) for line in lines):
            print(drawn * sum(set(board) - called))
            sys.exit()
print(0)
