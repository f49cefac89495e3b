//! Matching the labels: one `AA`, one `ZZ`, and two of every other.

use aoc_common::grid::Point;
use aoc_common::input::{InputError, InputErrorKind};
use aoc_common::text::listed;
use itertools::Itertools;

use crate::model::{END, Label, MARGIN, Portal, START, Side, partner};
use crate::read::sheet::{SAVE_AGAIN, Sheet};

/// Puts the portals in the order that numbers them: pairs follow as their labels first appear.
/// `None` if a rule is broken, which [`explain`] then names.
pub(super) fn number(found: &[Portal]) -> Option<Vec<Portal>> {
    const UNSEEN: u16 = u16::MAX;
    // For each label, the number that its next end will get.
    let mut numbers = [UNSEEN; Label::COUNT];
    numbers[Label::START.index()] = START as u16;
    numbers[Label::END.index()] = END as u16;
    let mut numbers_used: u16 = 2;
    // For each number, the place of its portal among those found.
    let mut places = vec![UNSEEN; found.len().max(2)];
    for (portal, place) in found.iter().zip(0..UNSEEN) {
        let number = &mut numbers[portal.label.index()];
        if *number == UNSEEN {
            *number = numbers_used + u16::from(portal.side == Side::Inner);
            numbers_used += 2;
        }
        if std::mem::replace(places.get_mut(usize::from(*number))?, place) != UNSEEN {
            return None;
        }
        if portal.label.warps() {
            *number = partner(usize::from(*number)) as u16;
        }
    }
    if places.len() != usize::from(numbers_used) || places.contains(&UNSEEN) {
        return None;
    }
    Some(places.into_iter().map(|place| found[usize::from(place)]).collect())
}

/// An end of the first pair that has both on one edge.
pub(super) fn on_one_edge(portals: &[Portal]) -> Option<&Portal> {
    let mut pairs = portals.iter().tuples().skip(1);
    pairs.find(|(one, other)| one.side == other.side).map(|(one, _)| one)
}

/// Why part 2 cannot be asked of a maze with such an `end`.
pub(super) fn only_part_one(sheet: &Sheet<'_>, end: &Portal) -> InputError {
    let Portal { label, side, .. } = end;
    let cause = format!("part 2 has no meaning here: both ends of {label} are on the {side} edge");
    let help = "give the pair one inner and one outer end";
    point_at(sheet, InputErrorKind::OnlyPartOne.error(cause, help), end)
}

/// The first rule that the labels break.
pub(super) fn explain(sheet: &Sheet<'_>, found: &[Portal]) -> InputError {
    if let Some(error) = doubled_labels(sheet) {
        return error;
    }
    let ends = found.iter().into_group_map_by(|portal| portal.label);
    let wanted = |label: Label| if label.warps() { 2 } else { 1 };
    let lonely: Vec<_> =
        found.iter().filter(|end| ends[&end.label].len() < wanted(end.label)).collect();

    let surplus = found.iter().find_map(|end| ends[&end.label].get(wanted(end.label)));
    if let Some(end) = surplus {
        let label = end.label;
        let count = ends[&end.label].len();
        let allowed = if label.warps() { "a portal has two ends" } else { "a maze has only one" };
        let cause = format!("the label {label} stands {count} times, but {allowed}");
        let help = typo_hint(&lonely)
            .unwrap_or("give one maze a file, and each pair its own label".into());
        return point_at(sheet, InputError::new(cause, help), end);
    }
    for (label, role) in [(Label::START, "start"), (Label::END, "end")] {
        if !ends.contains_key(&label) {
            let cause = format!("the maze has no {role}: no open tile is labelled {label}");
            let typo = if lonely.len() == 1 { typo_hint(&lonely) } else { None };
            let help = typo.unwrap_or(COPY_ALL.into());
            let place =
                lonely.first().map_or(Point::new(MARGIN, MARGIN), |end| end.letter_points()[0]);
            return sheet.point_at(InputError::new(cause, help), place);
        }
    }
    let (end, others) = lonely.split_first().expect("no other rule is left to break");
    let help = likely_partner(end, others).map_or(COPY_ALL.into(), |other| {
        let line = sheet.ring()[other.tile.y - MARGIN].number;
        format!("its likely partner is {} by line {line}, which also stands alone: make the two labels the same", other.label)
    });
    point_at(sheet, InputError::new(format!("the label {} has no partner", end.label), help), end)
}

/// If one of the two lines of upright labels stands twice, each label there has one letter twice.
fn doubled_labels(sheet: &Sheet<'_>) -> Option<InputError> {
    let outside = [&sheet.lines[..sheet.ring.start], &sheet.lines[sheet.ring.end..]];
    let doubled = outside.into_iter().find(|lines| {
        matches!(lines, [one, other] if one.text == other.text && one.text.split_whitespace().count() > 2)
    })?;
    let error = InputError::new("this line of labels is doubled", SAVE_AGAIN);
    Some(error.at(doubled[1], doubled[1].indent()))
}

const COPY_ALL: &str =
    "the input may be incomplete: copy all of it, with the lines of letters above and below";

fn typo_hint(lonely: &[&Portal]) -> Option<String> {
    let labels = listed(lonely.iter().map(|end| end.label), 5);
    (!lonely.is_empty()).then(|| format!("check the spelling; without a partner: {labels}"))
}

/// The unpaired label that looks most like `end`'s, by preference on the other edge.
fn likely_partner<'a>(end: &Portal, others: &[&'a Portal]) -> Option<&'a Portal> {
    let likeness = |other: &&Portal| {
        let letters = end.label.letters().into_iter().zip(other.label.letters());
        let shared = letters.filter(|(a, b)| a == b).count();
        (other.label == end.label.reversed(), shared, other.side != end.side)
    };
    others.iter().copied().max_by_key(likeness)
}

fn point_at(sheet: &Sheet<'_>, error: InputError, portal: &Portal) -> InputError {
    sheet.point_at(error, portal.letter_points()[0])
}
