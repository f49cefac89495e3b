//! Passcode files as people save them.

use aoc_common::input::{InputError, InputErrorKind};
use day17_vault::{Passcode, Passcodes};
use proptest::prelude::*;

use crate::{passcode, seeded};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Passcode>, InputError> {
    Passcodes::read(bytes.as_ref())?.collect()
}

#[test]
fn padding_line_ends_and_encodings_do_not_count() {
    let expected = Ok(vec![passcode("Abc"), passcode("密码")]);
    for text in ["Abc\n密码\n", "Abc\r\n密码", "\n \tAbc\u{a0}\r\r\u{feff}密码\u{200b}\n\n"] {
        let marked = format!("\u{feff}{text}");
        assert_eq!(read(text), expected);
        assert_eq!(read(&marked), expected);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(Vec::from_iter(marked.encode_utf16().flat_map(to_bytes))), expected);
        }
    }
}

#[test]
fn a_brace_or_a_backslash_alone_is_no_rich_text() {
    assert_eq!(read("ab\\c\na{b}c\n"), Ok(vec![passcode("ab\\c"), passcode("a{b}c")]));
}

#[test]
fn a_line_that_is_no_passcode_is_refused_alone() {
    let lines: [&[u8]; 7] = [
        b"Your puzzle input is abc.",
        b"<code>abc</code>",
        b"```",
        b"AB..###.#",
        b"a\x1b[0m",
        b"caf\xe9",
        b"{\"a\":1}",
    ];
    for line in lines {
        let results: Vec<_> =
            Passcodes::read(&[b"abc\n\n", line, b"\ndef"].concat()).unwrap().collect();
        assert_eq!((&results[0], &results[2]), (&Ok(passcode("abc")), &Ok(passcode("def"))));
        let error = results[1].as_ref().unwrap_err();
        assert_eq!((error.place().unwrap().line, error.kind()), (3, InputErrorKind::Malformed));
    }
}

#[test]
fn a_wrong_file_is_refused_as_a_whole() {
    let files: [(&[u8], _); 7] = [
        (b"", "empty"),
        ("\r\n\u{200b}\n".as_bytes(), "empty"),
        (b"<html>\nbody\n</html>", "HTML"),
        (b"Please log in.\n", "log in"),
        (b"\0GITCRYPT\0\nabc\n", "encrypted"),
        (b"a\0b\0c\0d\0e\0\n\0", "encoding"),
        (b"   A\n   A\n  #.###\n  #...#\n  ###.#\n     Z\n     Z\n", "maze"),
    ];
    for (bytes, cause) in files {
        assert!(Passcodes::read(bytes).unwrap_err().cause().contains(cause), "{cause}");
    }
}

#[test]
fn a_passcode_is_found_in_other_text() {
    let texts = [
        "\"qljzarfv\"",
        "**qljzarfv**.\n",
        "qljzarfv.",
        "Your puzzle input is still qljzarfv.",
        "Try \"ihgpwlah\".\nDDRRRD\n\nYour puzzle input\nwas qljzarfv. Share it!",
        "<html><p>Try <code>kglvqrro</code>.<p>Your puzzle input is <code>qljzarfv</code>.",
        "---\ntitle: vault\n---\n```\nqljzarfv\n```",
        "PASSCODE=qljzarfv",
        "{\\rtf1\\ansi\n{\\colortbl;\\red255;}\n\\paperw11900\n\\pard\\tx566\n\n\\f0\\fs24 \\cf0 qljzarfv}",
        "{\\rtf1\\ansi\n\\viewkind4\\uc1\n\\pard\\f0\\lang9 qljzarfv\\par\n}\n",
        "solve(\"qljzarfv\")",
        "print('my input:\\nqljzarfv')",
        "<?php $code = 'qljzarfv'; ?>",
        "1 <p>Your puzzle input was <code class=\"x\">qljzarfv</code>.</p>\n2 track('pageview');",
        "# Notes\n<p>Your puzzle input was <code>qljzarfv</code>, and hers <b>qtetzkpl</b>.</p>",
        "Uses `hashlib` and `networkx`.\n\n    python3 day17.py qljzarfv",
        "My puzzle input is below.\n\n```\nqljzarfv\n```",
        "It works for 'ihgpwlah' but not with my input (qljzarfv).",
        "# test with \"ihgpwlah\"\nmd5(\"qljzarfv%s\" % path)",
        "PASS = \"qljzarfv\"\nwhile queue:\n    if done:\n        continue",
        "import hashlib\nassert solve('ihgpwlah')\nprint(solve(b\"qljzarfv\"))",
        r#"{"cells": [{"cell_type": "markdown", "source": ["code = \"qljzarfv\"\n"]}]}"#,
    ];
    for text in texts {
        assert_eq!(read(text), Ok(vec![passcode("qljzarfv")]), "{text}");
        assert!(Passcodes::read(text.as_bytes()).unwrap().notes()[0].contains("line"), "{text}");
    }
}

