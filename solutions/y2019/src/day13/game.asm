# Quarters turn this sum into a product.
paid = THREE + THREE
base &stack

while y < HEIGHT
    x = 0
    while x < WIDTH
        call locate
        tile = TILES[cell]
        call draw
        x = x + 1
    end
    y = y + 1
end
if paid != 9
    halt
end
call show_score

paddle_x = BALL_X
paddle_y = BALL_Y + 1
dy = -1
while BLOCKS > 0
    read joystick
    x = paddle_x + joystick
    y = paddle_y
    call locate
    if TILES[cell] == 0
        tile = 0
        x = paddle_x
        call draw
        tile = 3
        paddle_x = paddle_x + joystick
        x = paddle_x
        call draw
    end
    call move_ball
    if BALL_Y == paddle_y
        score = 0
        call show_score
        halt
    end
end
halt

# The ball bounces off what is beside it, above or below it, or at its corner. Else it moves.
move_ball:
x = BALL_X + DX
y = BALL_Y
call strike
if struck != 0
    DX = DX * -1
    goto draw_ball
end
x = BALL_X
y = BALL_Y + dy
call strike
if struck != 0
    dy = dy * -1
    goto draw_ball
end
x = BALL_X + DX
call strike
if struck != 0
    DX = DX * -1
    dy = dy * -1
    goto draw_ball
end
x = BALL_X
y = BALL_Y
tile = 0
call draw
BALL_X = BALL_X + DX
BALL_Y = BALL_Y + dy
draw_ball:
x = BALL_X
y = BALL_Y
tile = 4
goto draw

strike:
call locate
struck = TILES[cell]
if struck == 2
    goto break_block
end
if struck == 3
    # The ball may never find the last blocks. So each time that it meets the paddle, the first of them crumbles.
    y = 0
    while TILES[first] != 2
        first = first + 1
    end
    x = first
    while x >= WIDTH
        x = x - WIDTH
        y = y + 1
    end
    goto break_block
end
return

break_block:
tile = 0
call draw
BLOCKS = BLOCKS + -1
score = score + POINTS[cell]
show_score:
write -1
write 0
write score
return

draw:
call locate
TILES[cell] = tile
write x
write y
write tile
return

locate:
cell = y * WIDTH
cell = cell + x
return
