//! A check that is being edited. It is always a script that reads back, so it can be saved at any time.

use std::path::PathBuf;

use session::authoring::Proposal;
use session::replay::{Case, Expectation, KeptNumbers, Script, ScriptCommand, Template};
use syntax::{Message, message};

use crate::background::Background;
use crate::document::DocumentId;

pub struct CheckDraft {
    /// Its file's name, without the ending.
    pub name: String,
    pub path: Option<PathBuf>,
    /// It has been saved there from here, so saving again replaces nothing that was written by hand.
    pub is_own_file: bool,
    pub is_saved: bool,
    /// Goes up with every change.
    pub revision: u64,
    /// All its lines are in cases.
    script: Script,
    /// A script that had no cases is played as it was written, until it is changed.
    original: Option<Script>,
    /// What the teacher has made of expectations, to be made of the same ones in later cases.
    amendments: Vec<Amendment>,
    /// As it was proposed.
    last_play: Option<Case>,
    pub solution: Option<DocumentId>,
    /// About the last change: why it was refused, or what was left unticked.
    pub remark: Option<Message>,
    pub warnings: Vec<Message>,
    /// The revisions of the check and the solution that the warnings are of.
    pub(super) probed: Option<(u64, DocumentId, u64)>,
    pub probing: Background<Vec<Message>>,
    pub proposing: Background<Result<Proposal, Message>>,
}

#[derive(Clone)]
struct Amendment {
    /// How many inputs came before the line.
    turn: usize,
    from: ScriptCommand,
    to: ScriptCommand,
}

impl CheckDraft {
    /// Lines that are in no case become one, with the check's name.
    pub fn new(name: String, path: Option<PathBuf>, original: Script, is_saved: bool) -> Self {
        let named = |run: Case| if run.name.is_empty() { Case { name: name.clone(), marks: 1, ..run } } else { run };
        let cases = original.runs().into_iter().filter(|run| !run.lines.is_empty() || !run.name.is_empty()).map(named);
        let script = Script { is_format_two: true, lines: Vec::new(), cases: cases.collect(), ..original.clone() };
        Self {
            name,
            path,
            is_own_file: false,
            is_saved,
            revision: 0,
            original: (!original.lines.is_empty()).then_some(original),
            script,
            amendments: Vec::new(),
            last_play: None,
            solution: None,
            remark: None,
            warnings: Vec::new(),
            probed: None,
            probing: Background::default(),
            proposing: Background::default(),
        }
    }

    /// As the editor shows it.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// As it is played and saved.
    pub fn played(&self) -> &Script {
        self.original.as_ref().unwrap_or(&self.script)
    }

    /// Whether it has been tried, and no weak spot was found.
    pub fn is_sound(&self) -> bool {
        let is_tried = self.probed.is_some_and(|(revision, ..)| revision == self.revision) && !self.probing.is_busy();
        is_tried && self.remark.is_none() && self.warnings.is_empty() && !self.script.cases.is_empty()
    }

    pub fn name_program(&mut self, program: String) {
        self.original.iter_mut().chain([&mut self.script]).for_each(|script| script.program = Some(program.clone()));
    }

    /// For changes that leave each case's lines whole.
    pub fn change(&mut self, change: impl FnOnce(&mut Script)) {
        change(&mut self.script);
        (self.original, self.remark, self.is_saved, self.revision) = (None, None, false, self.revision + 1);
    }

    /// Gives what the teacher should be told of it.
    pub fn add_case(&mut self, name: String, proposal: Proposal) -> Option<Message> {
        let same_run = self.script.cases.iter().rfind(|old| old.setup == proposal.case.setup);
        if let Some(old) = same_run.filter(|_| self.last_play.as_ref() == Some(&proposal.case)) {
            return Some(message!("case-added-already", name = &old.name));
        }
        let (case, count) = (self.script.cases.len(), proposal.lucky);
        self.last_play = Some(proposal.case.clone());
        self.change(|script| script.add_case(name, proposal));
        self.amendments.clone().iter().for_each(|amendment| self.repeat(amendment, case));
        (count > 0).then(|| message!("check-left-unticked", count))
    }