#[test]
fn a_path_is_long_from_300_steps() {
    // Their longest paths have 298 and 300 steps.
    assert_eq!(read("Is it cdtwaxpk or qwweqwgp?"), Ok(vec![passcode("qwweqwgp")]));
}

#[test]
fn without_a_long_path_the_sentence_counts_and_then_an_example() {
    let sentence = "Try ihgpwlah.\n<p>Your puzzle input is <code>abcdefgh</code>.</p>";
    assert_eq!(read(sentence), Ok(vec![passcode("abcdefgh")]));
    let example = Passcodes::read(b"import networkx\nsolve('kglvqrro')").unwrap();
    assert!(example.notes()[0].ends_with("kglvqrro from line 2, which is the puzzle's example"));
}

#[test]
fn text_with_no_one_passcode_is_refused_once() {
    let error = |text: &str| Passcodes::read(text.as_bytes()).unwrap_err();
    let tie = error("mine = 'qljzarfv'\nhers = 'qtetzkpl'");
    assert!(tie.cause().ends_with("qljzarfv on line 1, qtetzkpl on line 2"), "{tie}");
    for text in
        [&"some words\n".repeat(80_000), "CODE=abcdefgh", "Hi all\nMy puzzle input is below."]
    {
        assert_eq!(error(text).kind(), InputErrorKind::Malformed);
    }
    let words = itertools::iproduct!('a'..='z', 'a'..='z', 'a'..='z');
    let words = String::from_iter(words.map(|(a, b, c)| format!("words{a}{b}{c} and\n")));
    assert!(error(&words).cause().contains("more than 5000 words"));
}

#[test]
fn a_heading_and_answers_beside_a_passcode_are_left_out() {
    for text in [
        "qljzarfv\nDRLRDDURDR\n500",
        "Passcode\nqljzarfv",
        "passcode\nqljzarfv\n500",
        "Day17\n\nqljzarfv",
    ] {
        assert_eq!(read(text), Ok(vec![passcode("qljzarfv")]), "{text}");
    }
    assert_eq!(read("ihgpwlah\n370\nkglvqrro\n492").unwrap().len(), 2);
    for list in ["hijkl\nihgpwlah", "123\n456", "Qljzarfv\nihgpwlah"] {
        assert_eq!(read(list).unwrap().len(), 2, "{list}");
    }
}

#[test]
fn a_text_with_only_the_examples_is_refused() {
    let page = "<html><p>With <code>ihgpwlah</code> or <code>kglvqrro</code>.<p>To play, log in.";
    for text in [page, "Try ihgpwlah, and then ulqzkmiv."] {
        assert!(read(text).unwrap_err().cause().contains("only the puzzle's examples"), "{text}");
    }
}

#[test]
fn a_passcode_may_have_4096_bytes() {
    assert_eq!(read("é".repeat(2048)).unwrap().len(), 1);
    assert_eq!(read("é".repeat(2049)).unwrap_err().place().unwrap().column, 2049);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_bytes_give_errors_or_passcodes_that_are_safe_to_show(bytes in prop::collection::vec(any::<u8>(), 0..12)) {
        for result in Passcodes::read(&bytes).into_iter().flatten() {
            let shown = result.map_or_else(|error| error.place().unwrap().excerpt.clone(), |code| code.as_str().into());
            prop_assert!(!shown.contains(char::is_control));
        }
    }
}
