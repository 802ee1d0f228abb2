use egui::{Color32, FontId, RawInput, TextFormat, TextWrapMode, text::TextWrapping};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_segmentation::UnicodeSegmentation;

use super::*;
use crate::view::fonts::Fonts;
use crate::view::text::{colored, prose};

fn context(scale: f32) -> Context {
    let ctx = Context::default();
    Fonts::install(&ctx, Default::default());
    ctx.add_plugin(Layouts::default());
    ctx.set_pixels_per_point(scale);
    crate::view::theme::apply(&ctx, &Default::default());
    ctx
}

/// What `show` gives, and the galleys that it paints.
fn pass<T>(ctx: &Context, mut show: impl FnMut(&mut Ui) -> T) -> (T, Vec<Arc<Galley>>) {
    let mut result = None;
    let output = ctx.run_ui(RawInput::default(), |ui| result = Some(show(ui)));
    let galley = |shape: &Shape| if let Shape::Text(text) = shape { Some(text.galley.clone()) } else { None };
    let galleys = output.shapes.iter().filter_map(|entry| galley(&entry.shape)).collect();
    output.drop_without_applying_deltas();
    (result.unwrap(), galleys)
}

fn plain(text: &str, width: f32) -> LayoutJob {
    LayoutJob::simple(text.into(), FontId::proportional(15.0), Color32::BLACK, width)
}

fn code(text: &str) -> TextLayout {
    pass(&context(1.0), |ui| lay_out(ui, colored(ui, text, &FontId::monospace(15.0)))).0
}

/// The characters that have ink, from left to right, by where the mesh has it. Hebrew is given as capitals, `A` for `א`.
fn seen(galley: &Galley) -> String {
    let row = |row: &egui::epaint::text::PlacedRow| {
        let inked = row.glyphs.iter().filter(|glyph| !glyph.chr.is_whitespace());
        let mut inked: Vec<_> =
            inked.map(|glyph| (row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x, glyph.chr)).collect();
        inked.sort_by(|one, other| one.0.total_cmp(&other.0));
        let latin = |letter| ('א'..='ת').zip('A'..).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
        inked.into_iter().map(|(_, letter)| latin(letter)).collect::<String>()
    };
    galley.rows.iter().map(row).collect::<Vec<_>>().join("|")
}

#[test]
fn any_widgets_mixed_text_is_painted_in_order() {
    let (_, galleys) = pass(&context(1.0), |ui| {
        ui.label("אב run גד 12.");
        ui.label("run אב גד");
        drop(ui.button("open the אב גד file now"));
        ui.label("such as אב = 0");
        ui.label("\u{5D0} ١٢٣ f()");
    });
    let seen: Vec<_> = galleys.iter().map(|galley| seen(galley)).collect();
    assert_eq!(seen, [".12DCrunBA", "DCBArun", "opentheDCBAfilenow", "suchasBA=0", "f()١٢٣A"]);
}

#[test]
fn a_wrapped_label_in_a_dialog_starts_at_the_top_and_stays_in_its_room() {
    let ctx = context(1.0);
    for width in (60..200).step_by(3) {
        let show = |ui: &mut Ui| {
            let label = |ui: &mut Ui| {
                ui.set_width(width as f32);
                ui.label("אב גדהוזח Turtle.Move(100), טיכ למנסעפ 12 צקרשת Run אבג דהוזחטי.").rect
            };
            egui::Modal::new(egui::Id::NULL).show(ui, label).inner
        };
        pass(&ctx, show);
        let (room, galleys) = pass(&ctx, show);
        assert!(seen(&galleys[0]).split('|').next().unwrap().ends_with("BA"));
        assert!(galleys[0].size().y <= room.height() + 0.5, "{width}");
    }
}

#[test]
fn a_leftward_paragraph_starts_at_the_top_right_and_keeps_its_code_in_order() {
    let (_, galleys) = pass(&context(1.0), |ui| {
        ui.set_max_width(110.0);
        prose(ui, &session::content::prose::read("אב `ג = f(1)` דדדדדדדדד ה"));
    });
    assert_eq!(seen(&galleys[0]), "C=f(1)BA|EDDDDDDDDD");
    assert!(galleys[0].rows.iter().all(|row| (row.rect().right() - 110.0).abs() < 1.0));
}

#[test]
fn a_bracket_amid_leftward_text_is_mirrored() {
    let ctx = context(1.0);
    let ((hebrew, latin), _) = pass(&ctx, |ui| (lay_out(ui, plain("א(", 99.0)), lay_out(ui, plain(")", 99.0))));
    assert_eq!(hebrew.galley.rows[0].glyphs[1].uv_rect, latin.galley.rows[0].glyphs[0].uv_rect);
}

#[test]
fn arabic_joins_up_after_a_latin_word() {
    let widths = |text| {
        let glyphs = pass(&context(1.0), |ui| lay_out(ui, plain(text, 999.0))).0.galley.rows[0].glyphs.clone();
        Vec::from_iter(glyphs.iter().filter(|glyph| glyph.chr == 'ب').map(|glyph| glyph.advance_width))
    };
    let (joined, alone) = (widths("Run ببب"), widths("ب")[0]);
    assert!(joined[0] < alone / 2.0 && joined[1] < alone / 2.0 && joined[2] > alone / 2.0, "{joined:?}");
}

