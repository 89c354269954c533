//! `inarow play` with piped input.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{Command, Output, Stdio};

const PEOPLE: &str = "--players human,human --names ann,ben";

fn command(options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_inarow"));
    command.arg("play").args(options.split_whitespace()).env("LC_ALL", "C");
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}

/// Runs the program, asserts that it ends without an error, and returns its output.
fn transcript(options: &str, input: impl AsRef<[u8]>) -> String {
    let output = feed(&mut command(options), input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Each word of `words` is one line of input, and `-` is an empty line.
fn play(options: &str, words: &str) -> String {
    transcript(&format!("{options} {PEOPLE}"), words.replace(' ', "\n").replace('-', "") + "\n")
}

#[track_caller]
fn assert_shows(screen: &str, text: &str) {
    assert!(screen.contains(text), "no {text:?} in:\n{screen}");
}

#[test]
fn a_win_is_announced_at_once_with_its_line_in_brackets() {
    let end = "
ann (X) played 4.

    1   2   3   4   5   6   7
  +---+---+---+---+---+---+---+
  | . | . | . | . | . | . | . |
  | . | . | . | . | . | . | . |
  | . | . | . | . | . | . | . |
  | . | . | . | . | . | . | . |
  | O | O | O | . | . | . | . |
  |[X]|[X]|[X]|[X]| . | . | . |
  +---+---+---+---+---+---+---+

ann wins!
Score: ann (X) 1, ben (O) 0, 0 draws
";
    assert_shows(&play("", "1 1 2 2 3 3 4"), end);
}

#[test]
fn free_cells_are_numbered_and_listed_before_the_prompt() {
    let turn = "
  +---+---+---+
  |(X)| 2 | 3 |
  +---+---+---+
  | 4 | O | 6 |
  +---+---+---+
  | 7 | 8 | 9 |
  +---+---+---+

Valid moves: 2 3 4 6 7 8 9
ann (O) to move: ";
    assert_shows(&play("tictactoe --piece o", "5 a1"), turn);
}

#[test]
fn larger_boards_go_by_coordinates_and_the_size_tells_the_game() {
    let screen = play("--size 4x4", "B3");
    assert_shows(&screen, "Tic-tac-toe 4x4");
    assert_shows(&screen, "a | . | . | . | . |\nb | . | . |(X)| . |\n");
    assert_shows(&screen, "Valid moves: a1 a2 a3 a4 b1 b2 b4 c1");
}

#[test]
fn a_refused_move_names_its_cause_and_the_same_player_is_asked_again() {
    for (options, moves, complaint) in [
        ("connect4", "1 1 1 1 1 1 1", "That column is full.\nValid moves: 2 3 4 5 6 7\nann"),
        ("connect4", "4 8", "That is off the board.\nValid moves: 1 2 3 4 5 6 7\nben"),
        (
            "connect4",
            "4 left",
            "That is not a move. Type one such as 4, or q to quit.\nValid moves: 1 2 3 4 5 6 7\nben",
        ),
        ("tictactoe", "5 5", "That cell is already taken.\nValid moves: 1 2 3 4 6 7 8 9\nben"),
    ] {
        assert_shows(&play(options, moves), complaint);
    }
}

#[test]
fn a_full_board_and_a_blocked_one_are_draws() {
    assert_shows(&play("tictactoe", "1 2 3 5 4 6 9 7 8"), "Draw: the board is full.");
    assert_shows(&play("tictactoe", "1 2 3 5 4 6 8 7"), "Draw: every line is blocked");
}

#[test]
fn enter_plays_again_with_the_other_starting_and_n_stops() {
    let screen = play("tictactoe", "1 4 2 5 3 - 1 4 2 5 3 - 1 4 2 5 3 n 5");
    assert_shows(&screen, "ben (O) against ann (X)");
    assert_shows(&screen, "ben wins!\nScore: ann (X) 1, ben (O) 1, 0 draws");
    assert_shows(&screen, "ann wins!\nScore: ann (X) 2, ben (O) 1, 0 draws");
    assert!(screen.ends_with("? n\n\nThanks for playing.\n"));
}

#[test]
fn r_reviews_the_game_and_asks_again() {
    let review = "
Move 2 decided the game: ben (O) played 4.
Playing 5 would have held the draw.
Accuracy of ann (X): 100% (2 of 2 moves that mattered)
Accuracy of ben (O): 0% (0 of 1 move that mattered)
Who was winning after each move (= is nobody):
=XXXX

Play again";
    assert_shows(&play("tictactoe", "1 4 2 5 3 r"), review);
}

#[test]
fn q_and_the_end_of_input_stop_cleanly() {
    assert!(play("", "4 Q 4").ends_with("ben (O) to move: Q\n\nThanks for playing.\n"));
    assert!(transcript("", "").ends_with("Player 1 (X) to move: \nThanks for playing.\n"));
}

#[test]
fn moves_saved_on_windows_or_typed_loosely_play_the_same_game() {
    assert_eq!(transcript("", "\u{feff}4\r\n 5 \r\n\t3"), transcript("", "4\n5\n3\n"));
    assert_eq!(transcript("", "4\r5\r3\r"), transcript("", "4\n5\n3\n"));
}

#[test]
fn binary_input_and_huge_lines_are_one_bad_move_each_and_never_reach_the_screen_raw() {
    let screen = transcript("", [b"\xff\x1b[2J\n", &vec![b'z'; 100_000][..], b"\n4\n"].concat());
    assert_eq!(screen.matches("That is not a move").count(), 2);
    assert_shows(&screen, "Player 1 (X) played 4.");
    assert!(!screen.contains('\x1b') && screen.len() < 3000);
}

#[test]
fn colour_is_for_terminals_or_on_demand_and_no_color_wins() {
    let coloured = |variables: &[(&str, &str)]| feed(command("").envs(variables.to_vec()), "4").stdout.contains(&0x1b);
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn the_computer_answers_each_move_and_blocks_a_line() {
    let screen = transcript("tictactoe --players human,perfect", "1\n2\n");
    assert_shows(&screen, "Perfect (O) played 5.");
    assert_shows(&screen, "Perfect (O) played 3.");
}

#[test]
fn computers_play_to_the_end_and_a_seed_repeats_their_game() {
    let game = |seed: u8| transcript(&format!("--players beginner,beginner --seed {seed}"), "");
    assert_shows(&game(1), "Score: Beginner 1 ");
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    for (options, cause) in [
        ("chess", "connect4, tictactoe"),
        ("tictactoe --size 7x6", "tictactoe has no size 7x6: choose from 3x3, 4x4"),
        ("--players human", "give two"),
        ("--players human,genius", "beginner, easy"),
        ("--names ann,\x07", "printable"),
        ("--timer 15", "such as 15s"),
        ("--timer 0s", "such as 15s"),
    ] {
        let output = feed(&mut command(options), "");
        assert_eq!(output.status.code(), Some(2), "{options}");
        assert_shows(&String::from_utf8_lossy(&output.stderr), cause);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_cleanly() {
    let mut game = command("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut screen = BufReader::new(game.stdout.take().unwrap());
    screen.skip_until(b':').unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", game.id())]).status().unwrap().success());
    let mut rest = String::new();
    screen.read_to_string(&mut rest).unwrap();
    assert!(rest.ends_with("\nThanks for playing.\n") && game.wait().unwrap().success());
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = feed(command("").stdout(writer), "4\n");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
