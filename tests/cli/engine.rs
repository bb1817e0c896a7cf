//! `hexroutes engine`, as another program drives it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

fn start() -> Child {
    Command::new(env!("CARGO_BIN_EXE_hexroutes"))
        .arg("engine")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The replies to some input, without their closing empty lines.
fn replies(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut engine = start();
    let (mut stdin, input) = (engine.stdin.take().unwrap(), input.into());
    let writer = std::thread::spawn(move || stdin.write_all(&input));
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success() && writer.join().unwrap().is_ok());
    String::from_utf8(output.stdout)
        .unwrap()
        .split_terminator("\n\n")
        .map(str::to_owned)
        .collect()
}

#[test]
fn it_plays_reports_and_refuses() {
    let dialogue = [
        (
            "status",
            "? no game yet; start one with new_game 11 blueberry chance",
        ),
        ("\u{feff}NEW_GAME  7 Redington chance\r", "= "),
        (
            "legal_steps",
            "= fleet a1,fleet b1,fleet c1,fleet d1,fleet e1,fleet f1,fleet g1",
        ),
        ("play fleet g1", "= "),
        ("play void", "= "),
        ("play fleet f2", "= "),
        ("play blockade f2", "? f2 already holds a fleet piece"),
        (
            "new_game 8 redington plain",
            "? \"8\" is not a board size: 7, 9, 11 or 13",
        ),
        ("play blockade a7", "= "),
        ("status", "= redington card"),
        ("genmove 5", "? a card is due"),
        ("play card storm", "= "),
        ("play die 2", "= "),
        (
            "position",
            "= ......R/.....R./......./......./......./......./.r.....",
        ),
        ("quit", "= "),
    ];
    let (commands, expected): (Vec<_>, Vec<_>) = dialogue.into_iter().unzip();
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(replies(commands.join(line_end) + "\nstatus\n"), expected);
    }
}

#[test]
fn it_plays_a_whole_game_against_itself() {
    let replies = replies(format!(
        "new_game 7 blueberry plain\n{}status\n",
        "genmove 1\n".repeat(100)
    ));
    assert!(replies[1].starts_with("= fleet a"));
    assert_eq!(replies[100], "? the game is over");
    assert!(replies[101].starts_with("= over "));
}

#[test]
fn deal_plays_the_steps_that_it_names() {
    let dealt = replies("new_game 9 redington chance\ndeal 7\nposition\nstatus\n");
    let steps = dealt[1].strip_prefix("= ").unwrap().split(',');
    let plays: String = steps.map(|step| format!("play {step}\n")).collect();
    let played = replies(format!("new_game 9 redington chance\n{plays}position\n"));
    assert_eq!(played[7], dealt[2]);
    assert_eq!(dealt[3], "= redington fleet");
}

#[test]
fn deal_needs_a_new_game_and_a_number() {
    let replies = replies(
        "deal 1\nnew_game 7 blueberry plain\ndeal\ndeal -1\nplay void\nplay void\ndeal 1\n\
         new_game 7 blueberry plain\nDEAL  18446744073709551615\ndeal 1\n",
    );
    assert!(replies[0].starts_with("? no game yet"));
    for refused in &replies[2..4] {
        assert!(refused.starts_with("? deal takes the opening's number"));
    }
    assert!(replies[8].starts_with("= fleet a"));
    let too_late = "? deal must come right after new_game, before any step";
    assert_eq!([&replies[6], &replies[9]], [too_late; 2]);
}

#[test]
fn it_solves_without_changing_the_position() {
    let opening =
        "fleet a4,fleet a1,fleet b4,blockade d4,fleet b1,blockade a7,fleet c4,blockade f3";
    let plays: String = opening
        .split(',')
        .map(|step| format!("play {step}\n"))
        .collect();
    let replies = replies(format!(
        "new_game 7 blueberry plain\nsolve 5\n{plays}position\nsolve 60000\nposition\nstatus\n"
    ));
    assert_eq!(replies[1], "= unknown");
    assert_eq!(replies[11], "= blueberry");
    assert_eq!(replies[10], replies[12]);
    assert_eq!(replies[13], "= redington fleet");
}

#[test]
fn solve_names_the_winner_of_a_finished_game() {
    let moves = "genmove 1\n".repeat(100);
    let replies = replies(format!(
        "new_game 7 redington plain\n{moves}solve 0\nstatus\n"
    ));
    assert!(replies[102].starts_with(&replies[101].replace("= ", "= over ")));
}

#[test]
fn solve_needs_a_game_and_a_time() {
    let replies = replies("solve 5\nnew_game 7 blueberry plain\nsolve\nsolve -1\nsolve 3600001\n");
    assert!(replies[0].starts_with("? no game yet"));
    let refusal = "? solve takes a whole number of milliseconds, up to 3600000";
    assert_eq!(replies[2..], [refusal; 3]);
}

#[test]
fn any_line_gets_one_framed_reply_and_a_refusal_changes_nothing() {
    let line = "(play|new_game|genmove|deal|solve|status|x) (fleet|void|card|die|-1|[^\n\r#]{0,4}) ?[^\n\r#]{0,5}";
    let mut runner = TestRunner::new(crate::seeded::cases(2));
    let check = |mut lines: Vec<String>| {
        lines.retain(|line| match line.split_once(' ') {
            Some(("genmove" | "solve", time)) => time.trim().parse::<u64>().is_err(),
            _ => true,
        });
        lines.push("x".repeat(10_000));
        let input: String = lines
            .iter()
            .map(|line| format!("position\n{line}\nposition\n"))
            .collect();
        let replies = replies(format!("new_game 7 blueberry chance\n{input}"));
        prop_assert_eq!(replies.len(), 1 + 3 * lines.len());
        for around in replies[1..].chunks(3) {
            prop_assert!(
                around[1].starts_with("= ")
                    || around[1].starts_with("? ") && around[0] == around[2]
            );
        }
        Ok(())
    };
    runner
        .run(&prop::collection::vec(line, 400), check)
        .unwrap();
}

#[test]
fn it_answers_each_line_as_it_arrives_in_utf_8_or_utf_16() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let mut engine = start();
        let mut stdin = engine.stdin.take().unwrap();
        let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines();
        for (command, reply) in [
            ("\u{feff}new_game 7 redington plain\r\n", "= "),
            ("ｓｔａｔｕｓ\r\n", "= redington fleet"),
        ] {
            stdin.write_all(&encode(command)).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), reply);
            assert_eq!(lines.next().unwrap().unwrap(), "");
        }
        drop(stdin);
        assert!(engine.wait().unwrap().success());
    }
}

#[test]
fn puzzle_sets_up_a_win_for_the_company_to_move_and_wraps_round() {
    let wrapped = hexroutes_engine::Puzzle::count() + 3;
    let said = replies(format!(
        "puzzle 3\nstatus\nsolve 60000\nPuzzle {wrapped}\npuzzle -1\nstatus\n"
    ));
    assert!(said[0][2..].parse::<hexroutes::game::Record>().is_ok());
    assert!(said[1].starts_with(&said[2]), "{said:?}");
    assert_eq!((&said[3], &said[5]), (&said[0], &said[1]));
    assert!(said[4].starts_with("? puzzle takes"));
}
