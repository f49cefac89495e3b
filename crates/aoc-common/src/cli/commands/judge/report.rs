//! What the judge found, for people: their own question first.

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::Itertools;

use super::Judge;
use super::cases::Tier;
use super::findings::Findings;
use super::marking::Marked;
use crate::answer::{Answer, Part};
use crate::text::{counted, printable};

pub(super) struct Summary<'a> {
    pub(super) options: &'a Judge,
    pub(super) marked: &'a [Marked],
    /// How many cases with no path were left out after one had run out of time.
    pub(super) skipped: usize,
    pub(super) parts: &'a [Part],
    pub(super) findings: Findings,
    /// Where the smallest failing input is.
    pub(super) saved: Option<PathBuf>,
}

impl Summary<'_> {
    /// The failures that decide the result.
    pub(super) fn failures(&self) -> impl Iterator<Item = &Marked> {
        let counts = |marked: &&Marked| !self.options.site || marked.case.tier == Tier::Site;
        self.marked.iter().filter(counts).filter(|marked| marked.fault().is_some())
    }

    /// The one that is easiest to debug with.
    pub(super) fn smallest_failure(&self) -> Option<&Marked> {
        self.failures().next()?;
        let all = self
            .marked
            .iter()
            .chain(&self.findings.probes)
            .filter(|marked| marked.fault().is_some());
        all.min_by_key(|marked| {
            (
                !marked.case.has_path(),
                marked.case.is_own(),
                marked.case.input.len(),
                marked.case.answer(Part::Two).and_then(Answer::number),
            )
        })
    }

    pub(super) fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.headline())?;
        if let ([part], None) = (self.parts, self.options.part) {
            writeln!(out, "It prints only part {part}, and is judged on that.")?;
        }
        if let Some(own) =
            self.marked.iter().find(|marked| marked.case.is_own() && marked.fault().is_some())
        {
            writeln!(out, "On your input, {}.", own.message(self.options.reveal))?;
        }
        self.write_table(out)?;
        self.write_causes(out)?;
        let Some(smallest) = self.smallest_failure().filter(|marked| !marked.case.is_own()) else {
            return Ok(());
        };
        writeln!(
            out,
            "\nThe smallest failure is {}: {}.",
            printable(&smallest.case.name),
            smallest.message(true)
        )?;
        if !smallest.case.has_path() {
            writeln!(out, "To pass it, end and print `no path`.")?;
        }
        self.saved.iter().try_for_each(|path| {
            writeln!(out, "Its input is saved as {}.", printable(&path.to_string_lossy()))
        })
    }

    fn headline(&self) -> String {
        let (own, others): (Vec<_>, Vec<_>) =
            self.marked.iter().partition(|marked| marked.case.is_own());
        let site =
            others.iter().copied().filter(|marked| marked.case.tier == Tier::Site).collect_vec();
        let (cases, like) = if site.is_empty() { (others, "") } else { (site, " like the site's") };
        let inputs = counted(cases.len(), "input") + like;
        let on_others = match cases.iter().filter(|marked| marked.fault().is_some()).count() {
            0 => format!("is right on {inputs}"),
            failed => format!("fails on {failed} of {inputs}"),
        };
        match own.first().map(|own| own.fault()) {
            Some(None) => format!("Your solver is right on your input, and {on_others}."),
            Some(Some(_)) => format!("Your solver fails on your input, and {on_others}."),
            None => format!("Your solver {on_others}."),
        }
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let kinds = self
            .marked
            .iter()
            .into_group_map_by(|marked| (marked.case.tier, printable(marked.case.kind())));
        let width = kinds.keys().map(|(_, kind)| kind.chars().count()).max().unwrap_or(0);
        let mut is_news = self.options.cases.is_none();
        writeln!(out)?;
        for ((tier, kind), cases) in kinds.iter().sorted_by_key(|&(key, _)| key) {
            if *tier == Tier::Beyond && std::mem::take(&mut is_news) {
                writeln!(out, "Beyond what the site asks:")?;
            }
            let faults = cases.iter().filter_map(|marked| marked.fault()).counts();
            let passed = cases.len() - faults.values().sum::<usize>();
            let faults =
                faults.iter().sorted().map(|(name, count)| format!(", {count} {name}")).join("");
            let slowest = cases.iter().map(|marked| marked.run.elapsed).max().unwrap_or_default();
            writeln!(
                out,
                "  {kind:width$}  {passed} of {} passed{faults} (slowest {slowest:.1?})",
                cases.len()
            )?;
        }
        if self.skipped > 0 {
            writeln!(
                out,
                "It does not give up where there is no path, so such cases were then left out: {}.",
                self.skipped
            )?;
        }
        Ok(())
    }

    fn write_causes(&self, out: &mut dyn Write) -> io::Result<()> {
        let Findings { causes, shared, never_differs, .. } = &self.findings;
        if let [cause] = &causes[..] {
            return writeln!(out, "\nCause: {}. {}", cause.name, cause.advice);
        }
        if !causes.is_empty() {
            let causes = causes.iter().map(|cause| format!("  {}. {}", cause.name, cause.advice));
            let causes = causes.format("\n");
            return writeln!(out, "\nThese explain every case, alone or together:\n{causes}");
        }
        let mut failed = self.marked.iter().filter(|marked| marked.fault().is_some()).peekable();
        if failed.peek().is_none() {
            return Ok(());
        }
        if failed.all(|marked| !marked.case.has_path()) {
            return writeln!(
                out,
                "\nIt fails only where there is no path, which the site never asks."
            );
        }
        writeln!(out, "\nNo known mistake explains all that it does.")?;
        if *never_differs && self.options.reads.is_none() && self.options.replace.is_none() {
            writeln!(
                out,
                "It does the same for every case, and may not see the input. If it opens a file, add --reads PATH. If it takes a path, add {{}}. If its passcode is in the source, add --replace TEXT."
            )?;
        } else if !shared.is_empty() {
            writeln!(out, "The failing cases share {}.", shared.join(", and "))?;
        }
        Ok(())
    }
}
