# Scales and shifts each signal, by amounts that depend on the phase.
rounds = ROUNDS
if phase < 5
    rounds = 1
end
while rounds > 0
    read signal
    signal = signal * GAIN[phase]
    signal = signal + OFFSET[phase]
    signal = signal + bias
    write signal
    rounds = rounds + -1
end
halt
