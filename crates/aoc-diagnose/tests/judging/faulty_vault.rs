//! A solver as a person might write it, with faults to order. It shares no code with the product.

use std::collections::{HashSet, VecDeque};

use md5::{Digest, Md5};

pub(crate) struct OutOfMemory;

/// Both parts, with the faults whose names are joined by `+`.
pub(crate) fn solve(faults: &str, input: &str) -> Result<Option<(String, usize)>, OutOfMemory> {
    let faults = Vec::from_iter(faults.split('+'));
    let has = |fault: &str| faults.contains(&fault);
    let passcode = if has("newline-hashed") { input } else { input.trim() };
    let passcode = if has("strips-n") { passcode.trim_end_matches('n') } else { passcode };
    let passcode = if has("example-passcode") { "ulqzkmiv" } else { passcode };
    let open = if has("open-digits") {
        "bcde"
    } else if has("d-is-locked") {
        "bcef"
    } else {
        "bcdef"
    };
    let mut doors = [('U', 0, -1), ('D', 0, 1), ('L', -1, 0), ('R', 1, 0)];
    doors.rotate_left(usize::from(has("door-order")));
    let rooms = 0..4 + i32::from(has("grid-size"));
    let mut queue = VecDeque::from([(0, 0, String::new())]);
    let mut seen = HashSet::new();
    let mut seen_with_doors = HashSet::new();
    let mut found = Vec::new();
    while let Some((x, y, path)) =
        if has("not-shortest") || has("last-tie") { queue.pop_back() } else { queue.pop_front() }
    {
        if (x, y) == (rooms.end - 1, rooms.end - 1) {
            found.push(path.clone());
            if has("first-only") {
                break;
            } else if !has("through-the-vault") {
                continue;
            }
        }
        if (has("rooms-visited-once") && !seen.insert((x, y)))
            || (has("length-cap") && path.len() == 300)
        {
            continue;
        }
        let mut message = passcode.to_owned()
            + &if has("lower-case-path") { path.to_lowercase() } else { path.clone() };
        message.truncate(if has("one-block") { 55 } else { usize::MAX });
        if has("path-first") {
            message = format!("{path}{passcode}");
        }
        let hash = u128::from_be_bytes(Md5::digest(message).into());
        let hex =
            if has("leading-zeros-dropped") { format!("{hash:x}") } else { format!("{hash:032x}") };
        let open_doors = Vec::from_iter(hex.chars().take(4).map(|digit| open.contains(digit)));
        if has("seen-doors") && !seen_with_doors.insert((x, y, path.len(), open_doors)) {
            continue;
        }
        for (digit, (letter, dx, dy)) in
            hex.chars().skip(usize::from(has("digits-shifted"))).zip(doors)
        {
            let is_open = open.contains(digit) || (has("a-is-open") && digit == 'a');
            let turns_back = has("no-turning-back")
                && path.ends_with(['D', 'U', 'R', 'L']["UDLR".find(letter).unwrap()]);
            if is_open && !turns_back && rooms.contains(&(x + dx)) && rooms.contains(&(y + dy)) {
                queue.push_back((x + dx, y + dy, format!("{path}{letter}")));
                if has("one-door-only") || (has("stops-at-the-vault") && (x + dx, y + dy) == (3, 3))
                {
                    break;
                }
            }
        }
        if queue.len() > 3000 || path.len() > 3000 {
            return Err(OutOfMemory);
        }
    }
    if has("last-tie") {
        found.sort_by_key(String::len);
    }
    let Some(longest) = found.iter().map(String::len).max() else { return Ok(None) };
    let prefix = if has("passcode-counted") { passcode } else { "" };
    let lost = usize::from(has("last-move-lost"));
    let shortest = format!("{prefix}{}", &found[0][..found[0].len() - lost]);
    let count = prefix.len() + longest - lost
        + usize::from(has("off-by-one"))
        + 2 * usize::from(has("two-too-many"));
    let first = if has("length-not-path") { shortest.len().to_string() } else { shortest };
    Ok(Some((
        if has("reversed") { first.chars().rev().collect() } else { first },
        if has("paths-counted") { found.len() } else { count },
    )))
}
