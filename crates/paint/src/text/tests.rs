use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::{Canvas, Face, Typeface};

const PANGRAM: &str = "The quick brown fox jumps over the lazy dog";

fn font(name: &str, size: f64) -> Font {
    Font { typeface: Typeface::named(name), size, bold: false, italic: false }
}

fn wrap(text: &str, font: Font, width: f64) -> Vec<String> {
    let text = TextLayout::wrapped(text, font, &Fonts::default(), width);
    text.lines().iter().map(|line| text.content()[line.clone()].to_owned()).collect()
}

/// The glyphs of a line from left to right, each with its place.
fn letters(line: &str, font: Font) -> Vec<Letter> {
    Typesetter::new(&Fonts::default(), &font).letters(line, f64::MIN, f64::MAX)
}

fn ids(line: &str) -> Vec<u32> {
    letters(line, font("", 10.0)).iter().map(|letter| letter.glyph.id).collect()
}

/// The sum of all levels, and of each times its column.
fn ink(text: &TextLayout) -> (f64, f64) {
    let mut canvas = Canvas::new(200, 80);
    Painter::new(&mut canvas).text(text, Affine::IDENTITY, Pixel::rgb(0));
    let levels = (0..80).flat_map(|y| (0..200).map(move |x| (x, y))).map(|(x, y)| (x, canvas.pixel(x, y).alpha()));
    levels.fold((0.0, 0.0), |(sum, moment), (x, level)| {
        (sum + f64::from(level), moment + f64::from(x * i32::from(level)))
    })
}

#[test]
fn named_fonts_are_within_two_percent_of_their_widths_on_windows() {
    // The pangram's width in ems, regular and bold, by the `string-pixel-width` package's measures of the real fonts.
    for (name, widths) in [
        ("Arial", [19.86, 21.44]),
        ("Times New Roman", [18.25, 19.34]),
        ("Courier New", [25.8, 25.8]),
        ("Georgia", [19.66, 22.83]),
        ("Verdana", [22.71, 25.28]),
        ("Comic Sans Ms", [20.87, 22.44]),
        ("Trebuchet Ms", [20.23, 21.16]),
        ("Impact", [17.85, 17.85]),
    ] {
        for (bold, ems) in [false, true].into_iter().zip(widths) {
            let width = Fonts::default().width_of(PANGRAM, &Font { bold, ..font(name, 1.0) });
            assert!((width / ems - 1.0).abs() < 0.02, "{name} is {width} ems wide");
        }
    }
    assert_eq!(Fonts::default().width_of("Äé", &font("Arial", 1000.0)), 667.0 + 556.0);
}

#[test]
fn fixed_width_fonts_give_every_letter_the_same_room() {
    for name in ["Consolas", "Courier New", "Lucida Console"] {
        assert_eq!(
            Fonts::default().width_of("iii", &font(name, 16.0)),
            Fonts::default().width_of("WWW", &font(name, 16.0))
        );
    }
}

#[test]
fn each_kind_of_line_end_starts_one_line() {
    let text = TextLayout::new("a\rb\nc\r\nd\n", font("", 10.0), &Fonts::default());
    assert_eq!(text.lines(), [0..1, 2..3, 4..5, 7..8, 9..9]);
}

#[test]
fn wrapping_breaks_between_words_and_cuts_long_ones_short() {
    let ten_letters = 61.0;
    let lines = wrap("one two three extraordinary to\nend", font("Courier", 10.0), ten_letters);
    assert_eq!(lines, ["one two ", "three ", "extraordi… ", "to", "end"]);
}

#[test]
fn the_default_font_wraps_where_tahoma_does_and_stays_inside() {
    let (line, font) = ("Pick your opponent:", Font { bold: true, ..font("", 15.0) });
    assert_eq!([152.0, 151.0].map(|width| wrap(line, font, width).len()), [1, 2]);
    assert!(Fonts::default().width_of(line, &font) > 152.5);
    assert_eq!(TextLayout::wrapped(line, font, &Fonts::default(), 152.0).size().width.round(), 152.0);
}

#[test]
fn scripts_without_spaces_wrap_too() {
    assert_eq!(wrap("これは、「本」です。", font("", 10.0), 31.0), ["これ", "は、", "「本」", "です。"]);
    assert_eq!(wrap("ภาษาไทยเป็นภาษา ที่ดี", font("", 10.0), 50.0), ["ภาษาไทย", "เป็นภาษา ", "ที่ดี"]);
    assert_eq!(wrap("ที่นี่", font("", 10.0), 8.0), ["ที่", "นี่"]);
}

#[test]
fn a_comma_where_arabic_wraps_stays_with_its_word() {
    let text = TextLayout::wrapped("جدا، مكتوبة", font("", 10.0), &Fonts::default(), 35.0);
    assert_eq!(ids(&text.marked_line(0)).into_iter().find(|&id| id != ids(" ")[0]), Some(ids("،")[0]));
}

#[test]
fn letters_are_ordered_joined_and_turned() {
    let apart = |line: &str| line.split_inclusive(|_| true).flat_map(ids).collect::<Vec<_>>();
    assert_eq!(ids("a אב 12 (ג) b"), apart("a (ג) 12 בא b"));
    assert_eq!(ids("ببب"), apart("\u{FE90}\u{FE92}\u{FE91}"));
    assert_eq!(ids("कि")[1], ids("क")[0]);
    assert_eq!(ids("\u{1112}\u{1161}\u{11AB}"), ids("한"));
    assert_eq!(ids("fi AV\u{5D0}")[..5], apart("fi AV"));
}

