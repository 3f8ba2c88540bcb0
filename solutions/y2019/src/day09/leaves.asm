# Adds the leaves of the Fibonacci tree of height n to the total, by recursion.
leaves:
if n < 2
    total = total + 1
    return
end
@0 = n
base 1
n = n + -1
call leaves
n = @-1 + -2
call leaves
base -1
return
