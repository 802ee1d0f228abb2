//! Proposes a case: the teacher's inputs, and what any right program would do in answer.
//!
//! Each expectation is tried as it is proposed, so the case always passes on the solution.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use engine::library::Effects;
use engine::library::text_window::PAUSE_MESSAGE;
use engine::world::clock::Pace;
use engine::world::graphics::{Graphics, GraphicsInput};
use engine::world::{Input, Setup};
use image::RgbaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use syntax::{Message, message};

use super::answer::find_answer;
use super::rehearsal::{self, Rehearsal};
use super::wording::{Wording, literal, skeleton, with_anything_around};
use crate::history::{History, Move, Transcriber};
use crate::marking::{Check, Scratch, Trial, Work};
use crate::replay::likeness::sight;
use crate::replay::loose::has_words;
use crate::replay::{Case, Expectation, Layers, OwnPictures, Script, ScriptCommand, Template, TextPlace};
use crate::task::Coroutine;

/// With this many runs, even the toss of a coin rarely comes out the same in all.
const RUNS_WITH_CHANCE: u64 = 10;
const MOST_TEXTS_EXPECTED: usize = 6;
/// Of more lines at once, the middle ones are left out.
const MOST_LINES_EXPECTED: usize = 30;
/// A right program could well draw the same numbers twice.
const DRAWS_THAT_MUST_DIFFER: usize = 3;
/// A shorter text, such as an X, would be found in too many others.
const SHORTEST_PHRASE: usize = 3;
const SHORTEST_REST_WATCHED: Duration = Duration::from_millis(400);
const MOST_RESTS_WATCHED: usize = 20;
const SECONDS_ALLOWED: u64 = 30;

/// It owns what it needs, so the run may go on meanwhile.
pub type Proposing = Coroutine<Result<Proposal, Message>, SECONDS_ALLOWED>;

pub struct Proposal {
    /// It has no name and no marks yet.
    pub case: Case,
    pub pictures: OwnPictures,
    /// How many expectations are unticked since they hold only with the teacher's own random numbers.
    pub lucky: usize,
}

struct Proposer {
    rehearsal: Rehearsal,
    wording: Wording,
    pictures: OwnPictures,
    /// How much each run had written at the last look, and what its window showed.
    seen: Vec<(usize, Vec<String>)>,
    title: String,
    /// What was expected of the window when an input last changed its texts.
    status: Vec<Expectation>,
    /// What the last line that was entered must not be answered with.
    other_reply: Option<Template>,
    has_had_input: bool,
}

/// `work` is the program that `history` is of.
pub fn propose(history: &History, work: Work) -> Proposing {
    let played = history.present().world();
    let pace = if played.setup.pace == Pace::CLASSIC { Pace::CLASSIC } else { Pace::REPLAY };
    let Setup { seed, start, compat, .. } = *played.setup;
    let (setup, mut moves) = (Setup { seed, start, compat, pace, ..Setup::default() }, Transcriber::new(history, pace));
    let runs = if played.random.is_used() { RUNS_WITH_CHANCE } else { 1 };
    Proposing::new(async move |budget| {
        let check = Check::of(Script { is_format_two: true, ..Script::default() });
        let mut players = Vec::new();
        for run in 0..runs {
            let trial =
                Trial::new(check.clone(), work.clone(), Scratch::in_memory()).map_err(|error| error.summary())?;
            let setup = Setup { seed: seed.wrapping_add(run), ..setup.clone() };
            let mut player = trial.replay(Case { setup, ..Case::default() })?.player;
            player.settle();
            rehearsal::finish(&mut player, &budget).await;
            players.push(player);
        }
        let moves = budget.finish(&mut moves).await;
        let mut proposer = Proposer::new(Rehearsal { players, commands: Vec::new(), lucky: 0, budget: budget.clone() });
        proposer.follow(&moves).await;
        let Proposer { rehearsal: Rehearsal { commands, lucky, .. }, pictures, .. } = proposer;
        let case = Case { setup, lines: commands.into_iter().map(Into::into).collect(), ..Case::default() };
        if budget.is_time_up() { Err(message!("play-too-long")) } else { Ok(Proposal { case, pictures, lucky }) }
    })
}

impl Proposer {
    fn new(rehearsal: Rehearsal) -> Self {
        Self {
            seen: vec![Default::default(); rehearsal.players.len()],
            title: Graphics::default().title().to_owned(),
            rehearsal,
            wording: Wording::default(),
            pictures: OwnPictures::new(),
            status: Vec::new(),
            other_reply: None,
            has_had_input: false,
        }
    }

