//! Programs whose output was recorded on the original.

use std::fs;
use std::path::Path;

use syntax::source::decode_text;

use super::testing::play;

fn check_cases(folder: &str) {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let programs: Vec<_> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() == "sb").collect();
    assert!(programs.len() > 40, "{folder}");
    for path in programs {
        let read = |path: &Path| decode_text(&fs::read(path).unwrap());
        assert_eq!(play(&read(&path), "wait idle"), read(&path.with_extension("out")), "{}", path.display());
    }
}

#[test]
fn each_case_writes_what_the_original_did() {
    check_cases("../../tests/litdev");
}

#[test]
#[ignore = "needs ../shared"]
fn each_shared_case_writes_what_the_original_did() {
    check_cases("../../../shared/litdev/cases");
}
