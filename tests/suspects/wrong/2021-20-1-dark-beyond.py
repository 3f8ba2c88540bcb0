# Takes the endless rest of the image to stay dark.
import sys

FIXED = "--fixed" in sys.argv
table, image = sys.stdin.read().split("\n\n")
table, image, beyond = table.replace("\n", ""), image.split(), "."
for _ in range(2):
    edge = [beyond * (len(image[0]) + 4)] * 2
    rows = edge + [2 * beyond + row + 2 * beyond for row in image] + edge
    bits = [row.replace(".", "0").replace("#", "1") for row in rows]
    image = [
        "".join(table[int(a[x : x + 3] + b[x : x + 3] + c[x : x + 3], 2)] for x in range(len(a) - 2))
        for a, b, c in zip(bits, bits[1:], bits[2:])
    ]
    if FIXED:
        beyond = table[0 if beyond == "." else 511]
print("".join(image).count("#"))
