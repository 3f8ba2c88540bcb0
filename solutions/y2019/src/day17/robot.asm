# Waking the robot turns this sum into a product.
awake = THREE + THREE
base &stack

while cell < VIEW_LENGTH
    write VIEW[cell]
    cell = cell + 1
end
print "\n"
if awake != 9
    halt
end

print "Main:\n"
call read_line
print "Function A:\n"
call read_line
print "Function B:\n"
call read_line
print "Function C:\n"
call read_line
print "Continuous video feed?\n"
call read_line
print "\n"

while LINES[next_call] != 10
    if LINES[next_call] != ','
        # A is line 1, and a line has 21 cells.
        next = LINES[next_call] + -64
        next = next * 21
        call run_function
    end
    next_call = next_call + 1
end
if UNVISITED == 0
    write DUST
end
halt

read_line:
next = line * 21
line = line + 1
room = next + 21
while next < room
    read symbol
    LINES[next] = symbol
    if symbol == 10
        return
    end
    next = next + 1
end
print "That line is too long.\n"
halt

run_function:
symbol = LINES[next]
next = next + 1
if symbol == 'L'
    facing = LEFT_OF[facing]
    goto run_function
end
if symbol == 'R'
    facing = RIGHT_OF[facing]
    goto run_function
end
if symbol >= '0'
    steps = steps * 10
    steps = steps + symbol
    steps = steps - '0'
    goto run_function
end
while steps > 0
    call step
    steps = steps + -1
end
if symbol == ','
    goto run_function
end
return

# Visited scaffolding is marked with a ^, like the start.
step:
ROBOT = ROBOT + STRIDE[facing]
if ROBOT >= 0
    if ROBOT < VIEW_LENGTH
        if VIEW[ROBOT] == '#'
            VIEW[ROBOT] = '^'
            UNVISITED = UNVISITED + -1
        end
        if VIEW[ROBOT] == '^'
            return
        end
    end
end
print "The robot has fallen off.\n"
halt
