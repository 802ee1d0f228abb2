//! The Clock object. It shows the time at the start plus program time.

use chrono::{Datelike, NaiveDate, NaiveDateTime, TimeDelta, Timelike};

use super::{Context, object};

const DAY_ONE_OF_1900: NaiveDate = NaiveDate::from_ymd_opt(1900, 1, 1).expect("a real date");
/// The original's milliseconds have at most two decimals.
const MICROSECONDS_PER_STEP: i64 = 10;

pub fn local_time(cx: &mut Context) -> NaiveDateTime {
    cx.world.motion.rest();
    let elapsed = TimeDelta::from_std(cx.now()).ok();
    elapsed.and_then(|elapsed| cx.world.setup.start.checked_add_signed(elapsed)).unwrap_or(NaiveDateTime::MAX)
}

/// Tells the time and the date.
#[object]
impl Clock {
    /// The time of day, like 5:04:03 PM.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Time)
    /// ~~~
    #[get(Time)]
    fn time(cx: &mut Context) -> String {
        local_time(cx).format("%-I:%M:%S %p").to_string()
    }

    /// Today's date with the month first, like 1/9/2020.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Date)
    /// ~~~
    #[get(Date)]
    fn date(cx: &mut Context) -> String {
        local_time(cx).format("%-m/%-d/%Y").to_string()
    }

    /// The name of today, like Friday.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.WeekDay)
    /// ~~~
    #[get(WeekDay)]
    fn week_day(cx: &mut Context) -> String {
        local_time(cx).format("%A").to_string()
    }

    /// This year, like 2020.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Year)
    /// ~~~
    #[get(Year)]
    fn year(cx: &mut Context) -> i32 {
        local_time(cx).year()
    }

    /// The number of this month, from 1 to 12.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Month)
    /// ~~~
    #[get(Month)]
    fn month(cx: &mut Context) -> u32 {
        local_time(cx).month()
    }

    /// The day of the month, from 1 to 31.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Day)
    /// ~~~
    #[get(Day)]
    fn day(cx: &mut Context) -> u32 {
        local_time(cx).day()
    }

    /// The hour of the day, from 0 to 23.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Hour)
    /// ~~~
    #[get(Hour)]
    fn hour(cx: &mut Context) -> u32 {
        local_time(cx).hour()
    }

    /// The minute of this hour, from 0 to 59.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Minute)
    /// ~~~
    #[get(Minute)]
    fn minute(cx: &mut Context) -> u32 {
        local_time(cx).minute()
    }

    /// The second of this minute, from 0 to 59.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Second)
    /// ~~~
    #[get(Second)]
    fn second(cx: &mut Context) -> u32 {
        local_time(cx).second()
    }

    /// How many thousandths of this second have gone by, from 0 to 999.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(Clock.Millisecond)
    /// ~~~
    #[get(Millisecond)]
    fn millisecond(cx: &mut Context) -> u32 {
        local_time(cx).and_utc().timestamp_subsec_millis()
    }

    /// A stopwatch that has been running since the year 1900, in thousandths of a second. Read it
    /// twice and subtract to time something.
    ///
    /// ~~~smallbasic
    /// start = Clock.ElapsedMilliseconds
    /// Program.Delay(500)
    /// TextWindow.WriteLine(Math.Round(Clock.ElapsedMilliseconds - start))
    /// ~~~
    #[get(ElapsedMilliseconds)]
    fn elapsed_milliseconds(cx: &mut Context) -> f64 {
        let elapsed = local_time(cx) - NaiveDateTime::from(DAY_ONE_OF_1900);
        let microseconds = elapsed.num_microseconds().unwrap_or(i64::MAX);
        (microseconds - microseconds % MICROSECONDS_PER_STEP) as f64 / 1000.0
    }
}
