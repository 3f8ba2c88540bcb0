# Prints blanks round its answer, and blank lines after it.
import sys

depths = list(map(int, sys.stdin))
print(f"\t  {sum(b > a for a, b in zip(depths, depths[3:])):>12}  \r\n\n ")
