//! Reads what format 2 adds to the commands, and makes sure that each name is kept before it is used.

use syntax::Message;

use super::likeness::Layers;
use super::loose::Pattern;
use super::read::expectation;
use super::script::{Expectation, ScriptCommand, TextPlace};
use super::template::{KeptNumbers, Template, is_name};
use super::words::ScriptWords;

pub(super) const PLACES: [(&str, TextPlace); 3] =
    [("output", TextPlace::Output), ("line", TextPlace::Line), ("text", TextPlace::Window)];
pub(super) const LAYERS: [(&str, Layers); 2] = [("screen", Layers::All), ("drawing", Layers::Drawing)];

/// Gives `None`, and takes no word, if the command is one that format 1 has too.
pub(super) fn command(name: &str, words: &mut ScriptWords) -> Result<Option<ScriptCommand>, Message> {
    Ok(match name {
        "click" if words.take("like") => Some(ScriptCommand::ClickLike(template(words)?)),
        "wait" if words.take("quiet") => Some(ScriptCommand::WaitQuiet),
        "expect" => new_expectation(words)?.map(ScriptCommand::Expect),
        "skip" if words.take("expect") => {
            Some(ScriptCommand::Skip(new_expectation(words)?.map_or_else(|| expectation(words), Ok)?))
        }
        _ => None,
    })
}

fn new_expectation(words: &mut ScriptWords) -> Result<Option<Expectation>, Message> {
    for (name, place) in PLACES {
        if words.take_all(&[name, "like"]) {
            return Ok(Some(Expectation::Like(place, template(words)?)));
        } else if words.take_all(&["no", name, "like"]) {
            return Ok(Some(Expectation::NotLike(place, template(words)?)));
        }
    }
    Ok(if let Some((_, layers)) = LAYERS.into_iter().find(|(name, _)| words.take_all(&[name, "like"])) {
        Some(Expectation::PictureLike(layers, words.text()?))
    } else if words.take("size") {
        Some(Expectation::Size(words.number()?, words.number()?))
    } else if words.take("different") {
        Some(Expectation::Different([vec![template(words)?, template(words)?], words.rest(template)?].concat()))
    } else if words.take("chance") {
        Some(Expectation::Chance)
    } else {
        words.take("finished").then_some(Expectation::Finished)
    })
}

fn template(words: &mut ScriptWords) -> Result<Template, Message> {
    Template::read(&words.text()?)
}

impl ScriptCommand {
    /// Fails if its pattern is empty, or it uses a name that is not `known`. It adds the names that it keeps.
    pub fn check(&self, known: &mut KeptNumbers) -> Result<(), Message> {
        let (templates, is_pattern) = match self {
            Self::Type(text) | Self::Enter(text) => (std::slice::from_ref(text), false),
            Self::Expect(Expectation::Different(texts)) => (&texts[..], false),
            Self::ClickLike(pattern)
            | Self::Expect(Expectation::Like(_, pattern) | Expectation::NotLike(_, pattern)) => {
                (std::slice::from_ref(pattern), true)
            }
            _ => return Ok(()),
        };
        templates.iter().filter(|_| is_pattern).try_for_each(Pattern::check)?;
        let (names, sums): (Vec<_>, Vec<_>) =
            templates.iter().flat_map(Template::codes).partition(|code| is_pattern && is_name(code));
        sums.into_iter().try_for_each(|code| known.check(code))?;
        if let Self::Expect(Expectation::Like(..)) = self {
            names.into_iter().for_each(|name| known.keep(name, "1"));
        }
        Ok(())
    }
}
