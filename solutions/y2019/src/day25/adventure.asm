# TEXT holds strings that end in 0. ROOMS, NAMES and COMMANDS say where in it each of theirs starts.
# An item's PLACE is a room, or -1 when it is carried.
base &stack
call describe

prompt:
print "\nCommand?\n"
length = 0
symbol = 0
while symbol != 10
    read symbol
    LINE[length] = symbol
    if length < 60
        length = length + 1
    end
end

# The commands are the four doors, `inv`, and then `take` and `drop` for each item.
command = 0
while command < COMMAND_COUNT
    next = COMMANDS[command]
    place = 0
    while TEXT[next] == LINE[place]
        if LINE[place] == 10
            goto obey
        end
        next = next + 1
        place = place + 1
    end
    command = command + 1
end
print "\nUnrecognized command.\n"
goto prompt

obey:
if command < 4
    goto walk
end
if command == 4
    print "\nItems in your inventory:\n"
    shelf = -1
    call list_items
    goto prompt
end
item = command + -5
if item >= ITEM_COUNT
    item = item - ITEM_COUNT
    goto drop
end

if PLACE[item] != room
    print "\nYou don't see that item here.\n"
    goto prompt
end
PLACE[item] = -1
load = load + WEIGHT[item]
print "\nYou take the "
call name_item
print ".\n"
if HARM[item] == 1
    print "\nThat was the end of you.\n"
    halt
end
while HARM[item] == 2
    print "\nAnd again.\n"
end
if HARM[item] == 3
    is_stuck = 1
end
goto prompt

drop:
if PLACE[item] != -1
    print "\nYou don't have that item.\n"
    goto prompt
end
PLACE[item] = room
load = load - WEIGHT[item]
print "\nYou drop the "
call name_item
print ".\n"
goto prompt

walk:
if is_stuck == 1
    print "\nYou are stuck, and can't move.\n"
    goto prompt
end
door = room * 4
door = door + command
if DOORS[door] == -1
    print "\nYou can't go that way.\n"
    goto prompt
end
last_room = room
room = DOORS[door]
call describe
if room != FLOOR
    goto prompt
end
if load == RIGHT_LOAD
    next = WELCOME
    call say
    halt
end
if load < RIGHT_LOAD
    print "\nAlert! Droids on this ship are heavier than you, so you are ejected back.\n"
else
    print "\nAlert! Droids on this ship are lighter than you, so you are ejected back.\n"
end
room = last_room
call describe
goto prompt

describe:
next = ROOMS[room]
call say
item = 0
while item < ITEM_COUNT
    if PLACE[item] == room
        print "\nItems here:\n"
        shelf = room
        goto list_items
    end
    item = item + 1
end
return

list_items:
item = 0
while item < ITEM_COUNT
    if PLACE[item] == shelf
        print "- "
        call name_item
        print "\n"
    end
    item = item + 1
end
return

name_item:
next = NAMES[item]
say:
while TEXT[next] != 0
    write TEXT[next]
    next = next + 1
end
return
