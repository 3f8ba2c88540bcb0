use crate::support::grid_of;

recipes! {
    id_ranges for ["2025/02"] -> Vec<(u64, u64)> { list("{}-{}", ",") }
    "40-71,6000000000-6000000450" => [(40, 71), (6_000_000_000, 6_000_000_450)];

    ingredients for ["2025/05"] -> (Vec<(u64, u64)>, Vec<u64>) { (lines("{}-{}"), lines(u64)) }
    "200-260\n\n231\n999" => (vec![(200, 260)], vec![231, 999]);

    machines for ["2025/10"] -> Vec<(Vec<char>, Vec<Vec<u8>>, Vec<u32>)> {
        lines("[{...}] {:button ...} {{{,...}}}"), button = "({,...})"
    }
    "[#.] (1) (0,1) {300,41}" => [(vec!['#', '.'], vec![vec![1], vec![0, 1]], vec![300, 41])];

    presents for ["2025/12"] -> (Vec<Grid<u8>>, Vec<(u32, u32, Vec<u32>)>) {
        (sections(("{_:u8}:", grid)), lines("{}x{}: { ...}"))
    }
    "0:\n#.\n##\n\n1:\n##\n\n7x9: 6 11" => (vec![grid_of(&["#.", "##"]), grid_of(&["##"])], vec![(7, 9, vec![6, 11])]);
}
