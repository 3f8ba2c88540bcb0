# Reads the file that it is given, and labels its answer.
import sys

with open(sys.argv[1]) as file:
    signal = file.read().strip()
print("Part 2:", next(end for end in range(14, len(signal) + 1) if len(set(signal[end - 14 : end])) == 14))
