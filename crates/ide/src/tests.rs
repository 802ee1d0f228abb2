//! Half-typed programs, with `|` standing for the caret.

use engine::library::OBJECTS;
use messages::Catalogue;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use syntax::KEYWORDS;
use syntax::source::Source;

use super::*;

fn unmarked(marked: &str) -> (String, usize) {
    (marked.replace('|', ""), marked.find('|').unwrap())
}

fn suggestions(marked: &str) -> Vec<String> {
    let (text, offset) = unmarked(marked);
    let found = complete(&text, offset, &outline(&text), false);
    found.into_iter().flat_map(|found| found.suggestions).map(|suggestion| suggestion.word).collect()
}

fn target(marked: &str) -> Option<HoverTarget> {
    let (text, offset) = unmarked(marked);
    hover(&text, offset)
}

#[test]
fn suggestions_fit_their_place() {
    assert_eq!(suggestions("Tur|"), ["Turtle"]);
    assert_eq!(suggestions("turtle.pen|"), ["PenDown", "PenUp"]);
    assert_eq!(suggestions("score = 1\r\nSub Scold\r\nEndSub\r\nx = sco|\r\ny = 2"), ["score", "Scold"]);
    assert_eq!(suggestions("again:\nage = 1\nGoto a|"), ["again"]);
    for quiet in ["x = \"Tur|", "x = \"my Tur|", "' Tur|", "Sub Tur|", "x = 1|", "x = |"] {
        assert_eq!(suggestions(quiet), [""; 0], "{quiet}");
    }
}

#[test]
fn colors_are_offered_where_a_color_is_taken() {
    assert_eq!(suggestions("GraphicsWindow.PenColor = \"hot|"), ["HotPink"]);
    assert_eq!(suggestions("GraphicsWindow.SetPixel(Math.Max(1, 2), 3, \"hot|"), ["HotPink"]);
    assert_eq!(suggestions("TextWindow.ForegroundColor = \"DarkR|"), ["DarkRed"]);
    for quiet in [
        "TextWindow.ForegroundColor = \"hot|",
        "GraphicsWindow.PenColor = \"Red\"|",
        "GraphicsWindow.SetPixel(\"hot|",
        "GraphicsWindow.Title = \"hot|",
    ] {
        assert_eq!(suggestions(quiet), [""; 0], "{quiet}");
    }
}

#[test]
fn help_follows_the_caret() {
    let title = |marked| target(marked).map(HoverTarget::title);
    assert_eq!(title("Tur|tle.Move(1)").unwrap(), "Turtle");
    assert_eq!(title("x = 1\nTurtle.Move(Math.Abs(1|))\ny = 2").unwrap(), "Math.Abs(number)");
    assert_eq!(title("Turtle.Move(Math.Abs(1) + |2)").unwrap(), "Turtle.Move(distance)");
    assert_eq!(title("while x < |3").unwrap(), "While");
    assert_eq!(title("x = |3"), None);
}

#[test]
fn the_parameter_at_the_caret_is_explained() {
    let parameter = |marked| target(marked).unwrap().parameter(Catalogue::english());
    let (name, help) = parameter("Turtle.MoveTo(Math.Max(1, 2), |").unwrap();
    assert!(name == "y" && !help.is_empty() && help != parameter("Turtle.MoveTo(|").unwrap().1);
    assert_eq!(parameter("Turtle.MoveTo(1, 2, |"), None);
    assert_eq!(parameter("Turtle.Mo|veTo(1, 2)"), None);
}

#[test]
fn all_help_goes_through_the_catalogue() {
    let members = OBJECTS.iter().flat_map(|object| object.members).map(|member| HoverTarget::Member(member, Some(0)));
    let objects = OBJECTS.iter().map(|object| HoverTarget::Object(object));
    for target in members.chain(objects).chain(KEYWORDS.map(|(_, kind)| HoverTarget::Keyword(kind))) {
        let parameter = target.parameter(Catalogue::pseudo()).map(|(_, help)| help).unwrap_or_default();
        let help = target.explanation(Catalogue::pseudo()) + &parameter;
        assert!(!help.is_empty() && !help.contains(|letter: char| letter.is_ascii_alphabetic()), "{help}");
    }
}

