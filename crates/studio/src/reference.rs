//! The reference: what is looked up, and the example that runs beside it.
//!
//! An example has a run and a folder of its own, and no tab, so the user's program goes on untouched.

use std::io;
use std::path::PathBuf;

use engine::world::Setup;
use engine::world::clock::Pace;
use ide::HoverTarget;
use session::content::BuiltInMedia;
use session::history::History;
use session::host::{DiagnosticSink, SessionHost};
use session::load::LoadedProgram;
use session::sandbox::SandboxedIo;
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
        let reference = &mut self.reference;
        reference.close_demo();
        reference.pages.clear();
        reference.found = ide::reference::search(&reference.query, self.options.catalogue);
    }

    pub fn run_example(&mut self, topic: HoverTarget) {
        self.reference.close_demo();
        let mut document = Document::new(&(topic.name() + ".sb"), topic.example(), DocumentOrigin::Own);
        let path = match self.lay_out(&mut document) {
            Ok(path) => path,
            Err(error) => {
                let failure = message!("cannot-make-scratch-folder", cause = explain(&error));
                return self.dialog = Some(Dialog::Failure(failure));
            }
        };
        let Ok(program) = LoadedProgram::compile(self.files.clone(), &document.source(), &path) else { return };
        let (platform, conditions) = (&self.platform, &self.options.conditions);
        let setup = Setup {
            font_fallback: platform.font_fallback(),
            seed: platform.random() >> 32,
            start: platform.local_time(),
            pace: Pace::REWINDABLE,
            ..Setup::default()
        };
        let io = platform
            .network()
            .into_iter()
            .fold(program.sandbox(conditions).for_editor(), SandboxedIo::with_network_on_request);
        let host = SessionHost::new(io, DiagnosticSink::for_editor(&[]), platform.speaker());
        let run =
            Run::new(&document, History::new(program.machine(setup, conditions)), host, platform.clone(), self.now);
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

    /// Gives an example's path, in a folder with the built-in pictures and sounds that it names.
    fn lay_out(&self, example: &mut Document) -> io::Result<PathBuf> {
        let path = example.program_path(&self.files)?;
        for media in BuiltInMedia::named_in(example.buffer.text()) {
            self.files.write_if_missing(&path.with_file_name(media.file_name()), &media.bytes())?;
        }
        Ok(path)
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
