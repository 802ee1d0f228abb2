//! The words for an object or member that the library does not have.

use syntax::source::{Diagnostic, Explain, Fix, Span, excerpt};
use syntax::spelling;
use syntax::tree::Name;

use crate::check::names::Names;
use crate::check::{extensions, habits};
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
        match library::find_object(&Name::key_of(self.object.of(text))) {
            Some(object) => self.unknown_member(object, text),
            None => self.unknown_object(text),
        }
    }
}

impl Unknown<'_> {
    fn unknown_object(&self, text: &str) -> Diagnostic {
        let (typed, member) = (self.object.of(text), self.member.of(text));
        if let Some(extension) = extensions::providing(typed) {
            return extension.explain_at(self.object, text);
        }
        let missing = format!("I don't know an object called {}.", excerpt(typed));
        let closest = spelling::closest(typed, OBJECTS.iter().map(|object| object.name));
        let meant = closest.or_else(|| habits::object_for(typed)).and_then(library::find_object);
        if let Some(object) = meant.filter(|object| object.find_member(member).is_some()) {
            return Diagnostic::error(self.object, format!("{missing} Did you mean {}?", object.name))
                .with_fix(Fix::replace(self.object, object.name));
        }
        if self.names.variables.defined(&Name::key_of(typed)).is_some() {
            let message = format!("{} is a variable, so it can't have a dot after it.", excerpt(typed));
            let advice = habits::advice(member).unwrap_or_else(|| {
                format!("To keep several things in it, write {}[\"{}\"]", excerpt(typed), excerpt(member))
            });
            return Diagnostic::error(self.object.to(self.member), message).with_note(advice);
        }
        match (closest, habits::advice(member)) {
            (Some(closest), _) => Diagnostic::error(self.object, format!("{missing} Did you mean {closest}?")),
            (None, Some(advice)) => Diagnostic::error(self.object, missing).with_note(advice),
            (None, None) => Diagnostic::error(self.object, missing)
                .with_note("Check its spelling. If it comes from an extension, sbrun can't run it."),
        }
    }

    fn unknown_member(&self, object: &Object, text: &str) -> Diagnostic {
        let typed = self.member.of(text);
        let missing = format!("I can't find {} in {}.", excerpt(typed), object.name);
        let offered = || object.members.iter().filter(|member| !member.hidden);
        let twin = habits::member_for(object.name, typed);
        // Members are spelled the American way.
        let american = typed.to_lowercase().replace("colour", "color");
        let closest = twin.or_else(|| spelling::closest(&american, offered().map(|member| member.name)));
        if let Some(closest) = closest {
            return Diagnostic::error(self.member, format!("{missing} Did you mean {closest}?"))
                .with_fix(Fix::replace(self.member, closest));
        }
        let mistake = Diagnostic::error(self.member, missing);
        let is_similar = |member: &&Member| {
            let name = member.name.to_lowercase();
            american.len() >= 3 && (name.contains(&american) || (name.len() >= 4 && american.contains(&name)))
        };
        let similar: Vec<&Member> = offered().filter(is_similar).collect();
        let elsewhere: Vec<&Member> = OBJECTS.iter().filter_map(|other| other.find_member(typed)).collect();
        let choices = [similar, elsewhere].into_iter().find(|choices| (1..=MOST_CHOICES).contains(&choices.len()));
        match (choices, habits::foreign_advice(typed)) {
            (_, Some(advice)) => mistake.with_note(advice),
            (Some(choices), None) => mistake.with_note(habits::perhaps(&choices)),
            (None, None) => mistake,
        }
    }
}
