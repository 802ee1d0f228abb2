//! Reads the names in a zip that Windows made.
//!
//! They are in the computer's own code page, and the zip does not say which. The right one is that in which the
//! program's texts name the files.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::PathBuf;

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS};
use oem_cp::code_table::DECODING_TABLE_CP_MAP;
use syntax::source::decode_text;

use super::Bundle;
use crate::files::{folded, has_ending};

/// The zip format's own comes first, and wins a tie.
const SINGLE_BYTE_PAGES: [u16; 11] = [437, 850, 852, 857, 866, 737, 775, 862, 720, 855, 874];
/// How much of the programs is looked through.
const LONGEST_CODE: usize = 1 << 20;

/// Takes each such file's path in `bundle` with the bytes of its name, and gives it with the path that it should have.
pub fn corrections(bundle: &Bundle, legacy: Vec<(PathBuf, Vec<u8>)>) -> Vec<(PathBuf, PathBuf)> {
    if legacy.is_empty() {
        return Vec::new();
    }
    let programs = bundle.iter().filter(|(path, _)| has_ending(path, &["sb", "smallbasic"]));
    let code: String =
        programs.map(|(_, bytes)| decode_text(&bytes[..bytes.len().min(LONGEST_CODE)])).take(8).collect();
    let code = folded(&code);
    let known: HashSet<_> = foreign_runs(&code).collect();

    let names = || legacy.iter().map(|(_, name)| name);
    let tables = SINGLE_BYTE_PAGES.iter().filter_map(|page| DECODING_TABLE_CP_MAP.get(page));
    let single = tables.map(|table| names().map(|name| table.decode_string_lossy(name)).collect::<Vec<_>>());
    let double = [SHIFT_JIS, GBK, EUC_KR, BIG5]
        .map(|page| names().map(|name| page.decode_without_bom_handling(name).0.into_owned()).collect());
    let matches = |name: &String| foreign_runs(&folded(name)).filter(|run| known.contains(run)).count();
    let best = single.chain(double).min_by_key(|names| Reverse(names.iter().map(matches).sum::<usize>()));
    legacy
        .into_iter()
        .zip(best.unwrap_or_default())
        .filter_map(|((old, _), new)| Some((old, enclosed(&new)?)))
        .collect()
}

/// The stretches that are not ASCII. A program often puts a name together, but not out of parts of these.
fn foreign_runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_ascii()).filter(|run| !run.is_empty())
}

/// `None` if the name is not plainly one inside a folder.
fn enclosed(name: &str) -> Option<PathBuf> {
    let is_plain = |part: &&str| !matches!(*part, "" | "." | "..") && !part.contains(':');
    name.split(['/', '\\']).map(|part| Some(part).filter(is_plain)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::bundle_of;

    #[test]
    fn names_are_read_as_the_program_spells_them_and_stay_inside() {
        let bundle = bundle_of(&[("a.sb", "x = \"кот\" + n + \".png\"".as_bytes())]);
        let names: [&[u8]; 3] = [b"art/\xAA\xAE\xE21.png", b"\xAA/../../a", b"\xAA:"];
        let corrected = corrections(&bundle, names.map(|name| (PathBuf::new(), name.to_vec())).into());
        assert_eq!(corrected, [(PathBuf::new(), "art/кот1.png".into())]);
    }
}
