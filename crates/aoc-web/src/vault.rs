//! Replies about a passcode.

use day17_vault::{Digits, Direction, Ending, Part, Passcode, Path, Room, Trace, Vault};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::Reply;

/// The site's passcodes start at about this longest path.
const TYPICAL_LONGEST: usize = 350;

pub(crate) fn generate(seed: u64) -> Value {
    json!({ "text": day17_vault::generate(seed, TYPICAL_LONGEST, |_| {}).map(|passcode| format!("{passcode}\n")) })
}

pub(crate) fn solve(passcode: &Passcode, part: Part) -> Value {
    json!({ "text": Vault::new(passcode).answers(&[part]).iter().join("") })
}

pub(crate) fn describe(passcode: &Passcode, notes: &[String]) -> Value {
    let doubt = passcode.no_path_hint().filter(|_| Vault::new(passcode).shortest().is_none());
    json!({
        "puzzle": "vault",
        "summary": format!("Two Steps Forward: the passcode is {passcode}."),
        "notes": notes.iter().map(String::as_str).chain(doubt).collect_vec(),
        "passcode": passcode.to_string(),
    })
}

pub(crate) fn path(passcode: &Passcode, part: Part) -> Value {
    let vault = Vault::new(passcode);
    let path = if part == Part::One { vault.shortest() } else { vault.longest_path() };
    json!({ "text": path.map(|path| path.to_string()).unwrap_or_default() })
}

/// Each room along `moves`, from the first up to the one where a move is bad.
pub(crate) fn walk(passcode: &Passcode, moves: &str) -> Reply {
    let trace = Trace::new(passcode, &moves.trim().parse::<Path>()?);
    let good = trace.first_bad_move().map_or(trace.moves.len(), |bad| bad - 1);
    let taken: String = trace.moves[..good].iter().map(|step| step.direction.letter()).collect();
    let last = match trace.ending {
        Ending::Arrives => Some(Room::VAULT),
        Ending::StopsShort(room) => Some(room),
        _ => None,
    };
    let last = last.map(|room| (room, Digits::of([passcode.as_str(), &taken].concat().as_bytes())));
    let rooms = trace.moves.iter().map(|step| (step.room, step.digits)).chain(last).map(|(room, digits)| {
        let door = |way: Direction| match room.next(way) {
            None => "wall",
            Some(_) if digits.opens(way) && room != Room::VAULT => "open",
            Some(_) => "locked",
        };
        json!({ "at": [room.point().x, room.point().y], "name": room.to_string(), "digits": digits.to_string(), "doors": Direction::ALL.map(door) })
    });
    let verdict = trace.to_string();
    let has_ended = !matches!(trace.ending, Ending::StopsShort(_));
    let rooms = rooms.collect_vec();
    Ok(json!({ "taken": taken, "rooms": rooms, "verdict": verdict, "hasEnded": has_ended }))
}
