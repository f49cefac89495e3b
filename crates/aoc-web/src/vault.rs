//! A passcode and the rooms along a path, ready to be drawn.

use aoc_common::input::InputError;
use day17_vault::{Answer, Digits, Direction, Ending, Part, Passcode, Path, Room, Trace, Vault};
use serde::Serialize;
use ts_rs::TS;

use crate::input::Puzzle;

#[derive(Serialize, TS)]
#[ts(rename = "Vault")]
pub(crate) struct VaultView {
    #[ts(type = "\"vault\"")]
    puzzle: Puzzle,
    summary: String,
    notes: Vec<String>,
    passcode: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Walk")]
pub(crate) struct WalkView {
    /// The moves before the first bad one.
    taken: String,
    /// The first room, and the one after each of those moves.
    rooms: Vec<RoomView>,
    verdict: String,
    /// Whether it reached the vault or made a bad move.
    has_ended: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "Room")]
struct RoomView {
    at: [usize; 2],
    name: String,
    digits: String,
    doors: [Door; 4],
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Door {
    Open,
    Locked,
    Wall,
    /// A path ends in the vault, whatever the digits say there.
    Unused,
}

pub(crate) fn describe(passcode: &Passcode, mut notes: Vec<String>) -> VaultView {
    if Vault::new(passcode).shortest().is_none() {
        notes.extend(passcode.no_path_hint().map(String::from));
    }
    VaultView {
        puzzle: Puzzle::Vault,
        summary: format!("Two Steps Forward: the passcode is {passcode}."),
        notes,
        passcode: passcode.to_string(),
    }
}

pub(crate) fn path(passcode: &Passcode, part: Part) -> Option<String> {
    Vault::new(passcode).path_for(part).map(|path| path.to_string())
}

/// The letters of `answer`, if it is a path.
pub(crate) fn as_path(answer: &Answer) -> Option<String> {
    match answer {
        Answer::Text(text) if text.parse::<Path>().is_ok() => Some(text.clone()),
        _ => None,
    }
}

pub(crate) fn walk(passcode: &Passcode, moves: &str) -> Result<WalkView, InputError> {
    let trace = Trace::new(passcode, &moves.trim().parse()?);
    let good_moves = trace.first_bad_move().map_or(trace.moves.len(), |number| number - 1);
    let taken: String =
        trace.moves[..good_moves].iter().map(|step| step.direction.letter()).collect();

    let mut rooms: Vec<_> =
        trace.moves.iter().map(|step| describe_room(step.room, step.digits)).collect();
    let last_digits = Digits::of(format!("{}{taken}", passcode.as_str()).as_bytes());
    match trace.ending {
        Ending::Arrives => rooms.push(describe_room(Room::VAULT, last_digits)),
        Ending::StopsShort(room) => rooms.push(describe_room(room, last_digits)),
        Ending::Wall | Ending::LockedDoor | Ending::PastTheVault => {}
    }
    let has_ended = !matches!(trace.ending, Ending::StopsShort(_));
    Ok(WalkView { taken, rooms, verdict: trace.to_string(), has_ended })
}

fn describe_room(room: Room, digits: Digits) -> RoomView {
    let door = |direction: Direction| match room.next(direction) {
        None => Door::Wall,
        Some(_) if room == Room::VAULT => Door::Unused,
        Some(_) if digits.opens(direction) => Door::Open,
        Some(_) => Door::Locked,
    };
    RoomView {
        at: [room.point().x, room.point().y],
        name: room.to_string(),
        digits: digits.to_string(),
        doors: Direction::ALL.map(door),
    }
}
