//! The names that a program defines, for an editor to offer and to jump to.

use foldhash::HashSet;

use super::tree::{Name, StatementKind, Target, Tree};
use super::visit;

/// Each name once, at the first place that defines it, in source order.
#[derive(Debug, Default)]
pub struct Outline<'a> {
    pub variables: Vec<&'a Name>,
    pub subs: Vec<&'a Name>,
    pub labels: Vec<&'a Name>,
}

pub fn outline(tree: &Tree) -> Outline<'_> {
    let mut outline = Outline::default();
    visit::statements(&tree.statements, &mut |statement| match &statement.kind {
        StatementKind::Assign { target: Target::Variable(variable), .. } => outline.variables.push(&variable.name),
        StatementKind::For(block) => outline.variables.push(&block.counter),
        // A sub whose first line has a mistake has no name.
        StatementKind::Sub(sub) if !sub.name.key.is_empty() => outline.subs.push(&sub.name),
        StatementKind::Label(name) => outline.labels.push(name),
        _ => {}
    });
    for names in [&mut outline.variables, &mut outline.subs, &mut outline.labels] {
        let mut seen = HashSet::default();
        names.retain(|&name| seen.insert(&name.key));
    }
    outline
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parse;

    #[test]
    fn a_half_typed_program_still_has_an_outline() {
        let text = "Score = 0\nSub Play\nFor i = 1 To 3\nscore = \nSCORE = i\nagain:\nSub";
        let (tree, _) = parse(text);
        let Outline { variables, subs, labels } = outline(&tree);
        let spell = |names: Vec<&Name>| names.iter().map(|name| name.span.of(text)).collect::<Vec<_>>();
        assert_eq!(spell(variables), ["Score", "i"]);
        assert_eq!(spell(subs), ["Play"]);
        assert_eq!(spell(labels), ["again"]);
    }
}
