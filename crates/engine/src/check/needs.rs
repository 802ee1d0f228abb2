//! What a program may need of a front end that can't take everything along, or has no keyboard.

use std::collections::{BTreeMap, BTreeSet};

use paint::{Face, Typeface};
use syntax::tree::{Chain, Expression, ExpressionKind, MemberName, Operator, StatementKind, Target, Variable};
use syntax::visit;

use super::Checked;
use crate::library::{Effects, ValueType, extension};
use crate::world::graphics::Key;

/// More buttons than this would not fit on a phone, which has a keyboard for the rest.
const MOST_KEYS: usize = 24;

#[derive(Debug, Default)]
pub struct Needs {
    /// Every font that its windows could come to use, unless for text that is typed or read from a file.
    pub faces: BTreeSet<Face>,
    pub reads_pictures: bool,
    pub uses_extension: bool,
    /// The keys that it names, arrows first. It is empty just if the program reads no key in its graphics window.
    pub keys: Vec<Key>,
}

struct Survey<'a> {
    checked: &'a Checked,
    effects: Effects,
    reads_pictures: bool,
    families: BTreeSet<Face>,
    /// What the texts in quotes and the codes of characters call for.
    on_demand: BTreeSet<Face>,
    /// For each variable, what the numbers put into it would call for as codes of characters.
    as_codes: BTreeMap<String, BTreeSet<Face>>,
    /// The variables that codes of characters are worked out from.
    code_variables: BTreeSet<String>,
    keys: Vec<Key>,
}

impl Needs {
    pub fn of(checked: &Checked) -> Self {
        let mut survey = Survey {
            checked,
            effects: Effects::empty(),
            reads_pictures: false,
            families: [Face::SANS].into(),
            on_demand: BTreeSet::new(),
            as_codes: BTreeMap::new(),
            code_variables: BTreeSet::new(),
            keys: Vec::new(),
        };
        visit::statements(&checked.tree.statements, &mut |statement| {
            survey.statement(&statement.kind);
            visit::expressions(statement, &mut |expression| survey.expression(&expression.kind));
        });
        let members = &checked.symbols.members;
        let uses_extension =
            extension().is_some_and(|known| members.iter().any(|(_, member)| known.has_object(member.object)));
        Self { faces: survey.faces(), reads_pictures: survey.reads_pictures, uses_extension, keys: survey.into_keys() }
    }
}

impl Survey<'_> {
    fn statement(&mut self, statement: &StatementKind) {
        match statement {
            StatementKind::Assign { target: Target::Member(name), value } => {
                self.member(name, std::slice::from_ref(value))
            }
            StatementKind::Assign { target: Target::Variable(variable), value } => {
                self.indices(variable);
                self.assign(&variable.name.key, value);
                // The text may be an array. A lone letter is more often a piece or a grade than a key.
                let may_be_key = |name: &&str| name.len() > 1 || variable.name.key.contains("key");
                text(value).split(['=', ';']).filter(may_be_key).for_each(|name| self.name_key(name));
            }
            StatementKind::CallMethod(call) => self.member(&call.method, &call.arguments),
            StatementKind::For(block) => {
                [&block.start, &block.limit].into_iter().for_each(|value| self.assign(&block.counter.key, value))
            }
            _ => {}
        }
    }

    fn assign(&mut self, variable: &str, value: &Expression) {
        let faces = faces_for_codes(value);
        if !faces.is_empty() {
            self.as_codes.entry(variable.to_owned()).or_default().extend(faces);
        }
    }

    fn expression(&mut self, expression: &ExpressionKind) {
        match expression {
            ExpressionKind::Text(text) => self.on_demand.extend(Face::for_text(text)),
            ExpressionKind::Call(call) => self.member(&call.method, &call.arguments),
            ExpressionKind::Property(name) => self.member(name, &[]),
            ExpressionKind::Variable(variable) => self.indices(variable),
            ExpressionKind::Chain(chain) => self.chain(chain),
            _ => {}
        }
    }

    fn member(&mut self, name: &MemberName, values: &[Expression]) {
        let Some(member) = self.checked.symbols.member(name) else { return };
        self.effects |= member.effects;
        for (takes, value) in member.value_types().into_iter().zip(values) {
            match (takes, &value.kind) {
                (ValueType::Picture, _) => self.reads_pictures = true,
                (ValueType::Font, ExpressionKind::Text(name)) => {
                    self.families.insert(Typeface::named(name).face(false, false));
                }
                (ValueType::Font, _) => self.families.extend([Face::MONO, Face::SERIF]),
                (ValueType::CharacterCode, _) => {
                    self.on_demand.extend(faces_for_codes(value));
                    visit::parts(value, &mut |part| {
                        if let ExpressionKind::Variable(variable) = &part.kind {
                            self.code_variables.insert(variable.name.key.to_string());
                        }
                    });
                }
                _ => {}
            }
        }
    }

    fn indices(&mut self, variable: &Variable) {
        variable.indices.iter().map(text).filter(|name| name.len() > 1).for_each(|name| self.name_key(name));
    }

    fn chain(&mut self, chain: &Chain) {
        match (text(&chain.first), chain.rest.first().map(|link| link.operator)) {
            // A digit's key is D and the digit.
            ("D", Some(Operator::Add)) => "1234567890".chars().for_each(|digit| self.name_key(&format!("D{digit}"))),
            (first, Some(Operator::Equal | Operator::NotEqual)) => {
                self.name_key(first);
                chain.rest.iter().for_each(|link| self.name_key(text(&link.operand)));
            }
            _ => {}
        }
    }

    fn name_key(&mut self, name: &str) {
        if let Ok(key) = name.parse()
            && !self.keys.contains(&key)
        {
            self.keys.push(key);
        }
    }

    fn faces(&self) -> BTreeSet<Face> {
        let families = self.families.iter().filter(|_| self.effects.contains(Effects::SHOWS_TEXT));
        let slants = [false, self.effects.contains(Effects::SLANTS_TEXT)];
        let styles = |face: &Face| slants.map(|italic| [face.styled(false, italic), face.styled(true, italic)]);
        let by_code = self.code_variables.iter().filter_map(|variable| self.as_codes.get(variable)).flatten();
        families.flat_map(styles).flatten().chain(by_code.chain(&self.on_demand).copied()).collect()
    }

    fn into_keys(mut self) -> Vec<Key> {
        if !self.effects.contains(Effects::READS_KEYS) {
            return Vec::new();
        }
        let arrows = [Key::Left, Key::Up, Key::Down, Key::Right];
        self.keys.sort_by_key(|key| arrows.iter().position(|arrow| arrow == key).unwrap_or(arrows.len()));
        self.keys.truncate(MOST_KEYS);
        if self.keys.is_empty() { vec![Key::Space] } else { self.keys }
    }
}

