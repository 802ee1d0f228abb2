//! Measuring, ordering and matching texts.

use crate::data::text_order;
use crate::tests::testing::{failure, values};

#[test]
fn a_text_is_as_wide_as_its_widest_line_and_as_tall_as_all() {
    let ratios =
        r#"LDText.GetWidth(two) / LDText.GetWidth("wide"); Math.Round(LDText.GetHeight(two) / LDText.GetHeight("i"))"#;
    assert_eq!(values("two = \"wide\" + LDText.LF + \"i\"", ratios), "1|2");
}

#[test]
fn letters_decide_before_accents_and_accents_before_capitals() {
    let texts = ["", " ", "!", "10", "9", "coop", "co-op", "e", "E", "é", "ea", "f"];
    assert!(texts.is_sorted_by(|one, other| text_order(one, other).is_lt()));
}

#[test]
fn patterns_follow_dot_net() {
    assert_eq!(values("", r#"LDRegex.Match("baa", "a*", "True")"#), "1= ;2=aa;4= ;");
    assert_eq!(values("", r#"LDRegex.Match("ab" + LDText.LF, "b$", "True")"#), "2=b;");
    assert_eq!(values("", r#"LDRegex.Replace("ab", "(?<x>a)(b)", "$1${x}$$$9$&", "True")"#), "ba$$9ab");
    assert!(failure(r#"x = LDRegex.Match("a", "(", "True")"#).contains("pattern"));
}

#[test]
fn many_hard_matches_stop_the_program_but_many_distant_ones_do_not() {
    let repeated = |part: &str| format!("s = \"{part}\"\nFor i = 1 To 7\ns = s + s\nEndFor\n");
    let hard = repeated("aaaaaaaaaaaaaaab") + r#"x = LDRegex.Match(s, "(a|a)*(?=c)|b", "True")"#;
    assert!(failure(&hard).contains("search"));
    let distant = repeated(&("a".repeat(600) + "bc"));
    assert_eq!(values(&distant, r#"Array.GetItemCount(LDRegex.Match(s, "(?<=b)c(?!c)", "True"))"#), "128");
}
