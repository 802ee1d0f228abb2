//! The memory and disk forms of a file system keep one contract.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::Arc;

use desktop::Disk;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use session::files::{EntryKind, FileSystem, FileTree, MemoryFileSystem, TemporaryFolder};

const OPERATIONS: [&str; 9] =
    ["metadata", "list", "read", "create", "replace", "append", "folders", "remove file", "remove folder"];
const PATHS: [&str; 6] = ["a", "b", "a/a", "a/b", "a/b/c", "./b/é"];

fn both_forms() -> [Arc<dyn FileSystem>; 2] {
    [Arc::new(MemoryFileSystem::default()), Arc::new(Disk)]
}

fn apply(tree: &dyn FileTree, operation: &str, path: &Path, mut bytes: &[u8]) -> io::Result<String> {
    let done = |()| String::new();
    match operation {
        "metadata" => {
            tree.metadata(path).map(|found| format!("{:?}", (found.kind == EntryKind::File).then_some(found.length)))
        }
        "list" => tree.list(path).map(|mut names| {
            names.sort();
            format!("{names:?}")
        }),
        "read" => tree.read(path).map(|bytes| format!("{bytes:?}")),
        "create" => tree.create_new(path, &mut bytes).map(done),
        "replace" => tree.replace(path, &mut bytes).map(done),
        "append" => tree.append(path, bytes).map(done),
        "folders" => tree.create_folders(path).map(done),
        "remove file" => tree.remove_file(path).map(done),
        _ => tree.remove_folder(path).map(done),
    }
}

/// What each step gives in a new folder, and then what is in it.
fn transcript(
    files: Arc<dyn FileSystem>,
    is_confined: bool,
    steps: &[(&str, &str)],
) -> Vec<Result<String, Option<ErrorKind>>> {
    let folder = TemporaryFolder::new(files.clone()).unwrap();
    let confined = files.confine(folder.path()).unwrap();
    let (tree, top): (&dyn FileTree, _) =
        if is_confined { (&*confined, Path::new("")) } else { (&*files, folder.path()) };
    let last_looks = PATHS.into_iter().flat_map(|path| [("list", path), ("read", path)]);
    let results = steps.iter().copied().chain(last_looks).zip(0..);
    let results = results.map(|((operation, path), number)| apply(tree, operation, &top.join(path), &[number; 2]));
    // Systems disagree on why some things fail. The memory form follows Linux.
    results.map(|result| result.map_err(|error| cfg!(target_os = "linux").then(|| error.kind()))).collect()
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_same_operations_give_the_same_results(
        is_confined: bool,
        steps in prop::collection::vec((prop::sample::select(&OPERATIONS[..]), prop::sample::select(&PATHS[..])), 1..25),
    ) {
        let [memory, disk] = both_forms().map(|files| transcript(files, is_confined, &steps));
        prop_assert_eq!(memory, disk);
    }
}

#[test]
fn nothing_leads_out_of_a_confined_folder_and_a_temporary_one_goes() {
    for files in both_forms() {
        let folder = TemporaryFolder::new(files.clone()).unwrap();
        let (diary, own) = (folder.path().join("diary"), folder.path().join("game/own"));
        [&diary, &own].into_iter().for_each(|path| files.write_if_missing(path, b"kept").unwrap());
        let game = files.confine(&folder.path().join("game")).unwrap();
        for (operation, path) in
            OPERATIONS.into_iter().flat_map(|operation| [(operation, Path::new("../diary")), (operation, &diary)])
        {
            assert!(apply(&*game, operation, path, b"x").is_err(), "{operation} {path:?}");
        }
        assert_eq!([files.read(&diary).unwrap(), game.read(Path::new("own")).unwrap()], [b"kept"; 2]);
        assert_eq!(files.files_in(folder.path()), [diary.clone(), own]);
        drop((game, folder));
        assert!(!files.exists(&diary));
    }
}
