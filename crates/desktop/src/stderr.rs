//! Where messages go: standard error.

use std::io::{self, IsTerminal, Write};

use messages::Catalogue;
use session::host::Report;
use syntax::source::{Diagnostic, Source};

/// Writes a line, if there is anything to write. A closed pipe is no reason to stop.
pub fn eprint(text: &str) {
    if !text.is_empty() {
        let _ = writeln!(anstream::stderr(), "{}", text.trim_end());
    }
}

pub fn uses_color() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()
}

/// Prints what there is to say about one program.
#[derive(Clone)]
pub struct ReportPrinter {
    pub catalogue: &'static Catalogue,
    pub source: Source,
}

impl ReportPrinter {
    pub fn diagnostics(&self, diagnostics: &[Diagnostic]) {
        eprint(&self.catalogue.render_all(diagnostics, &self.source, uses_color()));
    }

    pub(crate) fn report(&self, report: &Report) {
        eprint(&report.render(self.catalogue, &self.source, uses_color()));
    }
}
