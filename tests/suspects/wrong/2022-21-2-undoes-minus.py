# Undoes a subtraction as if the unknown were always on its left. It also takes every name to have four letters.
import sys

FIXED = "--fixed" in sys.argv
jobs = {line[:4]: line[6:].split() for line in sys.stdin}


def value(name):
    if name == "humn" or len(jobs[name]) == 1:
        return None if name == "humn" else int(jobs[name][0])
    a, sign, b = value(jobs[name][0]), jobs[name][1], value(jobs[name][2])
    return None if None in (a, b) else a + b if sign == "+" else a - b if sign == "-" else a * b if sign == "*" else a // b


name, goal = "root", 0
while name != "humn":
    left, sign, right = jobs[name]
    is_left = value(left) is None
    known = value(right if is_left else left)
    if sign == "-" or name == "root":
        goal = known - goal if FIXED and not is_left else known + goal
    elif sign == "/":
        goal = goal * known if is_left else known // goal
    else:
        goal = goal - known if sign == "+" else goal // known
    name = left if is_left else right
print(goal)
