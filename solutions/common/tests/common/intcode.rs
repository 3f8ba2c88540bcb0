use aoc_common::intcode::{self, Event, Exercise, Features, Machine, assemble};
use aoc_core::prelude::*;

fn outputs(text: &str, input: i64) -> Result<Vec<i64>> {
    let mut machine = Machine::new(&intcode::parse(text)?);
    machine.send(input);
    machine.finish()
}

#[test]
fn a_machine_waits_for_input_and_goes_on() {
    let mut machine = Machine::new(&[109, 50, 203, -1, 21201, -1, 7, 3, 4, 53, 99]);
    assert_eq!(machine.run().unwrap(), Event::NeedsInput);
    machine.send(30);
    assert_eq!(machine.run().unwrap(), Event::Output(37));
    assert_eq!(machine.run().unwrap(), Event::Halted);
}

#[test]
fn far_memory_is_zero_until_written() {
    assert_eq!(outputs("4,9000000000000,3,9000000000000,4,9000000000000,99", 6).unwrap(), [0, 6]);
}

#[test]
fn a_fault_is_named() {
    for (text, words, is_over_limit) in [
        ("42", "42 at address 0 has no known opcode", false),
        ("-99", "no known opcode", false),
        ("304,0,99", "unknown mode", false),
        ("103,0,99", "names no cell", false),
        ("4,-1,99", "negative address -1", false),
        ("3,0,3,0,99", "more input", false),
        ("1105,1,9223372036854775807", "as an address", true),
        ("1102,4000000000,4000000000,0,99", "64 bits", true),
        ("1105,1,0", "has not stopped", true),
        ("104,1,1105,1,0", "outputs in a row", true),
        ("109,1000,21101,1,1,0,1105,1,0", "cells far beyond", true),
    ] {
        let error = outputs(text, 3).unwrap_err();
        assert!(error.message().contains(words), "{text}: {error}");
        assert_eq!(error.is_over_limit(), is_over_limit, "{text}");
    }
}

#[test]
fn the_assembler_emits_modes_and_addresses() {
    assert_eq!(assemble("x = @2 * -3 # a comment\nwrite x\nhalt", &[]), "1202,2,-3,7,4,7,99,0\n");
}

#[test]
fn blocks_tables_and_calls_work() {
    let source = r#"
        base &stack
        read count
        while count > 0
            count = count - 1
            call show
        end
        halt
        show:
        if TABLE[count] >= 6
            write TABLE[count]
        else
            print "a\n"
        end
        return"#;
    assert_eq!(outputs(&assemble(source, &[("TABLE", &[5, 6, 7])]), 3).unwrap(), [7, 6, 97, 10]);
}

#[test]
fn an_exercise_gives_its_result() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let Exercise { source, result } = Exercise::random(&mut rng, Features::Relative, "past");
        let text = assemble(&format!("base &stack\n{source}write result\nhalt"), &[]);
        assert_eq!(outputs(&text, 0).unwrap(), [result], "{source}");
    }
}
