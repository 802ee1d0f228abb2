//! Pasting a newer version of a sub, as a book that builds a program step by step asks for.

use std::collections::BTreeMap;

use engine::check::whole_subs;
use syntax::source::{Edit, Span};

/// How to put pasted subs in place of those of the same name.
pub struct ReplacedSubs {
    /// Never empty.
    pub names: Vec<String>,
    /// Each old sub with its new text, in source order.
    pub edits: Vec<Edit>,
    /// What was pasted besides.
    pub rest: String,
}

/// Nothing, unless `pasted` holds a whole sub that `text` has outside `selection`.
pub fn replace_subs(text: &str, selection: Span, pasted: &str) -> Option<ReplacedSubs> {
    let (new_tree, _) = syntax::parse(pasted);
    whole_subs(&new_tree, pasted).next()?;
    let (old_tree, _) = syntax::parse(text);
    let is_kept =
        |old: Span| selection.start == selection.end || old.end <= selection.start || selection.end <= old.start;
    let kept = whole_subs(&old_tree, text).filter(|(_, old)| is_kept(*old));
    let mut old_subs: BTreeMap<_, _> = kept.map(|(name, old)| (&name.key, old)).collect();
    let (mut replaced, mut copied) = (ReplacedSubs { names: Vec::new(), edits: Vec::new(), rest: String::new() }, 0);
    for (name, new) in whole_subs(&new_tree, pasted) {
        if let Some(old) = old_subs.remove(&name.key) {
            replaced.names.push(name.span.of(pasted).to_owned());
            replaced.edits.push(Edit { span: old, replacement: new.of(pasted).to_owned() });
            replaced.rest.push_str(Span::new(copied, new.start).of(pasted));
            copied = new.end;
        }
    }
    replaced.rest.push_str(&pasted[copied as usize..]);
    replaced.edits.sort_by_key(|edit| edit.span);
    (!replaced.names.is_empty()).then_some(replaced)
}
