//! The calendar dialog, which shows one month at a time and has no way to cancel.

use std::rc::Rc;

use chrono::{Datelike, Months, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use engine::value::Value;
use engine::world::color::Color;
use engine::world::graphics::Key;
use paint::{Font, Rect, Size, Vec2};
use syntax::message;

use super::panel::Panel;
use super::{Dialog, Form};
use crate::controls::control::{Look, Reaction, Stimulus, Widget};
use crate::controls::sketch::{ACCENT, BORDER, Sketch};
use crate::controls::words::words;
use crate::data::dates;
use crate::errors::fail;
use crate::library::Context;

const DAY: Size = Size::new(34.0, 24.0);
/// The heading and the weekdays' names come first.
const FIRST_WEEK: usize = 2;
const WEEKS: usize = 6;

#[derive(Clone)]
struct CalendarForm {
    month: usize,
    today: NaiveDate,
}

#[derive(Clone)]
struct Month {
    /// Some day of the month that shows.
    shown: NaiveDate,
    chosen: NaiveDateTime,
    today: NaiveDate,
    month_names: Rc<[String]>,
    day_names: Rc<[String]>,
}

pub fn calendar(cx: &mut Context, start: &str) -> Dialog {
    let elapsed = TimeDelta::from_std(cx.now()).unwrap_or_default();
    let today = cx.world.setup.start.checked_add_signed(elapsed).unwrap_or(cx.world.setup.start).date();
    let given = Some(start).filter(|start| !start.is_empty());
    let given = given.and_then(|start| dates::parse(start, today).or_else(|| fail(cx, "That is not a date.")));
    let chosen = given.unwrap_or(today.and_time(NaiveTime::MIN));
    let [title, months, days, ok] = words(
        cx,
        [message!("dialog-calendar"), message!("dialog-months"), message!("dialog-weekdays"), message!("alert-ok")],
    );
    let [month_names, day_names] =
        [months, days].map(|names| names.split(',').map(|name| name.trim().into()).collect());
    let size = Size::new(7.0 * DAY.width, (FIRST_WEEK + WEEKS) as f64 * DAY.height);
    let mut panel = Panel::new(&title, size, cx.world.graphics.fonts());
    let place = [0.0, 0.0, size.width, size.height];
    let month = panel.add(place, |_| Month { shown: chosen.date(), chosen, today, month_names, day_names });
    panel.add_buttons(&[ok]);
    panel.set_focus(month, false);
    Dialog::new(panel, CalendarForm { month, today })
}

impl Form for CalendarForm {
    fn follow(&mut self, panel: &mut Panel, _: usize, is_activated: bool) -> Option<Value> {
        is_activated.then(|| self.cancel(panel))
    }

    fn accept(&mut self, panel: &mut Panel) -> Option<Value> {
        Some(self.cancel(panel))
    }

    fn cancel(&self, panel: &Panel) -> Value {
        dates::format(panel.get::<Month>(self.month).chosen).into()
    }

    fn reply(&mut self, _: &mut Panel, text: &str) -> Option<Value> {
        Some(dates::format(dates::parse(text, self.today)?.date().and_time(NaiveTime::MIN)).into())
    }

    fn understands(&self, reply: &str) -> bool {
        dates::parse(reply, self.today).is_some()
    }
}

fn cell(row: usize, column: usize) -> Rect {
    Rect::from_origin_size((column as f64 * DAY.width, row as f64 * DAY.height), DAY)
}

fn is_in_range(day: &NaiveDate) -> bool {
    (1..=9999).contains(&day.year())
}

impl Month {
    /// The days of the month that shows, with their places.
    fn days(&self) -> impl Iterator<Item = (NaiveDate, Rect)> {
        let first = self.shown.with_day(1).unwrap_or(self.shown);
        let days = first.iter_days().take_while(move |day| day.month() == first.month());
        days.zip(first.weekday().num_days_from_sunday() as usize..)
            .map(|(day, place)| (day, cell(FIRST_WEEK + place / 7, place % 7)))
    }

    fn turn(&mut self, is_forward: bool, months: u32) {
        let turn = if is_forward { NaiveDate::checked_add_months } else { NaiveDate::checked_sub_months };
        self.shown = turn(self.shown, Months::new(months)).filter(is_in_range).unwrap_or(self.shown);
    }

    fn choose(&mut self, day: NaiveDate) {
        (self.shown, self.chosen) = (day, day.and_time(NaiveTime::MIN));
    }

    fn step(&mut self, days: i64) {
        self.chosen
            .date()
            .checked_add_signed(TimeDelta::days(days))
            .filter(is_in_range)
            .inspect(|&day| self.choose(day));
    }
}

/// Each arrow's column, whether it goes forward, and by how many months.
const ARROWS: [(usize, bool, u32); 4] = [(0, false, 12), (1, false, 1), (5, true, 1), (6, true, 12)];

impl Widget for Month {
    fn draw(&self, look: &Look, sketch: &mut Sketch) {
        sketch.panel(look.rect(), Color::WHITE, BORDER);
        let name = self.month_names.get(self.shown.month0() as usize).map_or("", String::as_str);
        let heading = format!("{name} {}", self.shown.year());
        sketch.centered(&heading, Font { bold: true, ..look.font }, Color::BLACK, cell(0, 3));
        sketch.say(&heading);
        for (column, is_forward, months) in ARROWS {
            let (middle, toward) = (cell(0, column).center(), Vec2::new(if is_forward { 1.0 } else { -1.0 }, 0.0));
            sketch.arrow(middle, toward);
            (months > 1).then(|| sketch.arrow(middle + 5.0 * toward, toward));
        }
        for (column, name) in self.day_names.iter().enumerate() {
            sketch.centered(name, look.font, Color::rgb(0x666666), cell(1, column));
        }
        for (day, rect) in self.days() {
            let (number, is_chosen) = (day.day().to_string(), day == self.chosen.date());
            is_chosen.then(|| sketch.fill(rect.inset(-2.0), ACCENT));
            (day == self.today).then(|| sketch.border(rect.inset(-2.0), ACCENT));
            sketch.centered(&number, look.font, if is_chosen { Color::WHITE } else { Color::BLACK }, rect);
            sketch.offer(&number, rect);
        }
    }

    fn handle(&mut self, _: &Look, stimulus: Stimulus, out: &mut Reaction) -> bool {
        match stimulus {
            Stimulus::Press { point, is_double } => {
                let hit = self.days().find(|(_, rect)| rect.contains(point));
                out.is_activated = hit.inspect(|&(day, _)| self.choose(day)).is_some() && is_double;
                let arrow = ARROWS.into_iter().find(|&(column, ..)| cell(0, column).contains(point));
                arrow.inspect(|&(_, is_forward, months)| self.turn(is_forward, months));
            }
            Stimulus::Wheel(notches) => self.turn(notches < 0, notches.unsigned_abs()),
            Stimulus::Key(key @ (Key::PageUp | Key::Next)) => self.turn(key == Key::Next, 1),
            Stimulus::Key(Key::Left) => self.step(-1),
            Stimulus::Key(Key::Right) => self.step(1),
            Stimulus::Key(Key::Up) => self.step(-7),
            Stimulus::Key(Key::Down) => self.step(7),
            _ => return false,
        }
        true
    }
}
