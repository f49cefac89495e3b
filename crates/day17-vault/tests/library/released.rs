//! Every public item of releases 1583514 and 4df572f, with its type. Most of the test is to compile.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use aoc_common::answer::{Answer, Diagnosis, Part};
use aoc_common::grid::{Direction, Point};
use aoc_common::input::InputError;
use day17_vault::*;

fn shown<T: Clone + Debug + Display + Send + Sync>() {}
fn value<T: Clone + Debug + Eq + Send + Sync>() {}
fn key<T: Ord + Hash>() {}
fn copied<T: Copy + Debug>() {}

#[test]
fn the_released_api_still_works() -> Result<(), Box<dyn std::error::Error>> {
    _ = [
        shown::<Backend>,
        shown::<BackendError>,
        shown::<Digits>,
        shown::<Passcode>,
        shown::<Path>,
        shown::<Room>,
        shown::<Trace>,
    ];
    _ = [
        value::<Answers>,
        value::<BackendError>,
        value::<Digits>,
        value::<Ending>,
        value::<Move>,
        value::<Passcode>,
        value::<Trace>,
        key::<Path>,
        key::<Room>,
    ];
    _ = [
        copied::<Backend>,
        copied::<Digits>,
        copied::<Ending>,
        copied::<Move>,
        copied::<Room>,
        copied::<Vault<'_>>,
    ];
    let _: (u64, usize, usize, [Room; 2], [&str; 3]) =
        (MAX_TRIES, Passcode::MAX_BYTES, Room::SIDE, [Room::START, Room::VAULT], EXAMPLES);
    let _: fn(&Passcode, Part, Answer) -> Diagnosis = why;
    let _: fn(&Passcode) -> Vec<Path> = reference::paths;
    let _: fn(&Passcode) -> Option<Answers> = reference::solve;
    let _: Option<Passcode> = generate(1_u64, 0_usize, |_: u64| {});
    let _: Result<Backend, BackendError> = Backend::from_str("auto");
    let _: (Vec<Backend>, Vec<Room>) = (Backend::available().collect(), Room::all().collect());

    let read: Option<Result<Passcode, InputError>> = Passcodes::read(b"ihgpwlah")?.clone().next();
    let passcode: Passcode = Passcode::new(read.unwrap()?.as_str())?;
    let vault = Vault::with_backend(&passcode, Backend::default());
    let Answers { shortest, longest, .. } = Vault::new(&passcode).solve().unwrap();
    let _: ([Option<Path>; 2], Vec<Path>, Vec<usize>) =
        ([vault.shortest(), vault.longest_path()], vault.paths(), vault.live_paths());
    let _: (Vec<Answer>, bool, &[Direction]) =
        (vault.answers(&Part::BOTH), passcode.is_typical(), shortest.moves());
    let _: [Path; 3] = [Path::default(), Path::from_iter(Direction::ALL), Path::from_str("D")?];
    assert_eq!((vault.longest(), longest), (Some(370_usize), 370_usize));

    let trace = Trace::new(&passcode, &shortest);
    let step @ Move { room, digits, direction, .. } = trace.moves[0];
    let _: (Point, Option<Room>, u8, bool) = (
        room.point(),
        room.next(direction),
        digits.get(direction),
        Digits::of(b"").opens(direction),
    );
    let _: (Vec<Direction>, Option<usize>) = (step.open_doors().collect(), trace.first_bad_move());
    match trace.ending {
        Ending::Arrives => assert!(trace.is_valid()),
        Ending::StopsShort(_) | Ending::Wall | Ending::LockedDoor | Ending::PastTheVault => {
            panic!()
        }
    }
    Ok(())
}

#[test]
fn what_4df572f_added_still_works() -> Result<(), InputError> {
    let file = Passcodes::read(b"code = 'ihgpwlah'")?;
    type Others = (InputErrorKind, Place, Mistake, Checkpoint);
    let _: (&[String], Option<Others>) = (file.notes(), None);
    let passcode: Passcode = file.only()?;
    let _: (Option<&'static str>, String) =
        (passcode.no_path_hint(), Trace::new(&"a".parse()?, &Path::default()).table());
    #[cfg(feature = "render")]
    let _: fn(&Picture) -> (String, Canvas) = |picture| (picture.to_text(), picture.to_canvas());
    #[cfg(feature = "render")]
    let _: fn(&Passcode, Part) -> Picture = Picture::new;
    let mut subject: Box<dyn Subject> = subject(passcode);
    assert_eq!(subject.right(Part::Two), Some(Answer::Number(370)));
    Ok(())
}
