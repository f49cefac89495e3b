//! Every public item of releases 1583514 and 4df572f, with its type. Most of the test is to compile.

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};
use std::path::Path;

use aoc_common::answer::*;
use aoc_common::grid::*;
use aoc_common::input::*;
use aoc_common::random::Random;
use aoc_common::search::*;
use aoc_common::text::*;

fn value<T: Clone + std::fmt::Debug + Eq + Send + Sync>() {}

#[test]
fn the_released_library_still_works() -> Result<(), Box<dyn std::error::Error>> {
    _ = [
        value::<Part>,
        value::<Answer>,
        value::<Mistake>,
        value::<Diagnosis>,
        value::<Grid<u8>>,
        value::<Point>,
        value::<Direction>,
    ];
    _ = [value::<InputError>, value::<Place>, value::<Line<'_>>, value::<Found>, value::<Settled>];
    let [part @ (Part::One | Part::Two), _] = Part::BOTH;
    let given @ (Answer::NoPath | Answer::Number(_) | Answer::Text(_)) = "3".parse::<Answer>()?;
    let mut diagnosis = Diagnosis::new(given, Some(4_u64).into(), None, "tiles");
    diagnosis.add_match("name", part.other().to_string());
    assert_eq!((diagnosis.is_correct(), diagnosis.compare()), (false, Some(Ordering::Less)));
    let Diagnosis { given, expected, matches, undecided, traps, .. } = diagnosis;
    let _: (Option<u64>, Answer, Vec<&'static str>, Vec<String>) =
        (given.number(), expected, undecided, traps);
    assert_eq!((matches[0].name, matches[1].advice.as_str()), ("off-by-one", "2"));

    let mut grid: Grid<char> = Grid::parse(&decode(&read(&b"ab"[..])?), Some)?;
    let (point @ Point { x, y }, way) = (Point::new(0, 0), Direction::ALL[0]);
    (grid[point], grid[1]) = ('b', Grid::filled(1, 1, 'a').cells()[0]);
    let _: ([usize; 5], Point, bool) = (
        [x, y, grid.width(), grid.height(), grid.index_of(point)],
        grid.point_of(0),
        grid.contains(point),
    );
    let _: (Vec<&[char]>, Vec<usize>, Option<Point>) =
        (grid.rows().collect(), grid.neighbours(0).collect(), point.step(way));
    let (Direction::Up | Direction::Down | Direction::Left | Direction::Right) = way.opposite();
    let _: ((isize, isize), Option<Direction>, &str) =
        (way.offset(), Direction::from_letter(way.letter()), way.name());

    let _: fn(&Path) -> Result<Vec<u8>, InputError> = load;
    let _: (Result<(), InputError>, usize, Option<InputError>) =
        (check_size(b""), MAX_BYTES, recognise_wrong_file(""));
    let _: (Option<(&str, &str)>, Vec<Line<'_>>) =
        (split_first_line(""), lines("").clone().collect());
    let error = InputError::new("a", "b").with_help("c").at(Line { number: 1, text: "x" }, 0);
    let Place { line, column, excerpt, caret, .. } = error.place().unwrap().clone();
    let _: ([usize; 2], String, Range<usize>, [&str; 2]) =
        ([line, column], excerpt, caret, [error.cause(), error.help()]);
    let _: (bool, [String; 3]) =
        (is_unprintable('a'), [printable(""), counted(1, ""), listed([1], 1)]);
    let mut random = Random::new(1_u64).skip(1_u64);
    random.shuffle(&mut [1, 2]);
    assert_eq!(random.below(1), 0_usize);

    let (mut numbered, mut weighted) = (Bfs::default(), Dijkstra::<u8>::new(1));
    let Found { node, steps } = numbered.search(0, |node| [node + 1], |node| node == 2).unwrap();
    assert_eq!(
        (numbered.path_to(node), numbered.distance_to(node)),
        (Some(vec![0, 1, 2]), Some(steps))
    );
    weighted.offer(0, 5, 7);
    assert_eq!(
        (weighted.settle(), weighted.cost(0), weighted.via(0)),
        (Some(Settled { node: 0, cost: 5 }), Some(5), 7)
    );
    assert_eq!(
        by_level(&mut vec![1], |depth, level| ControlFlow::Break((
            depth,
            Frontier::is_empty(level)
        ))),
        Some((0, false))
    );
    assert_eq!(
        expand_levels(vec![1], |depth, _: &[u8], _: &mut Vec<u8>| ControlFlow::Break(depth)),
        Some(0)
    );
    Ok(())
}

#[cfg(feature = "cli")]
mod command_line {
    use std::process::ExitCode;
    use std::time::Duration;

    use aoc_common::cli::commands::*;
    use aoc_common::cli::picture::*;
    use aoc_common::cli::*;
    use clap::Parser;

    use super::*;

    #[derive(Clone)]
    struct Day;

    impl Puzzle for Day {
        const OWN_INPUT: &str = "own.txt";
        const SAMPLE: &str = "1";
        const EXAMPLES: &[&str] = &["2"];
        const LITERAL_OPTION: Option<&str> = Some("text");
    }

    #[derive(Parser)]
    #[allow(clippy::large_enum_variant, reason = "paths are larger on Windows")]
    enum Command {
        Solve {
            #[command(flatten)]
            options: Solve,
            #[command(flatten)]
            inputs: Inputs<Day>,
        },
        Why {
            #[command(flatten)]
            options: Why,
            #[command(flatten)]
            input: OneInput<Day>,
        },
        Draw {
            #[command(flatten)]
            options: Draw,
            #[command(flatten)]
            part: PartOption,
        },
        Generate {
            #[command(flatten)]
            options: Generate,
            #[command(flatten)]
            format: JsonOption,
        },
        Judge(Judge),
        Completions(Completions),
    }

    fn case() -> Case {
        Case { input: "1\n".into(), answers: vec![Answer::Number(4), Answer::NoPath] }
    }

    fn solve(source: Source, task: Task<'_>) -> Report {
        let mut report = Report::default();
        let _: (&[Part], bool, Option<&str>) = (task.parts, task.is_alone, source.literal());
        (report.subject, report.answers) = (source.name().into(), case().answers);
        (report.notes, report.elapsed, report.backend) =
            (vec![], Duration::ZERO, Some(String::new()));
        report.failure = source.load().err().map(|error| source.failure(error));
        report
    }

    fn picture() -> Canvas {
        let (spot, ink): (Spot, _) =
            ((Canvas::MARGIN, Canvas::TOP + Series::HEIGHT), Colour([0; 3]));
        let mut canvas =
            Canvas::new(spot, "", &ink.paint(Colour::ramp(0.5).mix(ink, 0.5).contrast()));
        for anchor in [Anchor::Start, Anchor::Middle, Anchor::End] {
            canvas.text(spot, canvas.inner_width(), Colour::BACKGROUND, anchor, "");
        }
        canvas.line_of_text(0.0, Canvas::text_width("a", 1.0), Colour::PANEL, "");
        canvas.rectangle(spot, spot, 0.0, Colour::LINE);
        canvas.circle(spot, 1.0, Colour::MUTED);
        canvas.line(&[spot], 1.0, Colour::INK);
        canvas.polygon(&[spot], Colour::BLUE);
        canvas.add(Canvas::stroke("", 1.0, Colour::AMBER).set("id", "a"));
        Series::new(1, [(1, 1)]).draw(&mut canvas, 0.0, ["", ""], |_: u64| ink);
        canvas
    }

    fn run(command: Command) -> Outcome {
        let diagnose = |given| Diagnosis::new(given, Answer::Number(4), None, "tiles");
        match command {
            Command::Solve { options, inputs } => {
                options.run("key", inputs.sources().into_iter(), solve)
            }
            Command::Why { options, input } => {
                output::note(&format!("{} {}", options.answer(), input.source().name()));
                options.run(|_: Part, given| Ok(diagnose(given)))
            }
            Command::Draw { options, part: PartOption { part } } => options.run(
                || Series::new(part as u64, [(1, 1)]).to_text(["", ""], |_| Colour::INK),
                picture,
            ),
            Command::Generate { options, format: JsonOption { json } } => {
                options.run(|seed, progress| {
                    progress.describe(format!("{json} {}", options.prints_several()));
                    Progress::counter("", Some(seed)).add(Progress::during("", || 1));
                    Ok(progress.suspend(case))
                })
            }
            Command::Judge(options) => options.run(
                || Ok(vec![("kind/name".into(), case())]),
                |_: &[u8], _: Part, given| Some(diagnose(given)),
            ),
            Command::Completions(options) => options.run::<Command>(),
        }
    }

    #[test]
    fn the_released_commands_still_work() {
        let _: fn() -> ExitCode = || aoc_common::cli::main(run);
        let _: fn(&Path, &[u8]) -> Result<(), Failure> = output::write_file;
        let _: fn(&serde_json::Value) -> Outcome = output::json_line;
        let _: fn(&str) -> Outcome = output::print_coloured;
        let (Failure::Input(_, _) | Failure::Request(_) | Failure::ClosedPipe) =
            Failure::new("", "");
        let (Verdict::Answered | Verdict::Wrong | Verdict::BadInput) =
            output::print(|out| out.flush()).unwrap();
        let judge = cfg!(unix).then_some("judge -p 1 -- echo 4");
        for words in ["solve --example 1", "why 3 --text a", "draw", "generate --seed 1"]
            .into_iter()
            .chain(judge)
        {
            let command = Command::parse_from(["day"].into_iter().chain(words.split(' ')));
            assert_eq!(run(command).unwrap(), Verdict::Answered, "{words}");
        }
    }
}

mod of_4df572f {
    use aoc_common::diagnose::*;
    use aoc_common::random::seed_of;

    use super::*;

    /// Its answer is its number, and its only mistakes are those that any puzzle allows.
    struct Number(u64);

    static FLAWS: std::sync::LazyLock<Catalogue<i64>> = std::sync::LazyLock::new(|| {
        let mut all = Catalogue::<i64>::new(|it| *it = -*it, |it, more| *it += more, "things");
        all.mistake("tenfold", &Part::BOTH, "{}").role(Role::Exact).way("detail", |it| *it *= 10);
        all
    });

    impl Subject for Number {
        fn text(&self) -> String {
            self.0.to_string()
        }
        fn flaws(&self) -> &'static [Flaw] {
            FLAWS.flaws()
        }
        fn right(&mut self, _: Part) -> Option<Answer> {
            Some(Answer::Number(self.0))
        }
        fn predict(&mut self, flaws: &[usize], _: Part, _: Option<&Answer>) -> Prediction {
            Prediction::OneOf(vec![Answer::Number(FLAWS.apply(flaws, self.0 as i64) as u64)])
        }
        fn work(&self) -> u64 {
            0
        }
        fn features(&mut self) -> Vec<String> {
            Vec::new()
        }
        fn traps(&mut self, _: Part, _: &Answer) -> Vec<String> {
            Vec::new()
        }
        fn checkpoints(&mut self, _: Part) -> Vec<Checkpoint> {
            vec![Checkpoint::new("name", 1)]
        }
    }

    #[test]
    fn the_released_library_still_works() {
        let _: [Role; 4] = [Role::Loose, Role::Fitted, Role::Setting, Role::Vague];
        let _ = [
            Prediction::Fitted(String::new()),
            Prediction::NoPath,
            Prediction::Undecided,
            Prediction::Anything,
        ];
        let _: (u64, Option<String>, char, Option<String>) =
            (seed_of("a"), strip_markup(""), SOFT_BREAK, Number(1).twin(0));
        let error = InputErrorKind::Several.error("a", "b");
        assert_eq!((error.kind(), "2".parse()), (InputErrorKind::Several, Ok(Part::Two)));
        let Way { cost, path, .. } = bfs(1, |&n| [n + 1], |&n| n == 2).unwrap();
        assert_eq!(
            dijkstra(1, |&n| [(n + 1, 1)], |&n| n == 2).map(|way| (way.cost, way.path)),
            Some((cost, path))
        );

        let diagnosis = why(&mut Number(7), Part::One, Answer::from_report("70")).unwrap();
        assert_eq!(
            (&diagnosis.causes[..], &*diagnosis.checkpoints[0].value),
            (&["tenfold"][..], "1")
        );
        let Finding { is_right, verdict, explanation, traps, checkpoints, .. } =
            Finding::new(&[(Part::One, diagnosis)]);
        let _: (bool, String, [Vec<String>; 2], Vec<Checkpoint>) =
            (is_right, verdict, [explanation, traps], checkpoints);

        let mut run = |input: &str| {
            let mut printed = Printed::default();
            printed.answers.push((Part::One, format!("{input}0").parse().ok()));
            Some(printed).filter(|printed| !printed.timed_out)
        };
        let number = |it: u64| Box::new(Number(it)) as Box<dyn Subject>;
        let inquiry =
            Inquiry::new(vec![(number(7), run("7").unwrap())], (1..7).map(number).collect());
        assert_eq!(inquiry.causes(&mut run)[0].name, "tenfold");
    }

    #[cfg(feature = "cli")]
    #[test]
    fn the_released_commands_keep_their_types() {
        use aoc_common::cli::commands::*;
        use aoc_common::cli::{Failure, Outcome, Source, Verdict, output};

        const EXAMINER: Examiner = Examiner { read: |_| Ok(Box::new(Number(1))), probes: Vec::new };
        let _: fn(Judge) -> Outcome = |judge| judge.examine(|| Ok(Vec::new()), EXAMINER);
        let _: fn(Why) -> Outcome =
            |why| why.run_parts("", |_: Part, _: Answer| Err(Failure::ClosedPipe));
        let _: fn(Generate) -> Outcome =
            |it| it.run_replacing(|_, _| Err(Failure::ClosedPipe), |_: u64, _: &str| None);
        let _: fn(Task<'_>) -> (u32, std::time::Duration) = |task| task.time(|| task.repeat);
        let _: fn(&Source) -> Option<usize> = Source::pick;
        assert_eq!(output::with_verdict(Err(Failure::ClosedPipe), false).unwrap(), Verdict::Wrong);
    }
}
