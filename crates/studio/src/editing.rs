//! The editor's commands that know about the program: its names, its colors and its subs.

use std::ops::Range;

use engine::world::color::Color;
use ide::{ColorSet, ColorText, Mentions, ReplacedSubs};
use syntax::source::{LineEnding, Span};
use syntax::tree::Name;
use syntax::{Message, message};

use crate::Studio;
use crate::dialog::{Dialog, DialogReply};
use crate::document::DocumentId;

/// A change to the program that waits for an answer.
pub struct PendingEdit {
    /// The text that it is for. In a browser, another can arrive while the question is open.
    text: (DocumentId, u64),
    pub kind: EditKind,
}

pub enum EditKind {
    Rename { mentions: Mentions, name: String, problem: Option<Message> },
    Color(ColorChoice),
    Paste { code: String, subs: ReplacedSubs },
}

pub struct ColorChoice {
    range: Range<usize>,
    pub set: ColorSet,
    pub color: Color,
    /// Empty once the color has been mixed by hand.
    pub name: Option<&'static str>,
}

impl ColorChoice {
    /// As a program writes it, without the quotes.
    pub fn spelling(&self) -> String {
        let Color { red, green, blue, alpha } = self.color;
        match self.name {
            Some(name) => name.to_owned(),
            None if alpha == u8::MAX => self.color.to_string(),
            None => format!("#{alpha:02X}{red:02X}{green:02X}{blue:02X}"),
        }
    }
}

impl Studio {
    /// Whether the caret touches a word that the program defines. It is quick, and may be fooled by a comment.
    pub fn is_at_own_name(&self) -> bool {
        let buffer = &self.document().buffer;
        let key = Name::key_of(&buffer.text()[buffer.word_at(buffer.caret())]);
        self.document().outline().iter().any(|definition| Name::key_of(&definition.name) == key)
    }

    pub fn color_at_caret(&self) -> Option<ColorText> {
        let buffer = &self.document().buffer;
        let column = buffer.before_caret().len();
        let mut colors = ide::colors_in(buffer.line(buffer.caret_line())).into_iter();
        colors.find(|color| (color.range.start..=color.range.end).contains(&column))
    }

    pub fn ask_new_name(&mut self) {
        if let Some(mentions) = self.mentions_at_caret() {
            self.ask_about_edit(EditKind::Rename { name: mentions.name.clone(), mentions, problem: None });
        }
    }

    pub fn go_to_definition(&mut self) {
        if let Some(span) = self.mentions_at_caret().and_then(|mentions| mentions.definition) {
            self.edit(|buffer| buffer.select(span.range()));
        }
    }

    pub fn ask_color(&mut self) {
        let Some(ColorText { range, set, color }) = self.color_at_caret() else { return };
        let buffer = &self.document().buffer;
        let start = buffer.line_range(buffer.caret_line()).start;
        let range = start + range.start..start + range.end;
        let (typed, color) = (buffer.text()[range.clone()].trim_matches('"'), color.unwrap_or(Color::BLACK));
        let name = set.named().into_iter().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(typed));
        self.ask_about_edit(EditKind::Color(ColorChoice { range, set, color, name }));
    }

    pub fn copy(&mut self, cuts: bool) {
        self.to_copy = Some(self.document().buffer.selected_text().to_owned());
        self.edit(|buffer| {
            if cuts {
                buffer.insert("");
            }
        });
    }

    /// It asks first if the program has one of the pasted subs already.
    pub fn paste(&mut self, code: &str) {
        let (buffer, code) = (&mut self.document_mut().buffer, LineEnding::Lf.apply(code));
        match ide::replace_subs(buffer.text(), Span::from(buffer.selection()), &code) {
            Some(subs) => self.ask_about_edit(EditKind::Paste { code, subs }),
            None => buffer.paste(&code),
        }
    }

    pub(super) fn finish_edit(&mut self, edit: PendingEdit, reply: DialogReply) {
        if reply == DialogReply::Cancel || edit.text != self.text_in_view() {
            return;
        }
        let buffer = &mut self.document_mut().buffer;
        match (edit.kind, reply) {
            (EditKind::Rename { mentions, name, .. }, _) => match mentions.rename(buffer.text(), name.trim()) {
                Ok(fix) => {
                    buffer.apply(&fix);
                    buffer.place_caret(mentions.end_after(name.trim()), false);
                }
                Err(problem) => self.ask_about_edit(EditKind::Rename { mentions, name, problem: Some(problem) }),
            },
            (EditKind::Color(choice), _) => buffer.replace(choice.range.clone(), &format!("\"{}\"", choice.spelling())),
            (EditKind::Paste { subs, .. }, DialogReply::Yes) => buffer.paste_over_subs(&subs),
            (EditKind::Paste { code, .. }, _) => buffer.paste(&code),
        }
    }

    fn mentions_at_caret(&mut self) -> Option<Mentions> {
        let buffer = &self.document().buffer;
        let found = ide::mentions(buffer.text(), buffer.caret());
        self.notices.retain(|notice| notice.id != "no-name-at-caret");
        self.notices.extend(found.is_none().then(|| message!("no-name-at-caret")));
        found
    }

    fn ask_about_edit(&mut self, kind: EditKind) {
        self.dialog = Some(Dialog::Edit(PendingEdit { text: self.text_in_view(), kind }));
    }

    fn text_in_view(&self) -> (DocumentId, u64) {
        (self.document().id, self.document().buffer.revision())
    }
}
