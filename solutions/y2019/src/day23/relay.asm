# One packet goes along a chain of computers, from address 0 to the NAT. Each adds to its y, up to a ceiling.
read address
if address == 0
    x = FIRST_X
    y = FIRST_Y
    goto pass_on
end

listen:
read x
if x == -1
    goto listen
end
read y

pass_on:
y = y + GAIN[address]
if y > CEILING
    y = CEILING
end
write NEXT[address]
write x
write y
goto listen
