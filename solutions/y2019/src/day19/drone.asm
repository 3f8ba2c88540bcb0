# A point is in the beam if x / y is between LOW / 1000 and HIGH / 1000.
read x
read y
x = x * 1000
edge = y * LOW
is_left = x < edge
edge = y * HIGH
is_right = edge < x
outside = is_left + is_right
pulled = outside == 0
write pulled
halt
