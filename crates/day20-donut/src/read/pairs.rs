//! Matching the labels: one `AA`, one `ZZ`, and two of every other.

use aoc_common::grid::Point;
use aoc_common::input::{InputError, InputErrorKind};
use aoc_common::text::listed;
use itertools::Itertools;

use super::outline::Outline;
use crate::model::{END, MARGIN, START};
use crate::{Label, Portal, Side};

/// Puts the portals in the order that numbers them. Pairs follow as their labels first appear.
pub(super) fn number(outline: &Outline<'_>, found: &[Portal]) -> Result<Vec<Portal>, InputError> {
    try_number(found).ok_or_else(|| explain(outline, found))
}

/// One pass that only notices whether a rule is broken.
fn try_number(found: &[Portal]) -> Option<Vec<Portal>> {
    let mut slots = vec![None; found.len().max(2)];
    // For each label, the number of the next end to be found.
    let mut numbers = [None; Label::COUNT];
    numbers[Label::START.index()] = Some(START as u16);
    numbers[Label::END.index()] = Some(END as u16);
    let mut next_pair = 2;
    for &portal in found {
        let number = numbers[portal.label.index()].get_or_insert_with(|| {
            next_pair += 2;
            next_pair - 2 + u16::from(portal.side == Side::Inner)
        });
        if slots.get_mut(usize::from(*number))?.replace(portal).is_some() {
            return None;
        }
        *number ^= u16::from(portal.label.warps());
    }
    let portals: Vec<_> = slots.into_iter().collect::<Option<_>>()?;
    (portals.len() == usize::from(next_pair)).then_some(portals)
}

/// Why part 2 cannot be asked of a maze, if a pair has both ends on one edge.
pub(super) fn same_edge(outline: &Outline<'_>, portals: &[Portal]) -> Option<InputError> {
    let (end, _) = portals.iter().tuples().skip(1).find(|(a, b)| a.side == b.side)?;
    let Portal { label, side, .. } = end;
    let cause = format!("part 2 has no meaning here: both ends of {label} are on the {side} edge");
    let help = "give the pair one inner and one outer end";
    Some(point_at(outline, InputErrorKind::OnlyPartOne.error(cause, help), end))
}

/// The first rule that the labels break.
fn explain(outline: &Outline<'_>, found: &[Portal]) -> InputError {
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
        return point_at(outline, InputError::new(cause, help), end);
    }
    for (label, role) in [(Label::START, "start"), (Label::END, "end")] {
        if !ends.contains_key(&label) {
            let cause = format!("the maze has no {role}: no open tile is labelled {label}");
            let help = typo_hint(&lonely).filter(|_| lonely.len() == 1).unwrap_or(COPY_ALL.into());
            let place =
                lonely.first().map_or(Point::new(MARGIN, MARGIN), |end| end.letter_points()[0]);
            return outline.point_at(InputError::new(cause, help), place);
        }
    }
    let (end, others) = lonely.split_first().expect("no other rule is left to break");
    let help = likely_partner(end, others).map_or(COPY_ALL.into(), |other| {
        let line = outline.ring()[other.tile.y - MARGIN].number;
        format!("its likely partner is {} by line {line}, which also stands alone: make the two labels the same", other.label)
    });
    point_at(outline, InputError::new(format!("the label {} has no partner", end.label), help), end)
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

fn point_at(outline: &Outline<'_>, error: InputError, portal: &Portal) -> InputError {
    outline.point_at(error, portal.letter_points()[0])
}
