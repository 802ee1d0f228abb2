//! The reference: what is looked up, and the example that runs beside it.
//!
//! An example has a run and a folder of its own, and no tab, so the user's program goes on untouched.

use ide::HoverTarget;
use session::history::History;
use session::load::LoadedProgram;
use syntax::{Message, message};

use crate::dialog::Dialog;
use crate::disk::explain;
use crate::document::{Document, DocumentOrigin};
use crate::run::Run;
use crate::{Focus, Side, Studio};

#[derive(Default)]
pub struct Reference {
    pub query: String,
    pub found: Vec<HoverTarget>,
    /// The pages that have been opened, down to the one in view. Under them lies the index, or what was found.
    pub pages: Vec<HoverTarget>,
    pub demo: Option<Demo>,
}

pub struct Demo {
    pub run: Run,
    /// The latest one.
    pub notice: Option<Message>,
    document: Document,
}

impl Reference {
    pub fn open(&mut self, topic: HoverTarget) {
        self.close_demo();
        self.pages.push(topic);
    }

    pub fn go_back(&mut self) {
        self.close_demo();
        self.pages.pop();
    }

    pub fn close_demo(&mut self) {
        self.demo.take().iter_mut().for_each(|demo| demo.run.stop());
    }
}

impl Studio {
    /// Shows the reference, at this topic if there is one.
    pub fn look_up(&mut self, topic: Option<HoverTarget>) {
        self.side = Side::Reference;
        let Some(topic) = topic else { return self.focus = Some(Focus::Reference) };
        self.reference.close_demo();
        self.reference = Reference::default();
        if let HoverTarget::Member(member, _) = topic {
            self.reference.pages.extend(engine::library::find_object(member.object).map(HoverTarget::Object));
        }
        self.reference.open(topic);
    }

    pub fn search_reference(&mut self) {
        let (catalogue, reference) = (self.catalogue(), &mut self.reference);
        reference.close_demo();
        reference.pages.clear();
        reference.found = ide::reference::search(&reference.query, catalogue);
    }

    pub fn run_example(&mut self, topic: HoverTarget) {
        self.reference.close_demo();
        let mut document = Document::new(&(topic.name() + ".sb"), topic.example(), DocumentOrigin::Own);
        let path = match document.program_path(&self.files) {
            Ok(path) => path,
            Err(error) => {
                let failure = message!("cannot-make-scratch-folder", cause = explain(&error));
                return self.dialog = Some(Dialog::Failure(failure));
            }
        };
        let Ok(program) = LoadedProgram::compile(self.files.clone(), &document.source(), &path) else { return };
        let (machine, host) = self.machine_and_host(&program);
        let run = Run::new(&document, History::new(machine), host, self.platform.clone(), self.now);
        self.focus = run.is_interactive().then_some(Focus::Program);
        self.reference.demo = Some(Demo { run, notice: None, document });
    }

    /// The run whose picture and text are in view.
    pub fn staged(&self) -> Option<&Run> {
        match self.side {
            Side::Output => self.run.as_ref(),
            Side::Reference => self.reference.demo.as_ref().map(|demo| &demo.run),
            _ => None,
        }
    }

    pub fn staged_mut(&mut self) -> Option<&mut Run> {
        match &mut self.reference.demo {
            Some(demo) if self.side == Side::Reference => Some(&mut demo.run),
            _ => self.run.as_mut(),
        }
    }

    pub(super) fn tick_demo(&mut self) {
        if self.side != Side::Reference {
            self.reference.close_demo();
        }
        if let Some(Demo { run, notice, document }) = &mut self.reference.demo {
            run.tick(self.now, &document.buffer);
            *notice = run.take_notices().pop().or(notice.take());
        }
    }
}
