//! What the checker tells the compiler and the editor about names.

use syntax::source::{Source, Span};

use crate::check::{SymbolTable, check};

#[test]
fn each_name_has_its_definitions_and_uses() {
    let text = "Timer.Tick = OnTick\ntop:\nIf a Then\n  A = a\nElseIf a + Clock.Hour Then\n  Goto top\nEndIf\nontick()\nSub OnTick\n  Turtle.Jump(b)\n  For b = 1 To 2\n  EndFor\nEndSub";
    let source = Source::new("game.sb", text);
    let symbols = check(&source).symbols;
    let lines = |spans: &[Span]| spans.iter().map(|span| source.line_number(span.start)).collect::<Vec<_>>();
    let show = |table: &SymbolTable| -> Vec<String> {
        assert!(table.all().iter().zip(0..).all(|(symbol, id)| table.id(&symbol.key) == Some(id)));
        let all = table.all().iter();
        all.map(|name| format!("{} {:?} {:?}", name.spelling(text), lines(&name.definitions), lines(&name.uses)))
            .collect()
    };
    assert_eq!(show(&symbols.variables), ["A [4] [3, 4, 5]", "b [11] [10]"]);
    assert_eq!(show(&symbols.subs), ["OnTick [9] [1, 8]"]);
    assert_eq!(show(&symbols.labels), ["top [2] [6]"]);
    let members: Vec<_> = symbols.members.iter().map(|(span, member)| (span.of(text), member.name)).collect();
    assert_eq!(members, [("Timer.Tick", "Tick"), ("Clock.Hour", "Hour")]);
}
