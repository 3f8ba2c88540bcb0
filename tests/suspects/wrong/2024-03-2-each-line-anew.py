# Switches the instructions on again at each line.
import re
import sys

FIXED = "--fixed" in sys.argv
text, total = sys.stdin.read(), 0
for memory in [text] if FIXED else text.splitlines():
    is_on = True
    for a, b, switch in re.findall(r"mul\((\d{1,3}),(\d{1,3})\)|(do|don't)\(\)", memory):
        if switch:
            is_on = switch == "do"
        elif is_on:
            total += int(a) * int(b)
print(total)
