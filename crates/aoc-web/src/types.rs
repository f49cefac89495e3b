//! Keeps `www/replies.d.ts` the same as the Rust types. To write it anew:
//!
//! ```sh
//! SNAPSHOTS=overwrite cargo test -p aoc-web
//! ```

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::fault::Fault;
use crate::judge::Submission;
use crate::judge::round::{Question, Round};
use crate::judge::runner::{Outcome, Task};
use crate::{Request, Value};

const PREAMBLE: &str = "// Written by `src/types.rs` from the Rust types, where each field is explained. Do not edit it.

export type Part = 1 | 2;
export type Requests = { [R in Request as keyof R]: R[keyof R] };
export type Values = { [V in Value as keyof V]: V[keyof V] };
export type Reply<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };
";

/// The declarations by their names.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        let is_our_own = T::output_path().is_some();
        if is_our_own && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_has_the_same_types() {
    let mut declarations = Declarations(BTreeMap::new());
    <(Request, Value, Fault)>::visit_generics(&mut declarations);
    <(Submission, Task<'_>, Outcome, Question, Round)>::visit_generics(&mut declarations);
    let exports = declarations
        .0
        .values()
        .map(|declaration| format!("\nexport {}\n", on_one_line(declaration)));
    let text = PREAMBLE.to_owned() + &String::from_iter(exports);
    snapbox::assert_data_eq!(text, snapbox::file!["../www/replies.d.ts"].raw());
}

fn on_one_line(declaration: &str) -> String {
    let is_a_comment = |line: &&str| line.trim_start().starts_with(['*', '/']);
    declaration.lines().filter(|line| !is_a_comment(line)).collect()
}