    /// The last move is the end of the play.
    async fn follow(&mut self, moves: &[Move]) {
        let is_interactive = self.rehearsal.lead().machine.code().has_any(Effects::READS_INPUT);
        for (place, Move { time, command, is_at_rest }) in moves.iter().enumerate() {
            let is_pointing =
                matches!(command, Some(ScriptCommand::Input(Input::Graphics(GraphicsInput::MouseMove { .. }))));
            let machine = &self.rehearsal.lead().machine;
            let is_ticking = machine.world().timer.is_in_use() && !machine.is_at_rest();
            // A drawing is waited for, even if the teacher did not wait.
            let goes_by_clock = is_ticking || (is_interactive && !is_at_rest);
            if goes_by_clock {
                self.watch_until(*time).await;
            }
            if !is_pointing && (*is_at_rest || !goes_by_clock) {
                self.rehearsal.perform(ScriptCommand::WaitQuiet).await;
                if *is_at_rest && !self.rehearsal.lead().machine.is_at_rest() {
                    self.rehearsal.perform(ScriptCommand::WaitIdle).await;
                }
            }
            if !is_pointing {
                self.expect_news();
            }
            if let Some(command) = command {
                let next = moves.get(place + 1).and_then(|next| next.command.as_ref());
                self.give(command, next, *is_at_rest).await;
            }
        }
        self.expect_ending();
    }

    /// Looks in the middle of each long rest, as of a countdown, where a program that is a little late shows the same.
    async fn watch_until(&mut self, time: Duration) {
        for _ in 0..MOST_RESTS_WATCHED {
            let machine = &self.rehearsal.lead().machine;
            let is_long = |end: &Duration| (machine.now() + SHORTEST_REST_WATCHED..time).contains(end);
            let Some((start, end)) = machine.next_activity().filter(is_long).map(|end| (machine.now(), end)) else {
                break;
            };
            self.wait_until((start + end) / 2).await;
            self.expect_news();
            self.wait_until(end + Duration::from_millis(2)).await;
        }
        self.wait_until(time).await;
    }

    async fn wait_until(&mut self, time: Duration) {
        let machine = &self.rehearsal.lead().machine;
        let milliseconds = time.saturating_sub(machine.now()).as_millis() as u64;
        if milliseconds > 0 && machine.ending().is_none() {
            self.rehearsal.perform(ScriptCommand::Wait(Duration::from_millis(milliseconds))).await;
        }
    }

    async fn give(&mut self, command: &ScriptCommand, next: Option<&ScriptCommand>, is_at_rest: bool) {
        self.has_had_input = true;
        // A pupil's program may have put up a message of its own.
        if is_at_rest && matches!(command, ScriptCommand::ClickAt(..) | ScriptCommand::ClickButton(_)) {
            self.rehearsal.perform(ScriptCommand::Input(Input::Graphics(GraphicsInput::Dismiss))).await;
        }
        let looser = match command {
            ScriptCommand::ClickButton(caption) if has_words(caption) => {
                Some(ScriptCommand::ClickLike(phrase(literal(caption), caption)))
            }
            ScriptCommand::Enter(typed) => {
                let answer =
                    find_answer(&self.rehearsal, &self.wording.numbers, typed, (ScriptCommand::Enter, None)).await;
                self.other_reply = answer.as_ref().and_then(|answer| answer.other_reply.clone());
                answer.map(|answer| answer.command)
            }
            ScriptCommand::Type(typed) => {
                let answer =
                    find_answer(&self.rehearsal, &self.wording.numbers, typed, (ScriptCommand::Type, next)).await;
                answer.map(|answer| answer.command)
            }
            _ => None,
        };
        for command in looser.into_iter().chain([command.clone()]) {
            if self.rehearsal.perform(command).await {
                break;
            }
        }
    }

    fn expect_news(&mut self) {
        let (mut lines, mut texts) = (Vec::new(), Vec::new());
        for (player, (written, shown)) in self.rehearsal.players.iter().zip(&mut self.seen) {
            let output = player.host.loose_output().0;
            let from = output.text.floor_char_boundary(std::mem::replace(written, output.text.len()));
            let mut own: Vec<_> = output.lines(from).map(without_pause).filter(|line| !line.is_empty()).collect();
            if own.len() > MOST_LINES_EXPECTED {
                own.drain(MOST_LINES_EXPECTED / 2..own.len() - MOST_LINES_EXPECTED / 2);
            }
            lines.push(own);
            let before = std::mem::replace(shown, player.window_texts(false));
            texts.push(Vec::from_iter(shown.iter().filter(|text| has_words(text) && !before.contains(text)).cloned()));
        }
        if let Some(reply) = self.other_reply.take() {
            self.rehearsal.expect(Expectation::NotLike(TextPlace::Line, reply), true);
        }
        while !lines[0].is_empty() {
            self.expect_next(&mut lines, TextPlace::Output);
        }
        texts[0].dedup();
        texts[0].truncate(MOST_TEXTS_EXPECTED);
        if texts[0].is_empty() {
            // An input that should change nothing is checked too.
            for expectation in &self.status {
                self.rehearsal.expect(expectation.clone(), true);
            }
        } else {
            self.status.clear();
        }
        while !texts[0].is_empty() {
            self.expect_next(&mut texts, TextPlace::Window);
        }
        let lead = self.rehearsal.lead();
        let (title, sound) =
            (lead.machine.world().graphics.title().to_owned(), lead.host.unmatched_sounds().last().cloned());
        if std::mem::replace(&mut self.title, title.clone()) != title {
            self.rehearsal.expect(Expectation::Title(title), false);
        }
        if let Some(name) = sound {
            self.rehearsal.expect(Expectation::Sound(name), false);
        }
    }

