//! The words for an object or member that the library does not have.

use syntax::message;
use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::spelling;
use syntax::tree::Name;

use crate::check::names::Names;
use crate::check::{extensions, foreign_idioms};
use crate::library::{self, Member, OBJECTS, Object};

/// More choices than this are no help.
const MOST_CHOICES: usize = 4;

pub struct Unknown<'a> {
    pub object: Span,
    pub member: Span,
    pub names: &'a Names<'a>,
}

impl Explain for Unknown<'_> {
    fn explain(&self, text: &str) -> Diagnostic {
        let object = library::find_object(&Name::key_of(self.object.of(text)));
        if let Some(refusal) = self.absent_from_extension(object, text) {
            return refusal;
        }
        match object {
            Some(object) => self.unknown_member(object, text),
            None => self.unknown_object(text),
        }
    }
}

impl Unknown<'_> {
    /// A member of the installed extension's original, unless it is more likely one of ours misspelled.
    fn absent_from_extension(&self, object: Option<&Object>, text: &str) -> Option<Diagnostic> {
        let (owner, member) = (self.object.of(text), self.member.of(text));
        let extension = library::extension().filter(|extension| extension.claims(owner))?;
        let absences: Vec<_> =
            extension.absences.iter().filter(|absence| absence.object.eq_ignore_ascii_case(owner)).collect();
        let listed = absences.iter().find(|absence| absence.member.eq_ignore_ascii_case(member));
        let is_misspelled = match object {
            Some(object) => spelling::closest(member, object.members.iter().map(|member| member.name)).is_some(),
            None => {
                absences.is_empty()
                    && (extensions::providing(owner).is_none()
                        || closest_object(owner).is_some_and(|meant| extension.has_object(meant)))
            }
        };
        let is_all_left_out =
            object.is_none() && !absences.is_empty() && absences.iter().all(|absence| absence.is_on_purpose);
        let (span, name) = (self.object.to(self.member), format!("{}.{}", excerpt(owner), excerpt(member)));
        if listed.map_or(is_all_left_out, |absence| absence.is_on_purpose) {
            Some(Diagnostic::error(span, message!("member-left-out", name)).with_note(message!("member-left-out-note")))
        } else {
            (listed.is_some() || !is_misspelled).then(|| {
                Diagnostic::error(span, message!("member-missing", name)).with_note(message!("member-missing-note"))
            })
        }
    }

    fn unknown_object(&self, text: &str) -> Diagnostic {
        let (typed, member) = (self.object.of(text), self.member.of(text));
        if let Some(extension) = extensions::lacking(typed) {
            return extension.explain_at(self.object, text);
        }
        let missing = message!("unknown-object", typed = excerpt(typed));
        let misspelled = |meant: &str| message!("misspelled-object", typed = excerpt(typed), meant);
        let closest = closest_object(typed);
        let meant = closest.or_else(|| foreign_idioms::object_for(typed)).and_then(library::find_object);
        if let Some(object) = meant.filter(|object| object.find_member(member).is_some()) {
            return Diagnostic::error(self.object, misspelled(object.name))
                .with_fix(Fix::replace(self.object, object.name));
        }
        if self.names.symbols.variables.defined(&Name::key_of(typed)).is_some() {
            let message = message!("variable-as-object", typed = excerpt(typed));
            let advice = foreign_idioms::advice(member)
                .unwrap_or_else(|| message!("variable-as-object-note", typed = excerpt(typed), key = excerpt(member)));
            return Diagnostic::error(self.object.to(self.member), message).with_note(advice);
        }
        match (closest, foreign_idioms::advice(member)) {
            (Some(closest), _) => Diagnostic::error(self.object, misspelled(closest)),
            (None, Some(advice)) => Diagnostic::error(self.object, missing).with_note(advice),
            (None, None) => Diagnostic::error(self.object, missing).with_note(message!("unknown-object-note")),
        }
    }

    fn unknown_member(&self, object: &Object, text: &str) -> Diagnostic {
        let typed = self.member.of(text);

        let offered = || object.members.iter().filter(|member| !member.hidden);
        let twin = foreign_idioms::member_for(object.name, typed);
        // Members are spelled the American way.
        let american = typed.to_lowercase().replace("colour", "color");
        let closest_to = |spelling: &str| spelling::closest(spelling, offered().map(|member| member.name));
        let closest = twin.or_else(|| closest_to(&american)).or_else(|| closest_to(typed));
        if let Some(closest) = closest {
            return Diagnostic::error(
                self.member,
                message!("misspelled-member", typed = excerpt(typed), object = object.name, meant = closest),
            )
            .with_fix(Fix::replace(self.member, closest));
        }
        let mistake =
            Diagnostic::error(self.member, message!("unknown-member", typed = excerpt(typed), object = object.name));
        let is_similar = |member: &&Member| {
            let name = member.name.to_lowercase();
            american.len() >= 3 && (name.contains(&american) || (name.len() >= 4 && american.contains(&name)))
        };
        let similar: Vec<&Member> = offered().filter(is_similar).collect();
        let elsewhere: Vec<&Member> = OBJECTS.iter().filter_map(|other| other.find_member(typed)).collect();
        let choices = [similar, elsewhere].into_iter().find(|choices| (1..=MOST_CHOICES).contains(&choices.len()));
        match (choices, foreign_idioms::foreign_advice(typed)) {
            (_, Some(advice)) => mistake.with_note(advice),
            (Some(choices), None) => mistake.with_note(foreign_idioms::perhaps(&choices)),
            (None, None) => mistake,
        }
    }
}

fn closest_object(typed: &str) -> Option<&'static str> {
    spelling::closest(typed, library::objects_for(typed).map(|object| object.name))
}