#[test]
fn an_emoji_sequence_is_one_picture() {
    for emoji in ["👍🏽", "👨‍👩‍👧", "🇯🇵", "❤\u{FE0F}", "1\u{FE0F}\u{20E3}", "🏳\u{FE0F}‍🌈", "🥳", "😀"]
    {
        let width = |text| Fonts::default().width_of(text, &font("", 10.0));
        assert_eq!(width(emoji), width("🐢"), "{emoji}");
        assert!(!ids(emoji).contains(&0), "{emoji}");
    }
}

#[test]
fn every_script_shows_in_every_family_and_style() {
    let line = "مرحبا ہے שלום किताब ที่นี่ やま 简體 산 🐢 ⭐ 𝄞 🗀 ⑮ ދި বাং ਪੰ ગુ ଓଡ଼ த తె ಕ മ සි မြ አ ខ្មែ";
    for name in ["Tahoma", "Consolas", "Times"] {
        for [bold, italic] in [[false, false], [true, false], [false, true], [true, true]] {
            assert!(letters(line, Font { bold, italic, ..font(name, 10.0) }).iter().all(|letter| letter.glyph.id != 0));
        }
    }
}

#[test]
fn a_font_with_one_style_is_emboldened_and_slanted() {
    for text in ["山", "ที่", "कि", "🐢", "الہ"] {
        let ink =
            |bold, italic| ink(&TextLayout::new(text, Font { bold, italic, ..font("", 40.0) }, &Fonts::default()));
        let ((plain, moment), (bold, _), (italic, slanted_moment)) =
            (ink(false, false), ink(true, false), ink(false, true));
        assert!(bold > 1.15 * plain && slanted_moment / italic > moment / plain + 0.5, "{text}");
    }
}

#[test]
fn each_character_of_the_emoji_font_is_called_for_or_in_dejavu() {
    let [emoji, sans] = [Face::EMOJI, Face::SANS].map(|face| harfrust::Font::new(face.bytes(), 0).unwrap());
    let shown = emoji.charmap().unicodes().filter_map(|(code, _)| char::from_u32(code));
    let lacking =
        shown.filter(|&code| (' '..'\u{E0000}').contains(&code) && sans.charmap().map_unicode(code).is_none());
    assert_eq!(String::from_iter(lacking.filter(|&code| Face::for_character(code) != Some(Face::EMOJI))), "");
}

#[test]
fn a_selection_across_directions_is_in_pieces() {
    let text = TextLayout::new("abאבגcd", font("", 10.0), &Fonts::default());
    let spans = text.spans(0, 1..4);
    assert_eq!(spans, [text.x_of(1)..text.x_of(2), text.x_of(4)..spans[1].end]);
    assert!(text.x_of(8) < text.x_of(6) && text.x_of(6) < text.x_of(4));
}

#[test]
fn only_the_start_of_a_huge_line_is_shaped() {
    let line = "ببب ".repeat(5000);
    let shown = ids(&line);
    assert_eq!(shown.len(), line.chars().count());
    assert_eq!(shown[shown.len() - 4..], ["ب", "ب", "ب", " "].map(|letter| ids(letter)[0]));
}

fn mixed_text() -> impl Strategy<Value = String> {
    let tricky = "a (1\t\n\r-.\u{301}\u{1C}\u{85}\u{2029}\u{200B}\u{200D}\u{200F}\u{202E}\u{2067}\u{2069}\u{FE0F}\u{20E3}\u{600}\
        אבָلاہकि्ที่เำ山。\u{1112}\u{1161}👍🏽🇯♥😀";
    let character = prop_oneof![9 => select(Vec::from_iter(tricky.chars())), 1 => any::<char>()];
    vec(character, 0..24).prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_set_whole_in_the_faces_that_it_calls_for(
        content in mixed_text(),
        name in select(&["", "Times", "Courier", "Webdings"][..]),
        [bold, italic] in any::<[bool; 2]>(),
        bound in 0.0..80.0,
    ) {
        let (font, fonts) = (Font { bold, italic, ..font(name, 10.0) }, Fonts::default());
        let text = TextLayout::new(&content, font, &fonts);
        for (number, line) in text.lines().iter().enumerate() {
            let mut clusters: Vec<_> = text.typesetter().clusters(&content[line.clone()]).collect();
            clusters.sort_by_key(|cluster| cluster.start);
            let end = clusters.iter().try_fold(0, |end, cluster| (cluster.start == end).then_some(cluster.end));
            prop_assert_eq!(end, Some(line.len()));
            let offset = text.offset_near(number, bound);
            prop_assert!(content.is_char_boundary(offset) && text.x_of(offset).is_finite());
        }
        let mut canvas = Canvas::new(64, 64);
        Painter::new(&mut canvas).text(&TextLayout::wrapped(&content, font, &fonts, bound), Affine::IDENTITY, Pixel::rgb(0));
        let named = Face::for_text(&content);
        prop_assert!(fonts.faces_used().into_iter().all(|face| !face.is_on_demand() || named.contains(&face)));
    }
}