    /// The line's pattern without its words, if it has numbers too.
    pub fn numbers_only(&self, case: usize, line: usize) -> Option<Template> {
        let lines = &self.script.cases[case].lines;
        let ScriptCommand::Expect(Expectation::Like(_, pattern)) = &lines[line].command else { return None };
        let typed = lines[..line].iter().filter_map(|earlier| match &earlier.command {
            ScriptCommand::Enter(text) | ScriptCommand::Type(text) => text.plain_text(),
            _ => None,
        });
        pattern.numbers_only(&Vec::from_iter(typed))
    }

    pub fn tick(&mut self, case: usize, line: usize, is_ticked: bool) {
        if let ScriptCommand::Expect(expected) | ScriptCommand::Skip(expected) =
            &self.script.cases[case].lines[line].command
        {
            let command = if is_ticked { ScriptCommand::Expect } else { ScriptCommand::Skip }(expected.clone());
            let replaced = self.amend(case, line, command);
            self.remark = replaced.err().map(|problem| if is_ticked { problem } else { message!("check-line-needed") });
        }
    }

    /// Puts `text` in place of the line's own. A text that makes no sense changes nothing.
    pub fn reword(&mut self, case: usize, line: usize, text: &str) {
        let mut command = self.script.cases[case].lines[line].command.clone();
        let reworded = match words_of(&mut command) {
            Some(Words::Plain(own)) => {
                text.clone_into(own);
                Ok(())
            }
            Some(Words::Template(own)) => Template::read(text).map(|template| *own = template),
            None => return,
        };
        self.remark = reworded.and_then(|()| self.amend(case, line, command)).err();
    }

    fn amend(&mut self, case: usize, line: usize, to: ScriptCommand) -> Result<(), Message> {
        let (turn, from) = (self.turn_of(case, line), self.script.cases[case].lines[line].command.clone());
        self.replace(case, line, to.clone())?;
        // Until the first input, all cases are the same.
        for other in (0..self.script.cases.len()).filter(|other| turn == 0 && *other != case && !to.is_input()) {
            self.repeat(&Amendment { turn, from: from.clone(), to: to.clone() }, other);
        }
        match self.amendments.iter_mut().find(|earlier| earlier.turn == turn && earlier.to == from) {
            Some(earlier) => earlier.to = to,
            None if to.is_input() => {}
            None => self.amendments.push(Amendment { turn, from, to }),
        }
        Ok(())
    }

    fn repeat(&mut self, Amendment { turn, from, to }: &Amendment, case: usize) {
        let lines = &self.script.cases[case].lines;
        if let Some(line) =
            (0..lines.len()).find(|&line| lines[line].command == *from && self.turn_of(case, line) == *turn)
        {
            // If this case needs the line as it is, it stays.
            let _ = self.replace(case, line, to.clone());
        }
    }

    fn turn_of(&self, case: usize, line: usize) -> usize {
        self.script.cases[case].lines[..line].iter().filter(|earlier| earlier.command.is_input()).count()
    }

    fn replace(&mut self, case: usize, line: usize, command: ScriptCommand) -> Result<(), Message> {
        let lines = self.script.cases[case].lines.iter().enumerate();
        let mut commands = lines.map(|(place, own)| if place == line { &command } else { &own.command });
        let mut names = KeptNumbers::default();
        commands.try_for_each(|command| command.check(&mut names))?;
        self.change(|script| script.cases[case].lines[line].command = command);
        Ok(())
    }
}

enum Words<'a> {
    Plain(&'a mut String),
    Template(&'a mut Template),
}

/// The text in a line that a teacher can edit.
pub fn text_of(command: &ScriptCommand) -> Option<String> {
    words_of(&mut command.clone()).map(|words| match words {
        Words::Plain(text) => text.clone(),
        Words::Template(template) => template.written(),
    })
}

fn words_of(command: &mut ScriptCommand) -> Option<Words<'_>> {
    use Expectation::*;
    use ScriptCommand::{ClickButton, ClickLike, Enter, Expect, Explain, Skip, Type};
    Some(match command {
        ClickLike(words) | Enter(words) | Type(words) => Words::Template(words),
        ClickButton(words) | Explain(words) => Words::Plain(words),
        Expect(expected) | Skip(expected) => match expected {
            Like(_, words) | NotLike(_, words) => Words::Template(words),
            Text(words) | NoText(words) | Title(words) | Output(words) | NoOutput(words) | Sound(words) => {
                Words::Plain(words)
            }
            _ => return None,
        },
        _ => return None,
    })
}
