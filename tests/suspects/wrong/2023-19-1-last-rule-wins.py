# Goes on through a workflow after a rule has matched.
import sys

FIXED = "--fixed" in sys.argv
flows, parts = sys.stdin.read().split("\n\n")
flows = {name: rules.split(",") for name, rules in (line[:-1].split("{") for line in flows.split())}
total = 0
for line in parts.split():
    part, name = {rating[0]: int(rating[2:]) for rating in line[1:-1].split(",")}, "in"
    while name in flows:
        *rules, name = flows[name]
        for test, target in (rule.split(":") for rule in rules):
            if part[test[0]] < int(test[2:]) if test[1] == "<" else part[test[0]] > int(test[2:]):
                name = target
                if FIXED or target in "AR":
                    break
    total += sum(part.values()) * (name == "A")
print(total)
