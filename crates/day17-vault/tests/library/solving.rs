//! Every backend gives the reference solver's answers.

use day17_vault::{Backend, Passcode, Vault, generate, reference};
use itertools::iproduct;
use proptest::prelude::*;

use crate::{oracle, passcode, seeded};

fn assert_agrees(passcode: &Passcode) {
    let paths = reference::paths(passcode);
    let answers = reference::solve(passcode);
    let spelled: Vec<_> = paths.iter().map(ToString::to_string).collect();
    assert_eq!(spelled, oracle::paths(passcode.as_str()));
    for backend in Backend::available() {
        let vault = Vault::with_backend(passcode, backend);
        assert_eq!(vault.paths(), paths, "{passcode} on {backend}");
        assert_eq!(vault.solve(), answers);
        let alone = vault.shortest().zip(vault.longest());
        assert_eq!(alone, answers.clone().map(|both| (both.shortest, both.longest)));
    }
}

#[test]
fn the_examples() {
    let examples = [
        ("hijkl", None),
        ("ihgpwlah", Some(("DDRRRD", 370))),
        ("kglvqrro", Some(("DDUDRLRRUDRD", 492))),
        ("ulqzkmiv", Some(("DRURDRUDDLLDLUURRDULRLDUUDDDRR", 830))),
        ("qljzarfv", Some(("DRLRDDURDR", 500))),
    ];
    for ((text, expected), backend) in iproduct!(examples, Backend::available().collect::<Vec<_>>())
    {
        let answers = Vault::with_backend(&passcode(text), backend).solve();
        let answers = answers.map(|both| (both.shortest.to_string(), both.longest));
        assert_eq!(answers, expected.map(|(path, steps)| (path.to_owned(), steps)), "{backend}");
    }
}

#[test]
fn every_path_of_a_full_size_search() {
    assert_agrees(&passcode("ihgpwlah"));
}

#[test]
fn passcodes_of_every_length_across_block_edges() {
    for length in (3..=130).chain([Passcode::MAX_BYTES]) {
        let mut candidates = (0..1000).map(|number| passcode(&format!("{number:x>length$}")));
        assert_agrees(
            &candidates.find(|candidate| Vault::new(candidate).shortest().is_some()).unwrap(),
        );
    }
}

#[test]
fn ties_go_to_the_first_in_udlr_order() {
    let has_tie = |passcode: &Passcode| {
        let paths = Vault::new(passcode).paths();
        paths.len() > 1 && paths[0].moves().len() == paths[1].moves().len()
    };
    let tied: Vec<_> = (0..20_000)
        .map(|number| passcode(&format!("tie{number}")))
        .filter(has_tie)
        .take(12)
        .collect();
    assert_eq!(tied.len(), 12);
    tied.iter().for_each(assert_agrees);
}

#[test]
fn live_paths_are_counted_by_length() {
    // The empty path, D, then DU and DR, then DUR.
    assert_eq!(Vault::new(&passcode("hijkl")).live_paths(), [1, 1, 2, 1]);
}

#[test]
fn a_seed_always_gives_the_same_passcode() {
    let pinned = [
        (1, 350, "uvagrcbu"),
        (2, 0, "hcrbodzb"),
        (3, 40, "uciulqhp"),
        (4, 200, "tpcurmlk"),
        (5, 900, "mjoclofx"),
    ];
    for (seed, min_longest, expected) in pinned {
        let found = generate(seed, min_longest, |_| {}).unwrap();
        assert_eq!(found.as_str(), expected);
        assert!(reference::solve(&found).unwrap().longest >= min_longest);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_a_passcode(text in ".{0,40}") {
        assert_agrees(&passcode(&text));
    }
}
