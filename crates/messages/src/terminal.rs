//! Shows a diagnostic beside the line it is about.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use syntax::message;
use syntax::source::{Diagnostic, Fix, Position, Severity, Source, Span, lines, safe};

use crate::Catalogue;

/// More messages than this would scroll the first, which matters most, off the screen.
const MOST_SHOWN: usize = 20;

/// How many bytes of a long line are shown on each side of the place.
const REACH: usize = 100;

impl Catalogue {
    /// The messages for one file, a blank line between them. Empty, or ending in a line end.
    pub fn render_all(&self, diagnostics: &[Diagnostic], source: &Source, color: bool) -> String {
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
        // Warnings must not crowd out what stops the program.
        let mut room_for_warnings = MOST_SHOWN.saturating_sub(errors);
        let has_room = |diagnostic: &&Diagnostic| {
            let has_room = diagnostic.is_error() || room_for_warnings > 0;
            room_for_warnings = room_for_warnings.saturating_sub(usize::from(!diagnostic.is_error()));
            has_room
        };
        let shown = diagnostics.iter().filter(has_room).take(MOST_SHOWN);
        let mut messages: Vec<String> = shown.map(|diagnostic| self.render(diagnostic, source, color) + "\n").collect();
        if diagnostics.len() > messages.len() {
            messages.push(self.word(&message!("more-diagnostics", file = safe(source.name()))) + "\n");
        }
        messages.join("\n")
    }

    /// The message as a terminal shows it. It holds `FILE:LINE:COLUMN` and has no closing line end.
    pub fn render(&self, diagnostic: &Diagnostic, source: &Source, color: bool) -> String {
        let level = match diagnostic.severity {
            Severity::Error => Level::ERROR.with_name(self.word(&message!("label-error"))),
            Severity::Warning => Level::WARNING.with_name(self.word(&message!("label-warning"))),
            Severity::Hint => Level::NOTE.with_name(self.word(&message!("label-hint"))),
        };
        let name = safe(source.name());
        let (snippet, shown_column) = self.snippet(diagnostic, source);
        let notes = diagnostic
            .notes
            .iter()
            .map(|note| Level::NOTE.with_name(self.word(&message!("label-note"))).message(safe(&self.word(note))));
        let fix = diagnostic.fix.iter().map(|fix| {
            Level::HELP.with_name(self.word(&message!("label-fix"))).message(safe(&preview(self, fix, source)))
        });
        let group = Group::with_title(level.primary_title(safe(&self.word(&diagnostic.message))))
            .element(snippet.path(&name))
            .elements(notes.chain(fix));
        let renderer = if color { Renderer::styled() } else { Renderer::plain() };
        let rendered = renderer.term_width(4 * REACH).render(&[group]);
        // The renderer counts the column in what it shows, which may be only part of a long line.
        let Position { line, column } = source.position(diagnostic.span.start);
        let place = |column| format!("{name}:{line}:{column}");
        rendered.replacen(&place(shown_column), &place(column), 1)
    }

    /// The lines from the first place to the last, and the column at which the main one is shown.
    fn snippet<'a>(&self, diagnostic: &Diagnostic, source: &Source) -> (Snippet<'a, Annotation<'a>>, usize) {
        let main_line = source.line_number(diagnostic.span.start);
        let related = diagnostic
            .related
            .iter()
            .map(|(span, label)| (source.line_number(span.start), *span, Some(safe(&self.word(label)))));
        let mut places: Vec<_> = [(main_line, diagnostic.span, None)].into_iter().chain(related).collect();
        places.sort_by_key(|(number, ..)| *number);
        places.dedup_by_key(|(number, ..)| *number);

        let first_line = places[0].0;
        let (mut text, mut annotations, mut main_column) = (String::new(), Vec::new(), 1);
        let mut next_line = first_line;
        for (number, span, label) in places {
            // The renderer shows a single line between two places, and folds away any more.
            if number == next_line + 1 {
                text += &cut(source.line_span(next_line).of(source.text()), 0..0).0;
            }
            text += &"\n".repeat(number - next_line);
            let line = source.line_span(number);
            let place = (span.start - line.start) as usize..span.end.saturating_sub(line.start) as usize;
            let (shown, place) = cut(line.of(source.text()), place);
            let kind = if label.is_some() {
                AnnotationKind::Context
            } else {
                main_column += shown[..place.start].chars().count();
                AnnotationKind::Primary
            };
            annotations.push(kind.span(text.len() + place.start..text.len() + place.end).label(label));
            text = text + &shown + "\n";
            next_line = number + 1;
        }
        (Snippet::source(text).line_start(first_line).annotations(annotations), main_column)
    }
}

/// The part of `line` around `place`, made safe to show, and where `place` is in that.
fn cut(line: &str, place: Range<usize>) -> (String, Range<usize>) {
    let boundary = |offset: usize| line.floor_char_boundary(offset);
    let start = boundary(place.start);
    let end = boundary(place.end.clamp(start, start + REACH));
    let (left, right) = (boundary(start.saturating_sub(REACH)), boundary(end + REACH));
    let dots = |is_cut| if is_cut { "..." } else { "" };
    let before = dots(left > 0).to_owned() + &safe(&line[left..start]);
    let inside = safe(&line[start..end]);
    let place = before.len()..before.len() + inside.len();
    (before + &inside + &safe(&line[end..right]) + dots(right < line.len()), place)
}

/// A fix's title, and the first line it changes as it would be afterwards.
fn preview(catalogue: &Catalogue, fix: &Fix, source: &Source) -> String {
    let title = catalogue.word(&fix.title);
    let Some(first) = fix.edits.first() else {
        return title;
    };
    let number = source.line_number(first.span.start);
    if first.replacement.starts_with(['\r', '\n']) && first.span.start == source.line_span(number).end {
        return catalogue.word(&message!("fix-below-line", title = fix.title.clone(), line = number));
    }
    let start = source.line_span(number).start;
    let fixed = fix.apply(source.text());
    let end = first.span.start as usize + first.replacement.len();
    let end = match first.replacement.trim_end_matches(['\r', '\n']).len() {
        // A whole line is put in, and the next stays as it is.
        length if first.span == Span::at(start) && length < first.replacement.len() => start as usize + length,
        _ => fixed[end..].find(['\r', '\n']).map_or(fixed.len(), |length| end + length),
    };
    let changed = Span::from(start as usize..end).of(&fixed);
    if changed.len() > 2 * REACH || title.ends_with(changed.trim()) {
        return title;
    }
    let changed: Vec<&str> = lines(changed).map(|line| line.of(changed).trim()).collect();
    format!("{title}\n{}", changed.join("\n"))
}
