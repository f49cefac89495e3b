//! Following a path move by move.

use std::fmt;

use aoc_common::grid::Direction;
use aoc_common::text::counted;
use md5::{Digest, Md5};

use crate::{Digits, Passcode, Path, Room};

/// What happens on a path, up to and including its first bad move. It displays as a verdict.
///
/// ```
/// use day17_vault::{Ending, Passcode, Trace};
///
/// let trace = Trace::new(&Passcode::new("hijkl")?, &"DRR".parse()?);
/// assert_eq!(trace.moves[1].digits.to_string(), "f2bc");
/// assert_eq!((trace.ending, trace.first_bad_move()), (Ending::LockedDoor, Some(3)));
/// # Ok::<(), aoc_common::input::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Trace {
    /// The moves that were tried.
    pub moves: Vec<Move>,
    /// What became of the last.
    pub ending: Ending,
}

/// A move, and what could be seen before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The room that it leaves.
    pub room: Room,
    /// The hash of the passcode and the earlier moves.
    pub digits: Digits,
    /// The way that it goes.
    pub direction: Direction,
}

/// How a path ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// In the vault, as it should.
    Arrives,
    /// In this other room, with no bad move.
    StopsShort(Room),
    /// With a move into the outer wall.
    Wall,
    /// With a move through a locked door.
    LockedDoor,
    /// With a move after the vault has been reached.
    PastTheVault,
}

impl Move {
    /// The doors that were open. The outer wall has none, and nor has the vault.
    pub fn open_doors(self) -> impl Iterator<Item = Direction> {
        self.room.exits(self.digits).map(|(door, _)| door)
    }

    fn outcome(self) -> Result<Room, Ending> {
        if self.room == Room::VAULT {
            return Err(Ending::PastTheVault);
        }
        let next = self.room.next(self.direction).ok_or(Ending::Wall)?;
        if self.digits.opens(self.direction) { Ok(next) } else { Err(Ending::LockedDoor) }
    }
}

impl Trace {
    /// Follows `path` from the first room.
    pub fn new(passcode: &Passcode, path: &Path) -> Self {
        let mut hasher = Md5::new_with_prefix(passcode.as_str());
        let mut moves = Vec::new();
        let mut room = Room::START;
        for &direction in path.moves() {
            let step = Move { room, digits: Digits::finish(hasher.clone()), direction };
            moves.push(step);
            match step.outcome() {
                Ok(next) => room = next,
                Err(ending) => return Self { moves, ending },
            }
            hasher.update([direction.letter() as u8]);
        }
        let ending = if room == Room::VAULT { Ending::Arrives } else { Ending::StopsShort(room) };
        Self { moves, ending }
    }

    /// Whether the path leads to the vault and ends there.
    pub fn is_valid(&self) -> bool {
        self.ending == Ending::Arrives
    }

    /// A heading, and a line for each move with its room, digits and open doors.
    pub fn table(&self) -> String {
        let mut table = String::from("Move  Room             Digits  Open     Goes\n");
        for (step @ Move { room, digits, direction }, number) in self.moves.iter().zip(1..) {
            let open = itertools::join(step.open_doors().map(Direction::letter), " ");
            let open = if open.is_empty() { "none" } else { &open };
            table +=
                &format!("{number:>4}  {room}  {digits}    {open:7}  {}\n", direction.letter());
        }
        table
    }

    /// The number of the move that breaks a rule, counted from 1.
    pub fn first_bad_move(&self) -> Option<usize> {
        match self.ending {
            Ending::Arrives | Ending::StopsShort(_) => None,
            Ending::Wall | Ending::LockedDoor | Ending::PastTheVault => Some(self.moves.len()),
        }
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.moves.len();
        let moves = counted(self.moves.len(), "move");
        match (self.ending, self.moves.last()) {
            (Ending::StopsShort(room), _) => {
                write!(f, "The path stops short of the vault, in {room}, after {moves}.")
            }
            (Ending::Wall, Some(last)) => {
                write!(f, "Move {count} goes {} into the outer wall.", last.direction.name())
            }
            (Ending::LockedDoor, Some(&Move { digits, direction, .. })) => {
                let way = direction.name();
                let digit = digits.get(direction);
                let rule = format!("its digit is {digit:x}, and only b to f open one");
                write!(f, "Move {count} goes {way} through a locked door: {rule}.")
            }
            (Ending::PastTheVault, _) => {
                write!(f, "Move {count} goes on past the vault, where a path ends.")
            }
            _ => write!(f, "The path reaches the vault in {moves}."),
        }
    }
}