#[test]
fn each_keyword_has_an_example_that_uses_it_or_its_partner_correctly() {
    for (word, kind) in KEYWORDS {
        let target = HoverTarget::Keyword(kind);
        assert!(target.example().contains(word) || target.explanation(Catalogue::english()).contains(word), "{word}");
        assert_eq!(engine::check::check(&Source::new("example.sb", target.example())).diagnostics, [], "{word}");
    }
}

#[test]
fn each_piece_of_a_line_has_its_kind() {
    use HighlightKind::*;
    let kinds: Vec<_> = highlight("If x.y > clock.Hour + 1 + \"a\" ' b").into_iter().map(|(kind, _)| kind).collect();
    assert_eq!(
        kinds,
        [Keyword, Plain, Plain, Member, Plain, Object, Plain, Member, Plain, Number, Plain, Text, Comment, Plain]
    );
}

#[test]
fn a_half_typed_program_still_has_an_outline() {
    use DefinitionKind::*;
    let found = outline("Score = 0\nSub Play\nFor i = 1 To 3\nscore = \nSCORE = i + unset\nagain:\nSub");
    let found: Vec<_> = found.iter().map(|definition| (definition.name.as_str(), definition.kind)).collect();
    assert_eq!(found, [("Score", Variable), ("Play", Sub), ("i", Variable), ("again", Label)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_offset_in_any_text_will_do(text in "(If |Goto |Turtle\\.|Math\\.Max\\(|[aé😀 ,=\r\n\"'()]){0,12}", offset in 0..60_usize) {
        if let Some(found) = complete(&text, offset, &outline(&text), true) {
            prop_assert!(text[found.start..text.floor_char_boundary(offset)].chars().all(is_in_word));
        }
        prop_assert!(hover(&text, offset).is_none_or(|target| !target.title().is_empty()));
        prop_assert_eq!(highlight(&text).iter().map(|(_, piece)| *piece).collect::<String>(), text);
    }

    #[test]
    fn a_renamed_program_has_the_same_mistakes(text in "(Sub a\n|EndSub\n|Goto é\n|é:\n|a\\(\\)\n|Timer\\.Tick = a\n|b = B \\+ 1\n|[b ,=\n\"(]){0,8}", offset in 0..40_usize) {
        let errors = |text: &str| engine::check::check(&Source::new("", text)).has_errors();
        if let Some(Ok(fix)) = mentions(&text, offset).map(|found| found.rename(&text, "fresh")) {
            prop_assert_eq!(errors(&fix.apply(&text)), errors(&text));
        }
    }
}

fn renamed(marked: &str, new: &str) -> String {
    let (text, offset) = unmarked(marked);
    let found = mentions(&text, offset).unwrap();
    match found.rename(&text, new) {
        Ok(fix) => {
            let mut changed = fix.apply(&text);
            changed.insert(found.end_after(new), '|');
            changed
        }
        Err(problem) => Catalogue::english().word(&problem),
    }
}

#[test]
fn renaming_changes_one_symbol_and_no_text_comment_or_member() {
    assert_eq!(
        renamed("For x = 1 To 2 ' x\nTurtle.X = |X + a[x]\na[x] = \"x\"\nEndFor\nx:", "side"),
        "For side = 1 To 2 ' x\nTurtle.X = side| + a[side]\na[side] = \"x\"\nEndFor\nx:"
    );
    assert_eq!(renamed("Timer.Tick = Go\nGo()\nSub G|o\nEndSub", "É"), "Timer.Tick = É\nÉ()\nSub É|\nEndSub");
    assert_eq!(renamed("again:\nGoto again|", "AGAIN"), "AGAIN:\nGoto AGAIN|");
}

#[test]
fn a_name_that_would_change_the_program_is_refused() {
    let program = "|a = 1\nSub Other\nEndSub";
    for (new, why) in [("endif", "own words"), ("turtle", "objects"), ("OTHER", "Line 2 already uses")] {
        assert!(renamed(program, new).contains(why), "{new}");
    }
    for new in ["", "2b", "my name", "a.b", "b'", "b\n"] {
        assert!(renamed(program, new).contains("starts with a letter"), "{new}");
    }
    assert!(renamed("|a = 1\nb = (a +", "c").contains("Line 2 has a in it"));
}

#[test]
fn only_texts_that_stand_for_colors_get_a_swatch() {
    let sets = |line: &str| colors_in(line).iter().map(|found| (found.set, found.color.is_some())).collect::<Vec<_>>();
    assert_eq!(sets("GraphicsWindow.SetPixel(1, 2, \"#F80\")"), [(ColorSet::Graphics, true)]);
    assert_eq!(sets("TextWindow.ForegroundColor = \"Pink\" ' no"), [(ColorSet::Console, false)]);
    assert_eq!(sets("If c[1] = \"red\" Or c[2] <> \"Tan\" Then"), [(ColorSet::Graphics, true); 2]);
    for line in ["TextWindow.Write(\"Red\")", "a[\"Red\"] = \"1\"", "GraphicsWindow.PenColor = \"#\" + a", "c = \"Red"]
    {
        assert_eq!(sets(line), [], "{line}");
    }
}

#[test]
fn the_reference_is_searched_by_name_and_by_help() {
    let found = |query: &str| {
        reference::search(query, Catalogue::english()).iter().map(|topic| topic.name()).collect::<Vec<_>>()
    };
    assert_eq!(found("turtle.move")[0], "Turtle.Move");
    assert_eq!(found("ENDFOR"), ["EndFor"]);
    assert!(found("circles").contains(&"GraphicsWindow.DrawEllipse".to_owned()), "{:?}", found("circles"));
    assert!(found("zzz").is_empty() && found(" ").is_empty());
    for topic in OBJECTS.iter().flat_map(|object| reference::members(object)) {
        assert!(found(&topic.name()).contains(&topic.name()));
    }
}

#[test]
fn translators_have_all_of_the_help() {
    let mut file = "### The help of Small Basic's objects and members, in Markdown.\n\
                    ### Made from their doc comments by: UPDATE_EXPECT=1 scripts/test translators\n"
        .to_owned();
    let entry = |id: &str, help: &str| {
        let help = help.replace('{', "\0").replace('}', "{ \"}\" }").replace('\0', "{ \"{\" }");
        let start = if help.contains('\n') { "\n    " } else { " " };
        format!("{id} ={start}{}\n", help.replace("\n\n", "\n\n    "))
    };
    let english = Catalogue::english();
    for &object in OBJECTS {
        file += &format!("\n## {}\n\n", object.name);
        for topic in [HoverTarget::Object(object)].into_iter().chain(reference::members(object)) {
            let id = format!("help-{}", topic.name().replace('.', "-"));
            file += &entry(&id, &topic.explanation(english));
            file.extend(topic.parameters(english).iter().map(|(name, help)| entry(&format!("{id}-{name}"), help)));
        }
    }
    expect_test::expect_file![concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages/en/library.ftl")].assert_eq(&file);

    // Those ids are the ones that are looked up.
    let shouting = file.lines().map(|line| match line.split_once(" =") {
        Some((id, help)) if id.starts_with("help-") => format!("{id} = !{help}\n"),
        _ => format!("{line}\n"),
    });
    let translation = Catalogue::new("fr", vec![("library.ftl".into(), shouting.collect::<String>().into())]);
    for topic in reference::objects().chain(OBJECTS.iter().flat_map(|object| reference::members(object))) {
        let parameters = topic.parameters(&translation).into_iter().map(|(_, help)| help);
        assert!(
            parameters.chain([topic.explanation(&translation)]).all(|help| help.starts_with('!')),
            "{}",
            topic.name()
        );
    }
}
