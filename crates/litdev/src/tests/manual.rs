use engine::library::{Member, extension};
use expect_test::expect_file;
use session::testing::manual::{note, page};

use super::table::objects;

const SOURCE: &str = "crates/litdev/src";

fn row(name: &str) -> String {
    let object = objects().iter().find(|object| object.name == name);
    let cell = |mut names: Vec<&str>| {
        names.sort_unstable();
        names.join(", ")
    };
    let ours = |is_stand_in| {
        let members = object.iter().flat_map(|object| object.members);
        cell(members.filter(|member| member.is_stand_in == is_stand_in).map(|member: &Member| member.name).collect())
    };
    let absent = |is_on_purpose| {
        let absences = extension().unwrap().absences.iter().filter(|absence| absence.object == name);
        cell(absences.filter(|absence| absence.is_on_purpose == is_on_purpose).map(|absence| absence.member).collect())
    };
    let title = if object.is_some() { format!("[{name}]({name}.md)") } else { name.to_owned() };
    format!("| {title} | {} | {} | {} | {} |\n", ours(false), ours(true), absent(false), absent(true))
}

fn index() -> String {
    let ours = objects().iter().map(|object| object.name);
    let mut names: Vec<_> = ours.chain(extension().unwrap().absences.iter().map(|absence| absence.object)).collect();
    names.sort_unstable();
    names.dedup();
    format!(
        "{}\n\n# LitDev's objects\n\n\
         A *stand-in* does less than the original, and its page says what. A program that uses an absent member is refused\n\
         before it runs: see [LitDev](../../litdev.md). A member that is not named here is missing too.\n\n\
         | Object | Working | Stand-in | Absent: missing | Absent: left out on purpose |\n| --- | --- | --- | --- | --- |\n{}",
        note(SOURCE),
        names.into_iter().map(row).collect::<String>()
    )
}

#[test]
fn the_manual_is_up_to_date() {
    let path = |name: &str| format!("{}/../../docs/reference/litdev/{name}.md", env!("CARGO_MANIFEST_DIR"));
    expect_file![path("README")].assert_eq(&index());
    for object in objects() {
        expect_file![path(object.name)].assert_eq(&page(object, SOURCE));
    }
}
