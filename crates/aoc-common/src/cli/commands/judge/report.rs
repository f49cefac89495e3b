//! Summing up what the judge found.

use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use super::cases::StoredCase;
use super::marking::{Fault, Marked};
use crate::answer::{Answer, Diagnosis, Part};
use crate::cli::commands::why;
use crate::cli::output::answer_json;
use crate::text::printable;

pub(super) struct Summary<'a> {
    /// Smallest first.
    pub(super) marked: &'a [Marked],
    /// Where the smallest failing input is.
    pub(super) saved: Option<&'a Path>,
    /// The smallest case with a wrong answer, and why.
    pub(super) diagnosed: Option<(&'a StoredCase, Part, Diagnosis)>,
}

impl Summary<'_> {
    pub(super) fn failures(marked: &[Marked]) -> impl Iterator<Item = (&StoredCase, &Fault)> {
        marked.iter().filter_map(|marked| Some((&marked.case, marked.fault.as_ref()?)))
    }

    pub(super) fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let by_kind = self.marked.iter().into_group_map_by(|marked| printable(&marked.case.kind));
        let width = by_kind.keys().map(|kind| kind.chars().count()).max().unwrap_or(0);
        for (kind, cases) in by_kind.iter().sorted_by_key(|&(kind, _)| kind) {
            let faults =
                cases.iter().filter_map(|marked| marked.fault.as_ref()).counts_by(Fault::name);
            let passed = cases.len() - faults.values().sum::<usize>();
            let faults =
                faults.iter().sorted().map(|(name, count)| format!(", {count} {name}")).join("");
            writeln!(out, "{kind:width$}  {passed} of {} passed{faults}", cases.len())?;
        }
        let failed = Self::failures(self.marked).count();
        writeln!(out, "In all, {} passed and {failed} failed.", self.marked.len() - failed)?;

        let Some((smallest, fault)) = Self::failures(self.marked).next() else { return Ok(()) };
        writeln!(out, "\nThe smallest failure is {}: {fault}.", printable(&smallest.name))?;
        if smallest.expected.iter().any(|(_, answer)| *answer == Answer::NoPath) {
            writeln!(
                out,
                "Where there is no path, a solver must end and print `no path` or `none`."
            )?;
        }
        if let Some(path) = self.saved {
            writeln!(out, "Its input is saved as {}.", printable(&path.to_string_lossy()))?;
        }
        let Some((case, part, diagnosis)) = &self.diagnosed else { return Ok(()) };
        if case.name != smallest.name {
            writeln!(out, "\nThe smallest wrong answer is to {}.", printable(&case.name))?;
        }
        why::write_text(out, *part, diagnosis)
    }

    pub(super) fn as_json(&self) -> Value {
        let failures = Self::failures(self.marked).map(|(case, fault)| {
            let mut failure = json!({
                "case": case.name,
                "kind": case.kind,
                "reason": fault.name(),
                "message": fault.to_string(),
            });
            if let Fault::Wrong { part, given, expected } = fault {
                failure["part"] = json!(*part as u8);
                failure["given"] = answer_json(given);
                failure["expected"] = answer_json(expected);
            }
            if let Some((_, _, diagnosis)) =
                self.diagnosed.as_ref().filter(|found| found.0.name == case.name)
            {
                failure["diagnosis"] = why::as_json(diagnosis);
            }
            failure
        });
        let failures = failures.collect_vec();
        json!({
            "passed": self.marked.len() - failures.len(),
            "failed": failures.len(),
            "failures": failures,
            "saved": self.saved.map(Path::to_string_lossy),
        })
    }
}
