# Keeps one digit of a file's ID, as a disk written as text would.
import sys

FIXED = "--fixed" in sys.argv
disk = []
for i, size in enumerate(input()):
    disk += [None] * int(size) if i % 2 else [i // 2 if FIXED else i // 2 % 10] * int(size)
at = 0
while at < len(disk):
    if disk[at] is None:
        last = disk.pop()
        if at < len(disk):
            disk[at] = last
    else:
        at += 1
print(sum(i * file for i, file in enumerate(disk)))
