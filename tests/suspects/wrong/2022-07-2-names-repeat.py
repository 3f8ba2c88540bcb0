# Knows a directory by its name, and not by its path. Like most solvers, it counts on a disk that is too full.
import sys

FIXED = "--fixed" in sys.argv
sizes, path = {}, []
for words in map(str.split, sys.stdin):
    if words[:2] == ["$", "cd"]:
        path = path[:-1] if words[2] == ".." else ["/"] if words[2] == "/" else path + [words[2]]
    elif words[0].isdigit():
        for depth in range(len(path)):
            key = tuple(path[: depth + 1]) if FIXED else path[depth]
            sizes[key] = sizes.get(key, 0) + int(words[0])
needed = max(sizes.values()) - 40000000
print(min(size for size in sizes.values() if size >= needed))
