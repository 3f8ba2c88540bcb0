#[derive(Debug, PartialEq)]
enum Switch {
    On,
    Off,
    Toggle,
}

#[derive(Debug, PartialEq)]
enum Source<'a> {
    Signal(u16),
    Wire(&'a str),
}

#[derive(Debug, PartialEq)]
enum Gate<'a> {
    Direct(Source<'a>),
    Not(Source<'a>),
    Binary(Source<'a>, &'a str, Source<'a>),
}

#[derive(Debug, PartialEq)]
enum Written {
    Plain(char),
    Escaped(char),
    Code(u8),
}

#[derive(Debug, PartialEq)]
enum Json<'a> {
    Number(i64),
    Text(&'a str),
    Array(Vec<Self>),
    Object(Vec<(&'a str, Self)>),
}

#[derive(Debug, PartialEq)]
enum Instruction {
    Change(String, char),
    Jump(i32),
    JumpIf(String, char, i32),
}

use {Gate::*, Instruction::*, Json::*, Source::*, Switch::*, Written::*};

recipes! {
    floors for ["2015/01"] -> Vec<i32> { many(one_of("(" => 1, ")" => -1)) }
    ")((()(" => [-1, 1, 1, 1, -1, 1];

    boxes for ["2015/02"] -> Vec<(u32, u32, u32)> { lines("{}x{}x{}") }
    "17x5x22\n8x8x31" => [(17, 5, 22), (8, 8, 31)];

    lights for ["2015/06"] -> Vec<(Switch, Point, Point)> {
        lines("{:switch} {} through {}"),
        switch = one_of("turn on" => On, "turn off" => Off, "toggle" => Toggle)
    }
    "turn off 4,71 through 20,88\ntoggle 6,5 through 7,9"
    => [(Off, Point::new(4, 71), Point::new(20, 88)), (Toggle, Point::new(6, 5), Point::new(7, 9))];

    circuit for ["2015/07"] -> Vec<(Gate<'_>, &str)> {
        lines("{:gate} -> {}"),
        gate = one_of(
            "{a:source}" => Direct(a),
            "NOT {a:source}" => Not(a),
            "{a:source} {op} {b:source}" => Binary(a, op, b),
        ),
        source = one_of("{n}" => Signal(n), "{name}" => Wire(name))
    }
    "905 -> qa\nNOT qa -> qb\nqb RSHIFT 6 -> qc"
    => [(Direct(Signal(905)), "qa"), (Not(Wire("qa")), "qb"), (Binary(Wire("qb"), "RSHIFT", Signal(6)), "qc")];

    escapes for ["2015/08"] -> Vec<Vec<Written>> {
        lines("\"{:written...}\""),
        written = one_of(
            "{c}" => Plain(c),
            "\\{c}" => Escaped(c),
            "\\x{code:2hex}" => Code(code),
        )
    }
    "\"k\\\"\\x4fe\"\n\"\\\\\"" => [vec![Plain('k'), Escaped('"'), Code(0x4f), Plain('e')], vec![Escaped('\\')]];

    distances for ["2015/09"] -> Vec<(&str, &str, u32)> { lines("{} to {} = {}") }
    "Frostby to Sleetham = 73" => [("Frostby", "Sleetham", 73)];

    json for ["2015/12"] -> Json<'_> {
        json,
        json = one_of(
            "{n}" => Number(n),
            "\"{text}\"" => Text(text),
            "[{items:json,...}]" => Array(items),
            "{{{fields:field,...}}}" => Object(fields),
        ),
        field = "\"{}\":{:json}"
    }
    r#"{"k":[-72,"teal",{}],"m":5}"#
    => Object(vec![("k", Array(vec![Number(-72), Text("teal"), Object(vec![])])), ("m", Number(5))]);

    seating for ["2015/13"] -> Vec<(&str, i32, &str)> {
        lines("{} would {:change} happiness units by sitting next to {}."),
        change = one_of("gain {}", "lose {n:i32}" => -n)
    }
    "Yara would lose 18 happiness units by sitting next to Zeno." => [("Yara", -18, "Zeno")];

    reindeer for ["2015/14"] -> Vec<(&str, u32, u32, u32)> {
        lines("{} can fly {} km/s for {} seconds, but then must rest for {} seconds.")
    }
    "Bramble can fly 31 km/s for 2 seconds, but then must rest for 58 seconds." => [("Bramble", 31, 2, 58)];

    ingredients for ["2015/15"] -> Vec<Vec<i32>> {
        lines("{_}: {:property, ...}"), property = "{_:word} {}"
    }
    "Nutmeg: capacity 7, durability -4, flavor 0, texture 6, calories 9" => [[7, -4, 0, 6, 9]];

    aunts for ["2015/16"] -> Vec<(u32, Vec<(&str, u32)>)> { lines("Sue {}: {:fact, ...}"), fact = "{}: {}" }
    "Sue 612: newts: 4, kites: 0" => [(612, vec![("newts", 4), ("kites", 0)])];

    molecule for ["2015/19"] -> (Vec<(&str, &str)>, &str) { (lines("{} => {}"), word) }
    "Zq => ZqXe\nXe => U\n\nZqUXe" => (vec![("Zq", "ZqXe"), ("Xe", "U")], "ZqUXe");

    armoured_boss for ["2015/21"] -> (u32, u32, u32) { "Hit Points: {}\nDamage: {}\nArmor: {}" }
    "Hit Points: 640\nDamage: 21\nArmor: 13" => (640, 21, 13);

    boss for ["2015/22"] -> (u32, u32) { "Hit Points: {}\nDamage: {}" }
    "Hit Points: 333\nDamage: 27" => (333, 27);

    program for ["2015/23"] -> Vec<Instruction> {
        lines(one_of(
            "jmp {offset}" => Jump(offset),
            "{op} {register}" => Change(op, register),
            "{op} {register}, {offset}" => JumpIf(op, register, offset),
        ))
    }
    "hlf b\njmp -31\njie b, +44" => [Change("hlf".into(), 'b'), Jump(-31), JumpIf("jie".into(), 'b', 44)];

    code_position for ["2015/25"] -> (u32, u32) { "{_} row {}, column {}." }
    "Look it up.  It is at row 52, column 907." => (52, 907);
}
