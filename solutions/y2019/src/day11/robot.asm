read colour
if colour == 1
    # Write the registration, by a list of colours and turns.
    while next < STROKES_LENGTH
        if next > 0
            read colour
        end
        write STROKES[next]
        next = next + 1
        write STROKES[next]
        next = next + 1
    end
    halt
end

# Wander: flip each panel, and turn by its colour and a repeating pattern.
wander:
flipped = colour == 0
write flipped
turn = colour == PATTERN[next]
write turn
next = next + 1
if next == PATTERN_LENGTH
    next = 0
end
MOVES = MOVES + -1
if MOVES > 0
    read colour
    goto wander
end
halt