#[test]
fn code_runs_rightward_and_each_text_and_comment_by_itself() {
    assert_eq!(seen(&code(r#"אב = "גד!" + "ה" ' וז run."#).galley), r#"BA="!DC"+"E"'.runGF"#);
}

#[test]
fn both_ends_of_a_leftward_text_have_a_caret_and_a_selection_covers_its_own_letters() {
    let line = code(r#""אבג""#);
    let [quote, start, _, _, end, after] = [0, 1, 3, 5, 7, 8].map(|offset| line.caret_x(offset));
    assert!(quote < end && end < start && start < after);
    assert_eq!([0, 1, 3, 5, 7, 8].map(|offset| line.offset_at(line.caret_x(offset))), [0, 1, 3, 5, 7, 8]);
    assert_eq!(line.spans(0..3), [Rangef::new(quote, end), Rangef::new(line.caret_x(3), start)]);
}

#[test]
fn a_caret_counts_letters_where_the_shaper_makes_more_glyphs_or_fewer() {
    for word in ["น้ำ", "क्षि", "👨‍👩‍👧", "لا"] {
        let (one, two) = (code(&format!("'{word} ")), code(&format!("'{word} x{word} ")));
        assert!(one.spans(1..1 + word.len())[0].span() > 5.0, "{word}");
        let x = 2 + word.len();
        assert!((two.spans(x..x + 1)[0].span() - code("x").caret_x(1)).abs() < 0.1, "{word}");
    }
}

#[test]
fn no_japanese_row_starts_with_a_stop_or_ends_with_an_opening_bracket() {
    let (ctx, text) = (context(1.0), "「実行」をおすと、カメが「ぐるっと」動きます。ちょっと、まって。");
    for width in (62..200).step_by(7) {
        let galley = pass(&ctx, |ui| lay_out(ui, plain(text, width as f32))).0.galley;
        let rows: Vec<_> = galley.rows.iter().map(|row| row.text()).collect();
        assert!(rows.len() > 1 && galley.size().x <= width as f32 + 0.5);
        assert!(!rows.iter().any(|row| row.starts_with(['。', '、', '」', 'っ']) || row.ends_with('「')), "{rows:?}");
    }
}

#[test]
fn a_cut_leftward_text_keeps_its_start() {
    let wrap = TextWrapping::from_wrap_mode_and_width(TextWrapMode::Truncate, 50.0);
    let galley = pass(&context(1.0), |ui| lay_out(ui, LayoutJob { wrap, ..plain("אבגדהוזחטיכלמנ", 0.0) })).0.galley;
    assert!(galley.elided && seen(&galley).ends_with("CBA") && galley.rows[0].size.x <= 50.5);
}

#[test]
fn latin_is_left_to_egui_and_other_layouts_last_only_while_they_are_shown() {
    let (ctx, kept) = (context(1.0), |ctx: &Context| ctx.plugin::<Layouts>().lock().0.len());
    let first = pass(&ctx, |ui| ui.label("אב")).1;
    assert!(Arc::ptr_eq(&first[0], &pass(&ctx, |ui| ui.label("אב")).1[0]));
    pass(&ctx, |ui| (ui.label("“Grüße” – Привет…"), lay_out(ui, plain("é", 9.0))));
    assert_eq!(kept(&ctx), 0);
}

#[test]
fn a_bold_heading_in_a_face_without_bold_has_more_ink() {
    let (_, galleys) = pass(&context(1.0), |ui| (ui.label("山"), ui.heading("山")));
    assert_eq!([galleys[0].num_vertices, galleys[1].num_vertices], [4, 8]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_has_a_glyph_for_each_character_and_a_caret_that_a_click_finds(
        parts in prop::collection::vec(
            "[a1 \"'(=.\t\n\rאבلاب\u{64E}١ےก\u{E33}\u{E49}क\u{94D}ि山。🐢\u{200D}\u{FE0F}\u{301}\u{200F}\u{202E}\u{202C}\u{2067}\u{2069}\u{2029}\u{5FF}]{0,9}",
            1..4,
        ),
        width in 0.0..150.0_f32,
        max_rows in 0..4_usize,
        scale in prop::sample::select(&[1.0, 1.25, 2.0]),
    ) {
        let text = format!("א{}", parts.concat());
        let mut job = plain("א", width);
        for (part, font) in parts.iter().zip([FontId::monospace(15.0), FontId::proportional(13.0)].iter().cycle()) {
            job.append(part, 3.0, TextFormat::simple(font.clone(), Color32::BLACK));
        }
        let ((wrapped, line), _) = pass(&context(scale), |ui| {
            ui.painter().galley(Default::default(), ui.painter().layout_job(job.clone()), Color32::BLACK);
            lay_out(ui, LayoutJob { wrap: TextWrapping { max_rows, ..job.wrap }, ..job.clone() });
            let line = LayoutJob::simple_singleline(text.clone(), FontId::default(), Color32::BLACK);
            (lay_out(ui, job.clone()), lay_out(ui, line))
        });
        prop_assert_eq!(wrapped.galley.end().index.0, text.chars().count());
        prop_assert!(wrapped.galley.rows.iter().all(|row| row.visuals.mesh.is_valid()));
        prop_assert!(line.galley.rect.expand(40.0).contains_rect(line.galley.mesh_bounds));
        for (offset, _) in text.grapheme_indices(true) {
            prop_assert_eq!(line.caret_x(line.offset_at(line.caret_x(offset))), line.caret_x(offset));
        }
    }
}
