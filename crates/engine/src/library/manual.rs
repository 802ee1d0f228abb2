//! Writes the reference manual from the member table. `UPDATE_EXPECT=1 scripts/test manual` refreshes it.

use expect_test::expect_file;

use crate::library::{Member, MemberKind, OBJECTS, Object};

const NOTE: &str = "<!-- Made from the doc comments in crates/engine/src/library. Change those, then run: UPDATE_EXPECT=1 scripts/test manual -->";

fn entry(member: &Member) -> String {
    let kind = match member.kind {
        MemberKind::Method { has_result: true, .. } => "A method that gives you an answer.",
        MemberKind::Method { .. } => "A method.",
        MemberKind::Property { set: Some(_), .. } => "A property that you can read and change.",
        MemberKind::Property { .. } => "A property that you can only read.",
        MemberKind::Event(_) => "An event.",
    };
    let parameters = match member.kind {
        MemberKind::Method { parameters, .. } => parameters,
        _ => &[],
    };
    let list: String =
        parameters.iter().map(|parameter| format!("\n- `{}`: {}", parameter.name, parameter.help)).collect();
    let gap = if list.is_empty() { "" } else { "\n" };
    format!(
        "\n## {}\n\n`{}` · *{kind}*\n\n{}{gap}{list}\n\n```smallbasic\n{}```\n",
        member.name,
        member.signature(),
        member.help(),
        member.example()
    )
}

fn page(object: &Object) -> String {
    let mut members: Vec<_> = object.members.iter().collect();
    members.sort_by_key(|member| member.name);
    let links: Vec<_> =
        members.iter().map(|member| format!("[{}](#{})", member.name, member.name.to_lowercase())).collect();
    let entries: String = members.into_iter().map(entry).collect();
    format!("{NOTE}\n\n# {}\n\n{}\n\n{}\n{entries}", object.name, object.help(), links.join(" · "))
}

fn index() -> String {
    let rows: String = OBJECTS
        .iter()
        .map(|object| format!("| [{0}]({0}.md) | {1} |\n", object.name, object.help().replace('\n', " ")))
        .collect();
    format!(
        "{NOTE}\n\n# The Small Basic library\n\n\
         Everything that your program can use belongs to one of these objects. Each has *methods*, which do something,\n\
         *properties*, which hold a value, and sometimes *events*, which start one of your subs. Every example is a whole\n\
         program that you can copy and run.\n\n| Object | What it is for |\n| --- | --- |\n{rows}"
    )
}

#[test]
fn the_manual_is_up_to_date() {
    let path = |name: &str| format!("{}/../../docs/reference/{name}.md", env!("CARGO_MANIFEST_DIR"));
    expect_file![path("README")].assert_eq(&index());
    for object in OBJECTS {
        expect_file![path(object.name)].assert_eq(&page(object));
    }
}
