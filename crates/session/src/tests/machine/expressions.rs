use proptest::prelude::*;

use crate::testing::{output, seeded};

#[test]
fn halves_of_a_character_may_be_written_from_two_parts() {
    let halves = "a = Text.GetCharacter(55357)\nb = Text.GetCharacter(56832)\nTextWindow.Write(1)";
    assert_eq!(output(&format!("{halves}\nTextWindow.Write(\"I am \" + a + b)")), "1I am \u{1F600}");
}

#[test]
fn keys_within_keys_take_no_longer_than_their_depth() {
    for form in [r#"a[X + " is the key"]"#, r#"a[Text.Append(X, " is the key")]"#, "a[Text.GetSubText(X, 1, 1)]"] {
        let nested = (0..30).fold("a[1]".to_owned(), |inner, _| form.replace('X', &inner));
        assert_eq!(output(&format!("a = \"1=1;1 is the key=1;\"\na[2] = 2\nb = {nested}\nTextWindow.Write(b)")), "1");
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn a_row_of_plus_signs_means_one_after_another(parts in prop::collection::vec(r#""(a|tr|ue|e|1| |-|0\.50|é|a longer piece of text)?"|7|p|p\[9\]"#, 3..6)) {
        let bracketed = parts.iter().skip(1).fold(parts[0].clone(), |sum, part| format!("({sum} + {part})"));
        let written = |sum: &str| output(&format!("p[1] = 2\nTextWindow.Write({sum})"));
        prop_assert_eq!(written(&parts.join(" + ")), written(&bracketed));
    }
}
