use aoc_common::device::{Device, Fault, Instruction, Opcode, Program};

const DIVISORS: &str =
    "#ip 5\nseti 0 0 5\naddi 2 1 2\nseti 0 0 4\naddi 4 1 4\nmulr 4 2 3\neqrr 1 3 3
mulr 3 2 3\naddr 3 0 0\neqrr 4 1 3\naddr 5 3 5\nseti 2 0 5\neqrr 2 1 3\naddr 3 5 5\nseti 0 0 5";
const DIVISION: &str = "#ip 5\nseti 0 0 0\nmuli 0 7 3\naddi 3 7 3\ngtrr 3 1 3\nmuli 3 2 3
addr 3 5 5\naddi 0 1 0\nseti 0 0 5";

fn device(program: &Program, number: u64, factor: u64) -> Device<'_> {
    let mut device = Device::new(program);
    device.registers = [9, number, factor, 9, 9, 0];
    device
}

#[test]
fn skipping_a_loop_leaves_the_registers_as_running_it_does() {
    let altered = [
        DIVISORS.replace("mulr 3 2 3", "mulr 3 4 3"),
        DIVISION.replace("1 0\n", "2 0\n"),
        DIVISION.replace("addi 3 7", "addi 3 4"),
    ];
    for text in [DIVISORS, DIVISION, &altered[0], &altered[1], &altered[2]] {
        let program = Program::parse(text).unwrap();
        for (number, factor) in
            (1..40).flat_map(|number| [0, 1, 3, 7].map(|it| (number, it % number)))
        {
            let mut skipping = device(&program, number, factor);
            let mut stepping = skipping.clone();
            skipping.run_until(None).unwrap();
            while !stepping.has_halted() {
                stepping.step().unwrap();
            }
            assert_eq!(skipping.registers, stepping.registers, "{number}, {factor}:\n{text}");
        }
    }
}

#[test]
fn known_loops_end_even_where_running_them_would_not() {
    for (text, result) in [(DIVISORS, 9 + (1 << 41) - 1), (DIVISION, (1 << 40) / 7)] {
        let program = Program::parse(text).unwrap();
        let mut device = device(&program, 1 << 40, 0);
        device.run_until(None).unwrap();
        assert_eq!(device.registers[0], result);
    }
}

#[test]
fn each_opcode_reads_its_inputs_as_its_name_says() {
    let result = |opcode, a, b| {
        let mut registers = [0, 12, 2, 5];
        Instruction { opcode, a, b, c: 0 }.execute(&mut registers).map(|()| registers[0])
    };
    let results = Opcode::ALL.map(|opcode| result(opcode, 1, 3).unwrap());
    assert_eq!(results, [17, 15, 60, 36, 4, 0, 13, 15, 12, 1, 0, 1, 1, 0, 0, 0]);
    assert_eq!(result(Opcode::Eqir, 5, 3), Ok(1));
    assert_eq!(result(Opcode::Eqri, 3, 5), Ok(1));
    assert_eq!(result(Opcode::Eqrr, 3, 5), Err(Fault::NoSuchRegister));
    assert_eq!(result(Opcode::Muli, 1, u64::MAX), Err(Fault::Overflow));
}
