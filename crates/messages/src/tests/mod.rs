//! Holds the catalogue and the code to each other.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use syntax::{Message, message};

use crate::Catalogue;
use crate::catalogue::ENGLISH;

/// Each id with the names of the arguments that its words use.
fn entries() -> BTreeMap<String, BTreeSet<String>> {
    let mut entries = BTreeMap::new();
    for file in ENGLISH {
        let resource = fluent_syntax::parser::parse(*file).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut arguments = BTreeSet::new();
            add_arguments(&message.value.unwrap(), &mut arguments);
            assert!(
                entries.insert(message.id.name.to_owned(), arguments).is_none(),
                "{} is there twice",
                message.id.name
            );
        }
    }
    entries
}

fn add_arguments(pattern: &Pattern<&str>, arguments: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| add_arguments(&variant.value, arguments));
        }
    }
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_with_the_same_arguments() {
    let (entries, mut faults) = (entries(), Vec::new());
    let mut unused: BTreeSet<&String> = entries.keys().collect();
    for (file, findings) in source::workspace() {
        for (id, given) in findings.messages {
            unused.remove(&id);
            match entries.get(&id) {
                None => faults.push(format!("{file}: {id} is not in the catalogue")),
                Some(used) if *used != given => {
                    faults.push(format!("{file}: {id} uses {used:?} but is given {given:?}"))
                }
                Some(_) => {}
            }
        }
    }
    faults.extend(unused.iter().map(|id| format!("nothing says {id}")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_scan_sees_messages_and_literals_but_not_tests_or_comments() {
    let findings = source::scan(
        r#"
        /// Some help.
        #[error("An error.")]
        fn f() { say(syntax::message!("outer", a, b = g(1, message!("inner"), "Left in."),)); x.expect("For us.") }
        #[cfg(test)]
        mod tests { const A: &str = "A test."; }
        const B: &str = "After the tests.";"#,
    );
    assert_eq!(findings.messages, [("outer".into(), ["a".into(), "b".into()].into()), ("inner".into(), [].into())]);
    assert_eq!(findings.literals, ["An error.", "Left in.", "After the tests."]);
}

#[test]
fn the_pseudo_language_changes_every_word_but_no_argument() {
    for (id, names) in entries() {
        let arguments = names.into_iter().map(|name| (&*name.leak(), 2.into())).collect();
        let words = Catalogue::pseudo().word(&Message { id: id.leak(), arguments });
        assert!(!words.is_empty() && !words.contains(|letter: char| letter.is_ascii_alphabetic()), "{words}");
    }
    assert_eq!(Catalogue::for_language("en-XA").word(&message!("fix-add", code = "Then")), "Áðð Then");
}

#[test]
fn plurals_lists_and_long_numbers_are_worded() {
    let word = |message| Catalogue::english().word(&message);
    assert_eq!([1, 2].map(|count| word(message!("array-size", count))), ["1 item", "2 items"]);
    assert_eq!(word(message!("verbatim", text = vec!["a", "{ b }"])), "a, { b }");
    assert_eq!(word(message!("verbatim", text = u64::MAX)), u64::MAX.to_string());
}
