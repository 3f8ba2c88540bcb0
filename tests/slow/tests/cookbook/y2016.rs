use aoc_core::Direction::{Down, Left, Right, Up};

#[derive(Debug, PartialEq)]
enum Sequence<'a> {
    Inside(&'a str),
    Outside(&'a str),
}

#[derive(Debug, PartialEq)]
enum Screen {
    Rect(u8, u8),
    Row(u8, u8),
    Column(u8, u8),
}

#[derive(Debug, PartialEq)]
enum Compressed<'a> {
    Marker(usize, usize),
    Letters(&'a str),
}

#[derive(Debug, PartialEq)]
enum Target {
    Bot(u8),
    Output(u8),
}

#[derive(Debug, PartialEq)]
enum Order {
    Value(u8, Target),
    Gives(u8, Target, Target),
}

#[derive(Debug, PartialEq)]
enum Device<'a> {
    Generator(&'a str),
    Chip(&'a str),
}

#[derive(Debug, PartialEq)]
enum Scramble {
    SwapAt(u8, u8),
    Swap(char, char),
    Rotate(i8),
    RotateBy(char),
    Reverse(u8, u8),
    Move(u8, u8),
}

use {Compressed::*, Device::*, Order::*, Scramble::*, Screen::*, Sequence::*, Target::*};

recipes! {
    turns for ["2016/01"] -> Vec<(Direction, u32)> { list("{}{}", ", ") }
    "L14, R170, R6" => [(Left, 14), (Right, 170), (Right, 6)];

    keypad for ["2016/02"] -> Vec<Vec<Direction>> { lines(many(Direction)) }
    "DDR\nLU" => [vec![Down, Down, Right], vec![Left, Up]];

    triangles for ["2016/03"] -> Vec<[u32; 3]> { lines("{a} {b} {c}" => [a, b, c]) }
    "   47  912    8\n  360   21  355" => [[47, 912, 8], [360, 21, 355]];

    rooms for ["2016/04"] -> Vec<(&str, u32, &str)> { lines("{name:any}-{id}[{checksum}]") }
    "snow-globe-shop-731[osbeg]" => [("snow-globe-shop", 731, "osbeg")];

    addresses for ["2016/07"] -> Vec<Vec<Sequence<'_>>> {
        lines(many(one_of("[{s}]" => Inside(s), "{s}" => Outside(s))))
    }
    "pine[cone]tree" => [[Outside("pine"), Inside("cone"), Outside("tree")]];

    screen for ["2016/08"] -> Vec<Screen> {
        lines(one_of(
            "rect {w}x{h}" => Rect(w, h),
            "rotate row y={y} by {n}" => Row(y, n),
            "rotate column x={x} by {n}" => Column(x, n),
        ))
    }
    "rect 11x4\nrotate column x=37 by 2\nrotate row y=5 by 19" => [Rect(11, 4), Column(37, 2), Row(5, 19)];

    compressed for ["2016/09"] -> Vec<Compressed<'_>> {
        many(one_of("({length}x{times})" => Marker(length, times), "{letters}" => Letters(letters)))
    }
    "HO(4x12)SNOW" => [Letters("HO"), Marker(4, 12), Letters("SNOW")];

    bots for ["2016/10"] -> Vec<Order> {
        lines(one_of(
            "value {n} goes to {to:target}" => Value(n, to),
            "bot {n} gives low to {low:target} and high to {high:target}" => Gives(n, low, high),
        )),
        target = one_of("bot {n}" => Bot(n), "output {n}" => Output(n))
    }
    "value 88 goes to bot 240\nbot 240 gives low to output 33 and high to bot 251"
    => [Value(88, Bot(240)), Gives(240, Output(33), Bot(251))];

    facility for ["2016/11"] -> Vec<Vec<Device<'_>>> {
        lines("The {_} floor contains {:devices}."),
        devices = one_of("nothing relevant" => vec![], list(device, one_of(", ", ", and ", " and "))),
        device = one_of("a{'n'?} {e} generator" => Generator(e), "a{'n'?} {e}-compatible microchip" => Chip(e))
    }
    "The ninth floor contains an argon generator, a tin generator, and a tin-compatible microchip.\n\
     The tenth floor contains nothing relevant."
    => [vec![Generator("argon"), Generator("tin"), Chip("tin")], vec![]];

    discs for ["2016/15"] -> Vec<(u32, u32)> {
        lines("Disc #{_:u8} has {} positions; at time=0, it is at position {}.")
    }
    "Disc #9 has 41 positions; at time=0, it is at position 26." => [(41, 26)];

    traps for ["2016/18"] -> Vec<bool> { many(one_of("^" => true, "." => false)) }
    "^^.^" => [true, true, false, true];

    ranges for ["2016/20"] -> Vec<std::ops::RangeInclusive<u32>> { lines("{low}-{high}" => low..=high) }
    "61-4000000000\n12-30" => [61..=4_000_000_000, 12..=30];

    scrambling for ["2016/21"] -> Vec<Scramble> {
        lines(one_of(
            "swap position {a} with position {b}" => SwapAt(a, b),
            "swap letter {a} with letter {b}" => Swap(a, b),
            "rotate left {n:i8} step{'s'?}" => Rotate(-n),
            "rotate right {n} step{'s'?}" => Rotate(n),
            "rotate based on position of letter {c}" => RotateBy(c),
            "reverse positions {a} through {b}" => Reverse(a, b),
            "move position {a} to position {b}" => Move(a, b),
        ))
    }
    "swap letter s with letter t\nrotate left 12 steps\nmove position 9 to position 11"
    => [Swap('s', 't'), Rotate(-12), Move(9, 11)];

    disks for ["2016/22"] -> Vec<(Point, u32, u32)> {
        ("{_}", "{_}", lines("/dev/grid/node-x{x}-y{y} {size}T {used}T {_:u32}T {_:u8}%"
            => (Point::new(x, y), size, used)))
    }
    "$ a command\nSome   headings\n/dev/grid/node-x41-y7    200T   50T   150T   25%"
    => [(Point::new(41, 7), 200, 50)];
}
