//! `inarow solve` as a script uses it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(options: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.arg("solve").args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Standard output, standard error and the status.
fn solve(options: &[&str], input: impl AsRef<[u8]>) -> (String, String, Option<i32>) {
    let mut program = start(options);
    program.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = program.wait_with_output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap(), output.status.code())
}

fn success(output: &str) -> (String, String, Option<i32>) {
    (output.to_owned(), String::new(), Some(0))
}

#[test]
fn each_list_of_moves_gets_its_score() {
    assert_eq!(solve(&["--no-book"], "4455\n44553\n121212\n"), success("4455 18\n44553 -18\n121212 18\n"));
}

#[test]
fn other_sizes_have_their_own_columns_and_scores() {
    // The first player wins with the fourth stone, of 15, 28 and 32.
    assert_eq!(solve(&["--size", "6x5"], "-\n3344\n"), success("- 0\n3344 12\n"));
    assert_eq!(solve(&["--size", "8x7"], "5566\n55667\n"), success("5566 25\n55667 -25\n"));
    assert_eq!(solve(&["--size", "9x7"], "979798\n"), success("979798 29\n"));
    let refusal = "inarow: line 1: move 1: that is off the board\n";
    assert_eq!(solve(&["--size", "6x5"], "7"), (String::new(), refusal.to_owned(), Some(1)));
}

#[test]
fn a_size_that_is_not_connect_four_is_refused() {
    for size in ["3x3", "7x5", ""] {
        let (output, errors, status) = solve(&["--size", size], "");
        assert_eq!((output.as_str(), status), ("", Some(2)));
        assert!(errors.contains("the sizes are 7x6, 6x5, 8x7 and 9x7"), "{errors}");
    }
}

#[test]
fn a_full_board_without_a_four_is_a_draw() {
    let moves = "121212212121343434434343565656656565777777";
    assert_eq!(solve(&[], moves), success(&format!("{moves} 0\n")));
}

#[test]
fn input_may_be_saved_by_any_editor() {
    for input in ["\u{feff}4455\r\n\r\n44553\r\n", "  4455 \t 18\n \n\t44553 -18", "4455\r44553\r"] {
        assert_eq!(solve(&[], input), success("4455 18\n44553 -18\n"), "{input:?}");
    }
}

#[test]
fn games_are_read_as_people_post_them_from_lines_and_from_arguments() {
    let games = ["44 55", "4, 4, 5, 5", "[4,4,5,5]", "d1 d2 e1 e2", "https://solver.example/?pos=4455", "4,5", "-"];
    let scores = success(&format!("{}45 2\n- 1\n", "4455 18\n".repeat(5)));
    assert_eq!(solve(&[], games.join("\n")), scores);
    assert_eq!(solve(&games, ""), scores);
    let refusal = "inarow: game 2: move 2: the disc does not land in that row\n";
    assert_eq!(solve(&["4455", "d1 d3"], ""), ("4455 18\n".to_owned(), refusal.to_owned(), Some(1)));
}

#[test]
fn a_further_field_is_ignored_unless_it_may_be_meant_as_moves() {
    for line in ["4455 18", "4455 1", "4455 0", "4455 -3", "4455 win", "4455 18.0", "4455,18", r#""4455";"1""#] {
        assert_eq!(solve(&[], line), success("4455 18\n"), "{line}");
    }
    assert_eq!(solve(&[], "7 2\n- 1"), success("7 2\n- 1\n"));
    let (output, errors, status) = solve(&[], "4 5\n4455,3\n44 58\n44 5x\n4455 e3\n44 (5)");
    assert_eq!((output.as_str(), status), ("", Some(1)));
    let doubt = "this could be a game, or a position with its score; write";
    let expected = [
        format!("inarow: line 1: {doubt} 45 for the game or 4 for the position"),
        format!("inarow: line 2: {doubt} 44553 for the game or 4455 for the position"),
        "inarow: line 3: move 4: that is off the board".to_owned(),
        "inarow: line 4: move 3: that is not a move".to_owned(),
        "inarow: line 5: move 5: that is not a move".to_owned(),
        "inarow: line 6: move 3: that is not a move".to_owned(),
    ];
    assert_eq!(errors.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn bad_lines_are_named_and_the_rest_are_solved() {
    let (output, errors, status) = solve(&[], b"448\n4455\n\n1111111\n1212121\n12121212\n4\xff\n4455 66 8\n44553\n");
    assert_eq!((output.as_str(), status), ("4455 18\n44553 -18\n", Some(1)));
    let expected = [
        "inarow: line 1: move 3: that is off the board",
        "inarow: line 4: move 7: that column is full",
        "inarow: line 5: the game is already won",
        "inarow: line 6: move 8: the game is already over",
        "inarow: line 7: move 2: that is not a move",
        "inarow: line 8: move 7: that is off the board",
    ];
    assert_eq!(errors.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_line_over_the_limit_is_refused_and_not_read_in_part() {
    let input = format!("{:<256}\r\n{:<256}3\r\n44553", "4455", "4455");
    let refusal = "inarow: line 2: a line has at most 256 bytes\n";
    assert_eq!(solve(&[], input), ("4455 18\n44553 -18\n".to_owned(), refusal.to_owned(), Some(1)));
}

#[test]
fn threads_keep_the_order_of_the_lines() {
    // The first line takes far longer than all the others.
    let input = format!("445352621733\n{}", "4455\n448\n44553\n".repeat(50));
    let alone = solve(&["--no-book"], &input);
    assert_eq!(alone.0.lines().count(), 101);
    assert_eq!(solve(&["--no-book", "--threads", "4"], &input), alone);
}

#[test]
fn a_line_is_answered_before_the_next_is_typed() {
    let mut program = start(&["--threads", "3"]);
    let mut answers = BufReader::new(program.stdout.take().unwrap()).lines();
    for (moves, answer) in [("4455", "4455 18"), ("44553", "44553 -18")] {
        writeln!(program.stdin.as_ref().unwrap(), "{moves}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(program.wait().unwrap().success());
}

#[test]
fn a_reader_that_leaves_is_no_error() {
    let mut program = start(&[]);
    drop(program.stdout.take());
    writeln!(program.stdin.as_ref().unwrap(), "4455").unwrap();
    let output = program.wait_with_output().unwrap();
    assert_eq!((output.stderr, output.status.code()), (Vec::new(), Some(0)));
}
