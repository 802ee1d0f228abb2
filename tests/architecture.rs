//! The rules of `docs/architecture.md` that neither the compiler nor a lint can hold.

#![allow(clippy::disallowed_methods, clippy::unwrap_used, reason = "these tests read the source")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use engine::library::OBJECTS;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// The path and code of each source file below `folder`, without tests and comment lines.
fn product_code(folder: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(Path::new(ROOT).join(folder)) {
        let path = entry.unwrap().path().strip_prefix(ROOT).unwrap().to_string_lossy().replace('\\', "/");
        if path.ends_with(".rs") && !path.split(['/', '.']).any(|part| matches!(part, "tests" | "testing" | "benches"))
        {
            let text = read(&path);
            let lines: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            let tests = lines.iter().position(|line| *line == "mod tests {").unwrap_or(lines.len());
            let attributes = lines[..tests].iter().rev().take_while(|line| line.starts_with("#[")).count();
            files.push((path, lines[..tests - attributes].join("\n")));
        }
    }
    assert!(!files.is_empty(), "{folder}");
    files
}

/// The rows of the page's table with this first heading, each as its cells without code marks.
fn table(heading: &str) -> Vec<Vec<String>> {
    let page = read("docs/architecture.md");
    let rows = page.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |"))).skip(2);
    let cells = |row: &str| row.trim_matches('|').split('|').map(|cell| cell.trim().replace('`', "")).collect();
    rows.take_while(|line| line.starts_with('|')).map(cells).collect()
}

#[test]
fn each_crate_uses_just_the_crates_that_the_page_says_and_all_are_above_it() {
    let mut above = BTreeSet::new();
    for row in table("crate") {
        let manifest = read(&format!("crates/{}/Cargo.toml", row[0]));
        let sections = manifest.split("\n[").filter(|section| !section.lines().next().unwrap().contains("dev-"));
        let used: BTreeSet<_> = sections
            .flat_map(str::lines)
            .filter_map(|line| line.strip_prefix("sbrun-")?.split(['.', ' ']).next())
            .collect();
        assert_eq!(used, row[2].split(", ").filter(|name| !name.is_empty()).collect(), "{}", row[0]);
        assert!(used.iter().all(|name| above.contains(*name)), "{}", row[0]);
        above.insert(row[0].clone());
    }
    let folders = fs::read_dir(Path::new(ROOT).join("crates")).unwrap();
    assert_eq!(above, folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect());
}

#[test]
fn each_module_of_the_engine_uses_only_those_above_it() {
    let order: Vec<_> = table("module").into_iter().map(|row| row[0].clone()).collect();
    for (path, code) in product_code("crates/engine/src").iter().filter(|(path, _)| !path.ends_with("src/lib.rs")) {
        let own = path.split(['/', '.']).nth(3).unwrap();
        let allowed = &order[..=order.iter().position(|module| module == own).expect(path)];
        for rest in code.split("crate::").skip(1) {
            let used = rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap();
            assert!(allowed.iter().any(|module| module == used), "{path} uses crate::{used}");
        }
    }
}

#[test]
fn only_the_front_ends_are_let_off_the_purity_lints() {
    let is_front_end = |path: &str| ["crates/desktop/", "crates/web/"].iter().any(|start| path.starts_with(start));
    // It copies the fonts while building, and is no part of the program.
    let is_build_script = |path: &str| path == "crates/paint/build.rs";
    for (path, code) in product_code("crates").iter().filter(|(path, _)| !is_front_end(path) && !is_build_script(path))
    {
        assert!(!code.contains("clippy::disallowed"), "{path}");
    }
}

#[test]
fn each_crate_has_the_workspaces_lints_and_only_the_desktop_may_be_unsafe() {
    let section = |manifest: &str, name: &str| -> BTreeSet<String> {
        let lines = manifest.lines().skip_while(|line| *line != format!("[{name}]")).skip(1);
        lines.take_while(|line| !line.is_empty()).map(String::from).collect()
    };
    let (workspace, desktop) = (read("Cargo.toml"), read("crates/desktop/Cargo.toml"));
    assert!(section(&workspace, "workspace.lints.rust").contains("unsafe_code = \"forbid\""));
    assert!(section(&desktop, "lints.rust").contains("unsafe_code = \"deny\""));
    assert!(section(&desktop, "lints.clippy").is_superset(&section(&workspace, "workspace.lints.clippy")));
    for row in table("crate").iter().filter(|row| row[0] != "desktop") {
        assert!(read(&format!("crates/{}/Cargo.toml", row[0])).contains("[lints]\nworkspace = true"), "{}", row[0]);
    }
}

#[test]
fn no_file_outside_the_library_knows_a_member_by_name() {
    let exceptions = [
        // It suggests members for other languages' words, and its own test finds each in the table.
        "crates/engine/src/check/foreign_idioms.rs",
        // A picture is called ImageList1, whichever member loaded it.
        "crates/engine/src/world/graphics/images.rs",
    ];
    let members = OBJECTS.iter().flat_map(|object| object.members).map(|member| member.name);
    // A name of one word, such as Left or Text, is also a key or a kind of shape.
    let names = members.chain(OBJECTS.iter().map(|object| object.name));
    let names: Vec<_> = names.filter(|name| name.matches(char::is_uppercase).count() > 1).collect();
    let mut found = Vec::new();
    for (path, code) in product_code("crates").into_iter().chain(product_code("src")) {
        if !["crates/engine/src/library/", "crates/litdev/"].iter().any(|library| path.starts_with(library))
            && !exceptions.iter().any(|start| path.starts_with(start))
        {
            let lookups =
                ["find_object(\"", "find_member(\"", "member.name == \"", "member.object == \""].map(String::from);
            let signs = names.iter().map(|name| format!("\"{name}\"")).chain(lookups);
            found.extend(signs.filter(|sign| code.contains(sign)).map(|sign| format!("{path}: {sign}")));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_root_crate_offers_only_main() {
    let public: Vec<_> = read("src/lib.rs").lines().filter(|line| line.starts_with("pub ")).map(String::from).collect();
    assert_eq!(public, ["pub use cli::main;"]);
    let _: fn() -> std::process::ExitCode = sbrun::main;
}
