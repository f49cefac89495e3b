//! Each mistake, on an input where it changes the answer.

use day20_donut::generate::{Kind, Recipe};
use day20_donut::{Answer, Diagnosis, EXAMPLES, Part, why};

use crate::{DEEP, maze, oracle};

fn diagnose(text: &str, part: Part, given: Option<u64>) -> Diagnosis {
    why(&maze(text), part, Answer::from(given)).unwrap()
}

fn matches(text: &str, part: Part, given: u64) -> Vec<&'static str> {
    diagnose(text, part, Some(given)).matches.iter().map(|mistake| mistake.name).collect()
}

#[test]
fn a_right_answer_matches_nothing() {
    for diagnosis in
        [diagnose(EXAMPLES[2], Part::Two, Some(396)), diagnose(EXAMPLES[1], Part::Two, None)]
    {
        assert!(diagnosis.is_correct && diagnosis.matches.is_empty());
    }
}

#[test]
fn other_part_and_off_by_one() {
    assert_eq!(matches(EXAMPLES[2], Part::One, 396), ["other-part"]);
    assert_eq!(matches(EXAMPLES[2], Part::Two, 395), ["off-by-one"]);
    assert_eq!(matches(EXAMPLES[2], Part::Two, 397), ["off-by-one"]);
}

#[test]
fn free_warps() {
    assert_eq!(matches(EXAMPLES[1], Part::One, 58 - 4), ["free-warps"]);
    assert_eq!(matches(EXAMPLES[2], Part::Two, 396 - 32), ["free-warps"]);
}

#[test]
fn fewest_portals() {
    // Example 1 can be walked without a warp, which is also its part 2.
    assert!(matches(EXAMPLES[0], Part::One, 26).contains(&"fewest-portals"));
}

#[test]
fn depth_cap_says_which() {
    let capped = |cap| oracle::steps(&maze(DEEP), Part::Two, cap);
    for cap in [0, 10, 30, 58] {
        let diagnosis = diagnose(DEEP, Part::Two, capped(cap));
        let same: Vec<_> = (0..100).filter(|&other| capped(other) == capped(cap)).collect();
        let levels = format!("level {} to {},", same[0], same[same.len() - 1]);
        let found = diagnosis.matches.iter().find(|mistake| mistake.name == "depth-cap");
        assert!(found.unwrap().advice.contains(&levels), "{levels} {diagnosis:?}");
    }
}

#[test]
fn negative_levels() {
    // Up through BC and down through DE: three walks of one step, and two warps.
    let text = "  ###########\nAA..#     ###\nBC..#   BC..#\n  ###   DE..#\n  ###     ###\nDE..#     ###\nZZ..#     ###\n  ###########\n";
    assert_eq!(matches(text, Part::Two, 5), ["other-part", "sides-swapped", "negative-levels"]);
}

#[test]
fn every_mistake_is_tried_to_its_end() {
    let site = Recipe::new(Kind::Site, None, None).unwrap();
    let generated = (1..=12).map(|seed| site.generate(seed).unwrap().to_string());
    let others = EXAMPLES.into_iter().chain([include_str!("../fixtures/endless-7.txt")]);
    for text in others.map(String::from).chain(generated) {
        for part in Part::BOTH {
            assert_eq!(diagnose(&text, part, Some(1 << 40)).undecided, [""; 0], "{text}");
        }
    }
}

#[test]
fn a_maze_like_the_sites_with_no_path_is_taken_for_a_damaged_copy() {
    let pathless = |size, pairs| {
        Recipe::new(Kind::NoPath, Some(size), Some(pairs)).unwrap().generate(1).unwrap()
    };
    assert!(pathless((121, 121), 27).check_copy().unwrap_err().cause().contains("always have one"));
    assert_eq!(pathless((121, 121), 26).check_copy(), Ok(()));
    assert_eq!(pathless((61, 121), 27).check_copy(), Ok(()));
    assert_eq!(maze(include_str!("../../inputs/sample.txt")).check_copy(), Ok(()));
}

#[test]
fn without_a_match_the_traps_are_listed() {
    let traps = |text: &str| diagnose(text, Part::Two, Some(1)).hints.traps.join("\n");
    let sample = include_str!("../../inputs/sample.txt");
    let ragged = EXAMPLES[2].replace(" \n", "\n");
    for (text, has, lacks) in [(sample, ["KO/OK"], "ragged"), (&ragged, ["ragged"], "reverse")] {
        let traps = traps(text);
        assert!(has.iter().all(|trap| traps.contains(trap)) && !traps.contains(lacks), "{traps}");
    }
}

#[test]
fn two_mistakes_together_are_not_tried() {
    assert_eq!(matches(EXAMPLES[2], Part::Two, 396 - 32 + 1), [""; 0]);
}

#[test]
fn only_the_numbers_that_a_mistake_gives_match_it() {
    // The route takes 77 steps with 5 warps, and no other route has as few warps.
    let matching = (60..100).filter(|&given| !matches(EXAMPLES[2], Part::One, given).is_empty());
    assert_eq!(matching.collect::<Vec<_>>(), [77 - 5, 76, 78, 77 + 5, 77 + 10]);
}

#[test]
fn checkpoints_follow_a_solvers_stages() {
    let facts = diagnose(EXAMPLES[2], Part::Two, Some(1)).hints.checkpoints;
    let value = |name: &str| &facts.iter().find(|fact| fact.name == name).unwrap().value;
    assert_eq!(facts[0].value, "45 columns and 37 lines, with the labels");
    assert_eq!([value("inner top"), value("deepest level")], ["FD, RE, IC, ZH", "10"]);
    // Its route has 32 warps, and 364 steps without them.
    assert!(facts.iter().all(|fact| fact.value != "32"));
}
