//! `LDDateTime`: sums with dates.

use chrono::{Datelike, NaiveDate, NaiveDateTime, Timelike};
use engine::library::clock::local_time;
use engine::value::{Number, NumberError, Value};
use syntax::source::excerpt;

use super::dates;
use crate::errors::{ErrorKind, fail, report_as};
use crate::library::{Context, Fault, object};

const OUT_OF_RANGE: &str = "The date must be in the years 100 to 9999.";

/// The day number, or the empty text. The error is `ToOADate`'s, whichever member asks.
fn read(cx: &mut Context, date: &str) -> Value {
    let days = dates::parse(date, local_time(cx).date()).and_then(dates::to_day_number);
    days.and_then(|days| Value::from_double(days).ok()).unwrap_or_else(|| {
        report_as(cx, "LDDateTime.ToOADate", ErrorKind::General, format_args!("\"{}\" is not a date.", excerpt(date)));
        Value::EMPTY
    })
}

/// The date text. The error is `FromOADate`'s, whichever member asks.
fn write(cx: &mut Context, days: f64) -> Option<String> {
    let text = dates::from_day_number(days).map(dates::format);
    if text.is_none() {
        report_as(cx, "LDDateTime.FromOADate", ErrorKind::General, OUT_OF_RANGE);
    }
    text
}

fn known(cx: &mut Context, days: f64) -> Option<NaiveDateTime> {
    dates::from_day_number(days).or_else(|| fail(cx, OUT_OF_RANGE))
}

fn from_parts(parts: [Number; 6]) -> Option<NaiveDateTime> {
    let [year, month, day, hour, minute, second] = parts.map(|part| u32::try_from(part.to_int().ok()?).ok());
    NaiveDate::from_ymd_opt(year? as i32, month?, day?)?.and_hms_opt(hour?, minute?, second?)
}

/// Does sums with dates. A date is either a text like `"12/25/2030 6:00:00 PM"`, with the month first, or a day number,
/// which counts days from 30 December 1899.
#[object]
impl LDDateTime {
    /// Gives the date and time right now, as a text.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.Now())
    /// ~~~
    #[method(Now)]
    fn now(cx: &mut Context) -> String {
        dates::format(local_time(cx))
    }

    /// Gives the day number for right now. The part after the point is the time of day.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.NowOADate())
    /// ~~~
    #[method(NowOADate)]
    fn now_as_number(cx: &mut Context) -> Option<f64> {
        local_time(cx).with_nanosecond(0).and_then(dates::to_day_number)
    }

    /// Turns a date text into a day number.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.ToOADate("12/25/2030"))
    /// ~~~
    #[method(ToOADate)]
    fn to_number(
        cx: &mut Context,
        /// A date with the month first, such as `"12/25/2030"`. A time may follow.
        date: String,
    ) -> Value {
        read(cx, &date)
    }

    /// Turns a day number into a date text.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.FromOADate(50000))
    /// ~~~
    #[method(FromOADate)]
    fn to_text(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<String> {
        write(cx, day_number)
    }

    /// Makes a day number from the parts of a date.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.OADate(2030, 12, 25, 18, 0, 0))
    /// ~~~
    #[method(OADate)]
    fn of_parts(
        cx: &mut Context,
        /// From 100 to 9999.
        year: Number,
        /// From 1 to 12.
        month: Number,
        /// The day of the month.
        day: Number,
        /// From 0 to 23.
        hour: Number,
        /// From 0 to 59.
        minute: Number,
        /// From 0 to 59.
        second: Number,
    ) -> Option<f64> {
        let days = from_parts([year, month, day, hour, minute, second]).and_then(dates::to_day_number);
        days.or_else(|| fail(cx, "There is no such date."))
    }

    /// Gives the date text for some days later.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.Add(LDDateTime.Now(), 100))
    /// ~~~
    #[method(Add)]
    fn add(
        cx: &mut Context,
        /// A date with the month first, such as `"12/25/2030"`. A time may follow.
        date: String,
        /// How many days later. A negative number goes back.
        #[takes(Number)]
        offset: &Value,
    ) -> Result<Option<String>, Fault> {
        let start = read(cx, &date);
        // Like the language's `+`, it joins what it can't add.
        let days = match (start.as_number(), offset.as_number()) {
            (Some(start), Some(offset)) => start.plus(offset).ok_or(NumberError::TooLarge)?,
            _ => start.join(offset)?.number_or_zero(),
        };
        Ok(write(cx, days.to_double()))
    }

    /// Tells you how many days the first date is after the second.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.Subtract("12/25/2030", "12/1/2030"))
    /// ~~~
    #[method(Subtract)]
    fn subtract(
        cx: &mut Context,
        /// A date with the month first, such as `"12/25/2030"`. A time may follow.
        date1: String,
        /// The date to count from.
        date2: String,
    ) -> Option<Value> {
        read(cx, &date1).number_or_zero().minus(read(cx, &date2).number_or_zero()).map(Value::from)
    }

    /// Gives the year of a day number.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetYear(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetYear)]
    fn year(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<i32> {
        Some(known(cx, day_number)?.year())
    }

    /// Gives the month of a day number, from 1 to 12.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetMonth(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetMonth)]
    fn month(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<u32> {
        Some(known(cx, day_number)?.month())
    }

    /// Gives the day of the month for a day number.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetDay(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetDay)]
    fn day(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<u32> {
        Some(known(cx, day_number)?.day())
    }

    /// Gives the hour of a day number, from 0 to 23.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetHour(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetHour)]
    fn hour(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<u32> {
        Some(known(cx, day_number)?.hour())
    }

    /// Gives the minute of a day number, from 0 to 59.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetMinute(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetMinute)]
    fn minute(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<u32> {
        Some(known(cx, day_number)?.minute())
    }

    /// Gives the second of a day number, from 0 to 59.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetSecond(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetSecond)]
    fn second(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> u32 {
        known(cx, day_number).map_or(0, |moment| moment.second())
    }

    /// Gives the day of the week for a day number, such as `Monday`.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetDayName(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetDayName)]
    fn day_name(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<String> {
        Some(known(cx, day_number)?.format("%A").to_string())
    }

    /// Gives the name of the month for a day number, such as `July`.
    ///
    /// ~~~smallbasic
    /// TextWindow.WriteLine(LDDateTime.GetMonthName(LDDateTime.NowOADate()))
    /// ~~~
    #[method(GetMonthName)]
    fn month_name(
        cx: &mut Context,
        /// A day number, such as `LDDateTime.ToOADate` gives.
        day_number: f64,
    ) -> Option<String> {
        Some(known(cx, day_number)?.format("%B").to_string())
    }
}