    /// Takes the lead's first text out of `news`, and the one like it out of each other run's.
    fn expect_next(&mut self, news: &mut [Vec<String>], place: TextPlace) {
        let (text, shape) = (news[0][0].clone(), skeleton(&news[0][0]));
        let take = |own: &mut Vec<String>| Some(own.remove(own.iter().position(|text| skeleton(text) == shape)?));
        let versions: Vec<_> = news.iter_mut().filter_map(take).collect();
        if !has_words(&text) {
            // Beside words, a row of dashes is only decoration.
            let is_all = !has_words(self.rehearsal.lead().host.output());
            self.rehearsal.expect(Expectation::Output(text), is_all);
            return;
        }
        let before = self.wording.clone();
        let patterns = if versions.len() == news.len() {
            self.wording.generalise(&Vec::from_iter(versions.iter().map(String::as_str)), place == TextPlace::Output)
        } else {
            vec![literal(&text)]
        };
        for pattern in patterns {
            let pattern = if place == TextPlace::Window { phrase(pattern, &text) } else { pattern };
            let expectation = Expectation::Like(place, pattern);
            if !self.rehearsal.expect(expectation.clone(), true) {
                return self.wording = before;
            } else if place == TextPlace::Window && self.has_had_input {
                self.status.push(expectation);
            }
        }
    }

    fn expect_ending(&mut self) {
        let machine = self.rehearsal.lead().machine.clone();
        let graphics = &machine.world().graphics;
        if graphics.is_visible() {
            // In a program that is still moving, the picture depends on the moment.
            self.expect_picture(Layers::Drawing, machine.is_at_rest());
            if !self.rehearsal.lead().window_texts(true).is_empty() {
                self.expect_picture(Layers::All, false);
            }
            if let (width, height) = graphics.size()
                && (width, height) != Graphics::default().size()
            {
                self.rehearsal.expect(Expectation::Size(width, height), false);
            }
        }
        for numbers in self.wording.repeated_draws(DRAWS_THAT_MUST_DIFFER) {
            self.rehearsal.expect(Expectation::Different(numbers), true);
        }
        // Chance that shows in nothing is no part of the task.
        self.rehearsal.expect(Expectation::Chance, !self.wording.numbers.is_empty() || self.rehearsal.lucky > 0);
        if !graphics.is_visible() {
            self.rehearsal.expect(Expectation::Finished, true);
        }
    }

    fn expect_picture(&mut self, layers: Layers, is_wanted: bool) {
        let (picture, mut png) = (sight(&self.rehearsal.lead().machine, layers), Vec::new());
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Up);
        if !is_blank(&picture) && picture.write_with_encoder(encoder).is_ok() {
            let mut hasher = DefaultHasher::new();
            png.hash(&mut hasher);
            let name = format!("{:016x}.png", hasher.finish());
            self.pictures.insert(name.clone(), png.into());
            self.rehearsal.players.iter_mut().for_each(|player| player.own_pictures.clone_from(&self.pictures));
            self.rehearsal.expect(Expectation::PictureLike(layers, name), is_wanted);
        }
    }
}

/// A pupil's program need not pause where the teacher's does.
fn without_pause(line: &str) -> String {
    line.trim_end_matches(PAUSE_MESSAGE.trim()).trim().to_owned()
}

/// `pattern`, which is that of `text`, as one for a whole text or caption.
fn phrase(pattern: Template, text: &str) -> Template {
    if skeleton(text).chars().count() < SHORTEST_PHRASE { pattern } else { with_anything_around(pattern) }
}

/// Whether it shows nothing but white.
fn is_blank(picture: &RgbaImage) -> bool {
    picture.pixels().all(|pixel| pixel[3] == 0 || pixel.0 == [255; 4])
}
