//! What we lack is refused by name, and what we have is what the original has.

use std::fs;

use engine::library::{MemberKind, extension, find_object};
use expect_test::expect;
use messages::Catalogue;
use syntax::source::Source;

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/litdev");

fn mistakes(program: &str) -> String {
    crate::install();
    let checked = engine::check::check(&Source::new("test.sb", program));
    checked.diagnostics.iter().map(|mistake| Catalogue::english().word(&mistake.message) + "\n").collect()
}

#[test]
fn each_absent_member_is_named_once_with_its_reason() {
    let program = "LDSpeech.Speak(1)\nldspeech.speak(2)\nLDSpeech.Other()\nLDCall.Include(1)\nLDCursors.Hand()\n\
                   LDShapes.Unheard()\nLDUnheard.Of()\nFCControls.Move()\nMotor.Start()";
    expect![[r#"
        LDSpeech.Speak is left out of sbrun on purpose.
        LDSpeech.Other is left out of sbrun on purpose.
        LDCall.Include is left out of sbrun on purpose.
        LDCursors.Hand is missing from sbrun.
        LDShapes.Unheard is missing from sbrun.
        LDUnheard.Of is missing from sbrun.
        FCControls.Move is missing from sbrun.
        Motor comes from the EV3 extension, which sbrun doesn't have.
    "#]]
    .assert_eq(&mistakes(program));
}

#[test]
fn a_slip_is_not_taken_for_an_absent_member() {
    expect![[r#"
        I can't find Arow in LDCursors. Did you mean Arrow?
        I don't know an object called LDCursor. Did you mean LDCursors?
        I can't find SetColor in LDTextWindow. Did you mean SetColour?
    "#]]
    .assert_eq(&mistakes("LDCursors.Arow()\nLDCursor.Arrow()\nLDTextWindow.SetColor(1, 2)"));
}

#[test]
fn nothing_is_both_there_and_absent() {
    crate::install();
    for absence in &extension().unwrap().absences {
        let member = find_object(absence.object).and_then(|object| object.find_member(absence.member));
        assert!(member.is_none(), "{}.{}", absence.object, absence.member);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn each_member_of_the_shared_list_is_absent_or_has_the_originals_form() {
    crate::install();
    let mut faults = Vec::new();
    for line in fs::read_to_string(format!("{SHARED}/api.tsv")).unwrap().lines().skip(1) {
        let [object, name, kind, access, parameters, returns, hidden, tier, _] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let is_right = match find_object(object).and_then(|object| object.find_member(name)) {
            Some(member) => {
                (member.object, member.name, member.hidden) == (object, name, hidden == "yes")
                    && match member.kind {
                        MemberKind::Method { parameters: ours, has_result, .. } => {
                            let count = parameters.split(',').filter(|name| !name.is_empty()).count();
                            (kind, count, returns == "yes") == ("method", ours.len(), has_result)
                        }
                        MemberKind::Property { set, .. } => kind == "property" && access.contains('w') == set.is_some(),
                        MemberKind::Event(_) => kind == "event",
                    }
            }
            None => extension().unwrap().absences.iter().any(|absence| {
                (absence.object, absence.member, absence.is_on_purpose) == (object, name, tier == "never")
            }),
        };
        faults.extend((!is_right).then(|| line.to_owned()));
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
#[ignore = "needs ../shared"]
fn each_row_of_the_shared_spec_has_its_members() {
    crate::install();
    let mut lacking = Vec::new();
    for path in fs::read_dir(format!("{SHARED}/spec")).unwrap().map(|entry| entry.unwrap().path()) {
        let (object, page) =
            (find_object(path.file_stem().unwrap().to_str().unwrap()).unwrap(), fs::read_to_string(&path).unwrap());
        let rows = page
            .split("\n\n")
            .filter_map(|part| part.split_once("| member |"))
            .flat_map(|(_, table)| table.lines().skip(2));
        let names = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
        let unknown = names.filter(|name| object.find_member(name.split('(').next().unwrap()).is_none());
        lacking.extend(unknown.map(|name| format!("{}.{name}", object.name)));
    }
    assert_eq!(lacking, [""; 0]);
}
