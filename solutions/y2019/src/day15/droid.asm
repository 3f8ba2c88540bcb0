# TILES holds each tile's status, row by row. STRIDE says how far each command moves in it.
obey:
read command
if command < 1
    halt
end
if command > 4
    halt
end
ahead = DROID + STRIDE[command]
if TILES[ahead] != 0
    DROID = ahead
end
write TILES[ahead]
goto obey
