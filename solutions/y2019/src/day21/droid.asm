base &stack
print "Input instructions:\n"

# An instruction is known by its first letter, and ends with its two registers.
read_line:
read first
symbol = first
while symbol != 10
    source = gap
    gap = target
    target = symbol
    read symbol
end
if first == 'W'
    print "\nWalking...\n\n"
    last_sensor = 'D'
    finish = WALK_END
    damage = WALK_DAMAGE
    goto survey
end
if first == 'R'
    print "\nRunning...\n\n"
    last_sensor = 'I'
    finish = RUN_END
    damage = RUN_DAMAGE
    goto survey
end
if length == 15
    print "Out of memory.\n"
    halt
end
OPERATIONS[length] = first
SOURCES[length] = source
TARGETS[length] = target
length = length + 1
goto read_line

# HULL is a row of stretches, each 27 tiles long. The droid starts each afresh, and has to pass its first 17.
survey:
while start < finish
    droid = start
    goal = start + 17
    while droid < goal
        call decide
        if REGISTERS['J'] == 1
            droid = droid + 3
        end
        droid = droid + 1
        if HULL[droid] == 0
            goto fall
        end
    end
    start = start + 27
end
write damage
halt

fall:
print "\nDidn't make it across:\n\n"
while start < goal
    symbol = '.'
    if HULL[start] == 1
        symbol = '#'
    end
    if start == droid
        symbol = '@'
    end
    write symbol
    start = start + 1
end
print "\n"
halt

decide:
REGISTERS['T'] = 0
REGISTERS['J'] = 0
sensor = 'A'
tile = droid
while sensor <= last_sensor
    tile = tile + 1
    REGISTERS[sensor] = HULL[tile]
    sensor = sensor + 1
end
line = 0
while line < length
    source = SOURCES[line]
    target = TARGETS[line]
    sum = REGISTERS[source] + REGISTERS[target]
    if OPERATIONS[line] == 'A'
        REGISTERS[target] = sum == 2
    end
    if OPERATIONS[line] == 'O'
        REGISTERS[target] = 0 < sum
    end
    if OPERATIONS[line] == 'N'
        REGISTERS[target] = REGISTERS[source] == 0
    end
    line = line + 1
end
return
