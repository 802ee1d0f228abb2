//! Writes the reference manual from the member table. `UPDATE_EXPECT=1 scripts/test manual` refreshes it.

use engine::library::{Member, MemberKind, Object};

/// The first line of a page that is made from the source in this folder.
pub fn note(folder: &str) -> String {
    format!(
        "<!-- Made from the doc comments in {folder}. Change those, then run: UPDATE_EXPECT=1 scripts/test manual -->"
    )
}

fn entry(member: &Member) -> String {
    let kind = match member.kind {
        MemberKind::Method { has_result: true, .. } => "A method that gives you an answer.",
        MemberKind::Method { .. } => "A method.",
        MemberKind::Property { set: Some(_), .. } => "A property that you can read and change.",
        MemberKind::Property { .. } => "A property that you can only read.",
        MemberKind::Event(_) => "An event.",
    };
    let kind = if member.is_stand_in { &format!("{kind} A stand-in.") } else { kind };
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

pub fn page(object: &Object, folder: &str) -> String {
    let mut members: Vec<_> = object.members.iter().filter(|member| !object.is_old_name(member)).collect();
    members.sort_by_key(|member| member.name);
    let links: Vec<_> =
        members.iter().map(|member| format!("[{}](#{})", member.name, member.name.to_lowercase())).collect();
    let entries: String = members.into_iter().map(entry).collect();
    format!("{}\n\n# {}\n\n{}\n\n{}\n{entries}", note(folder), object.name, object.help(), links.join(" · "))
}