/// What the numbers in an expression call for as codes of characters. Those in quotes count, as they may be an array.
fn faces_for_codes(expression: &Expression) -> BTreeSet<Face> {
    let mut faces = BTreeSet::new();
    let mut add = |code: u32| match code {
        // The first halves of the characters from U+1D000, which hold music, and from U+1F000, which hold emoji.
        0xD834 => faces.extend(Face::for_text("𝄞")),
        0xD83C..=0xD83E => faces.extend(Face::for_text("🐢🞀")),
        _ => faces.extend(char::from_u32(code).and_then(Face::for_character)),
    };
    visit::parts(expression, &mut |part| match &part.kind {
        ExpressionKind::Number(code) => add(*code as u32),
        ExpressionKind::Text(text) => text.split(['=', ';']).filter_map(|code| code.parse().ok()).for_each(&mut add),
        _ => {}
    });
    faces
}

/// Empty unless it is a text in quotes.
fn text(expression: &Expression) -> &str {
    if let ExpressionKind::Text(text) = &expression.kind { text } else { "" }
}

#[cfg(test)]
mod tests {
    use syntax::source::Source;

    use super::*;

    fn needs(program: &str) -> Needs {
        Needs::of(&crate::check::check(&Source::new("test.sb", program)))
    }

    fn keys(program: &str) -> String {
        needs(program).keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn only_the_fonts_and_codecs_that_could_be_used_are_needed() {
        let faces = |start: &str| needs(&format!("{start}\nShapes.AddText(1)")).faces.len();
        let starts =
            ["", "GraphicsWindow.FontName = \"Times\"", "GraphicsWindow.FontItalic = 1", "GraphicsWindow.FontName = a"];
        assert_eq!(starts.map(faces), [2, 4, 4, 6]);
        let turtle = needs("Turtle.Move(9)\nTextWindow.Write(1)");
        assert!(turtle.faces.is_empty() && !turtle.reads_pictures);
        assert!(needs("a = 1 + ImageList.LoadImage(b)").reads_pictures);
    }

    #[test]
    fn texts_and_codes_of_characters_call_for_the_faces_of_their_scripts() {
        let on_demand = |program: &str| -> Vec<_> {
            needs(program).faces.into_iter().filter(|face| face.is_on_demand()).map(Face::file_name).collect()
        };
        let shown = |start: &str| on_demand(&format!("{start}\nShapes.AddText(a)")).join(" ");
        assert_eq!(shown("a = \"山🐢\""), "NotoEmoji.ttf DroidSansFallback.ttf");
        assert_eq!(shown("a = Text.GetCharacter(3585 + n)"), "NotoSerifThai.otf");
        assert_eq!(shown("For n = 12353 To 12435\na = Text.GetCharacter(n)\nEndFor"), "DroidSansFallback.ttf");
        assert_eq!(shown("a = Text.GetCharacter(n[1])\nn = \"1=2325;\""), "NotoSansDevanagari.ttf");
        assert_eq!(shown("a = Text.GetCharacter(55357)"), "NotoSansSymbols2.otf NotoEmoji.ttf");
        assert_eq!(shown("' 山\nGraphicsWindow.FontName = a\nn = 20000\na = Text.GetCharacter(9829)"), "");
        assert_eq!(needs("TextWindow.WriteLine(\"山\")").faces, [Face::CJK].into());
    }

    #[test]
    fn keys_are_found_where_they_are_compared_kept_or_looked_up() {
        let read = |rest: &str| keys(&format!("k = GraphicsWindow.LastKey\n{rest}"));
        assert_eq!(
            read("If k = \"Space\" Or \"Right\" = k Or k <> \"w\" Or k = \"Left\" Then\nEndIf"),
            "Left Right Space W"
        );
        assert_eq!(
            read("fireKey = \"Z\"\nmark = \"X\"\nall = \"1=Up;2=Down\"\nx = held[\"Escape\"]"),
            "Up Down Z Escape"
        );
        assert_eq!(read("If k = \"D\" + n Then\nEndIf"), "D1 D2 D3 D4 D5 D6 D7 D8 D9 D0");
        assert_eq!(read("GraphicsWindow.Title = \"Left\""), "Space");
        assert_eq!(keys("If a = \"Left\" Then\nEndIf"), "");
    }
}
