//! Colors, formulas and dates.

use chrono::NaiveDate;
use engine::world::color::NAMES;
use proptest::prelude::*;

use crate::data::{dates, hsl};
use crate::tests::testing::{seeded, values};

const QUIET: &str = "LDUtilities.ShowErrors = \"False\"";

#[test]
fn every_named_color_is_a_property() {
    for (name, color) in NAMES.iter().filter(|(_, color)| color.alpha == u8::MAX) {
        assert_eq!(values("", &format!("LDColours.{name}")), color.to_string());
    }
}

#[test]
fn colors_come_apart_and_a_bad_one_gives_zero() {
    let parts =
        ["Red", "Green", "Blue", "Hue", "Saturation", "Lightness"].map(|part| format!("LDColours.Get{part}(c)"));
    assert_eq!(values("c = \"Magenta\"", &parts.join("; ")), "255|0|255|300|1|0.5");
    assert_eq!(values(&format!("{QUIET}\nc = \"no\""), &parts.join("; ")), "0|0|0|0|0|0");
    assert_eq!(values(QUIET, r#"LDColours.SetOpacity("Red", 128.9); LDColours.SetOpacity("no", 1)"#), "#80FF0000|no");
}

#[test]
fn a_formula_that_is_malformed_or_too_deep_gives_nothing() {
    for formula in ["+0", ".5", "5.", "true+1", "Math.Round(1, 2)", &"(".repeat(5000), &"-".repeat(5000)] {
        assert_eq!(values(QUIET, &format!("LDMath.Evaluate2(\"{formula}\")")), "");
    }
    assert_eq!(values("", r#"LDMath.Evaluate2("not (1 > 2) ? iif(true, 7 MOD 4, 0) : 9")"#), "3");
}

#[test]
fn now_is_the_clocks_day() {
    let years = "LDDateTime.GetYear(LDDateTime.NowOADate()); LDDateTime.GetYear(LDDateTime.ToOADate(LDDateTime.Now()))";
    assert_eq!(values("", years), values("", "Clock.Year; Clock.Year"));
}

#[test]
fn dates_are_read_in_many_spellings() {
    let today = NaiveDate::from_ymd_opt(2024, 2, 9).unwrap();
    for text in ["9 Feb 2024 18:05", "February 9, 2024 6:05 pm", "2024-02-09T18:05:00.25", "2/9/24 18:05", "6:05PM"] {
        assert_eq!(dates::parse(text, today).map(dates::format).as_deref(), Some("2/9/2024 6:05:00 PM"), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_color_survives_the_trip_through_hsl(rgb in any::<[u8; 3]>()) {
        prop_assert_eq!(hsl::to_rgb(hsl::from_rgb(rgb)), rgb);
    }

    #[test]
    fn a_moment_survives_the_trip_through_its_day_number(days in -600_000.0..2_900_000.0_f64) {
        let moment = dates::from_day_number(days);
        prop_assert_eq!(moment.and_then(dates::to_day_number).and_then(dates::from_day_number), moment);
    }
}
