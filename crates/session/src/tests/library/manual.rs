use engine::library::OBJECTS;
use expect_test::expect_file;

use crate::testing::manual::{note, page};

const SOURCE: &str = "crates/engine/src/library";

fn index() -> String {
    let rows: String = OBJECTS
        .iter()
        .map(|object| format!("| [{0}]({0}.md) | {1} |\n", object.name, object.help().replace('\n', " ")))
        .collect();
    format!(
        "{}\n\n# The Small Basic library\n\n\
         Everything that your program can use belongs to one of these objects. Each has *methods*, which do something,\n\
         *properties*, which hold a value, and sometimes *events*, which start one of your subs. Every example is a whole\n\
         program that you can copy and run.\n\n| Object | What it is for |\n| --- | --- |\n{rows}\n\
         [LitDev's objects](litdev/README.md) have pages of their own.\n",
        note(SOURCE)
    )
}

#[test]
fn the_manual_is_up_to_date() {
    let path = |name: &str| format!("{}/../../docs/reference/{name}.md", env!("CARGO_MANIFEST_DIR"));
    expect_file![path("README")].assert_eq(&index());
    for object in OBJECTS {
        expect_file![path(object.name)].assert_eq(&page(object, SOURCE));
    }
}
