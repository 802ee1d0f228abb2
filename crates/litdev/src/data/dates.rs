//! Dates as US English text, and as day numbers, which count from 30 December 1899.

use chrono::{DateTime, Datelike, Month, NaiveDate, NaiveDateTime, NaiveTime};

/// In milliseconds.
const DAY: i64 = 86_400_000;
/// The day number of 1 January 1970.
const UNIX_EPOCH: i64 = 25_569;

pub fn format(moment: NaiveDateTime) -> String {
    moment.format("%-m/%-d/%Y %-I:%M:%S %p").to_string()
}

/// Reads a date, a time or both. The month comes before the day, unless it is a name.
pub fn parse(text: &str, today: NaiveDate) -> Option<NaiveDateTime> {
    let text = text.trim().to_ascii_lowercase();
    let Some((start, _)) = text.split_once(':') else {
        return Some(parse_date(&text, today)?.and_time(NaiveTime::MIN));
    };
    let (date, time) = text.split_at(start.trim_end_matches(is_digit).len());
    let date = date.strip_suffix('t').filter(|date| date.ends_with(is_digit)).unwrap_or(date);
    let date = if date.is_empty() { today } else { parse_date(date, today)? };
    Some(date.and_time(parse_time(time)?))
}

fn parse_date(text: &str, today: NaiveDate) -> Option<NaiveDate> {
    let mut parts: Vec<&str> = text.split(['/', '-', '.', ',', ' ']).filter(|part| !part.is_empty()).take(4).collect();
    let starts_with_year = parts.len() == 3 && parts[0].len() == 4 && parts[0].starts_with(is_digit);
    if starts_with_year {
        parts.rotate_left(1);
    }
    if parts.get(1)?.parse::<Month>().is_ok() {
        parts.swap(0, 1);
    }
    let year = match parts[2..] {
        [] => today.year(),
        [short] if short.len() <= 2 => 1930 + (number(short)? as i32 + 70) % 100,
        [year] => number(year)? as i32,
        _ => return None,
    };
    let month = parts[0].parse::<Month>().ok().map(|month| month.number_from_month()).or_else(|| number(parts[0]))?;
    NaiveDate::from_ymd_opt(year, month, number(parts[1])?)
}

fn parse_time(text: &str) -> Option<NaiveTime> {
    let (is_am, is_pm) = (text.ends_with("am"), text.ends_with("pm"));
    let mut parts = text[..text.len() - if is_am || is_pm { 2 } else { 0 }].trim_end().splitn(3, ':');
    let hour = match number(parts.next()?)? {
        12 if is_am => 0,
        13.. if is_am => return None,
        hour @ 0..12 if is_pm => hour + 12,
        hour => hour,
    };
    let (minute, seconds) = (number(parts.next()?)?, parts.next().unwrap_or("0"));
    let (second, fraction) = seconds.split_once('.').unwrap_or((seconds, "0"));
    let fraction = Some(fraction).filter(|digits| digits.chars().all(is_digit))?;
    let millisecond = number(&format!("{fraction:0<3.3}"))?;
    NaiveTime::from_hms_milli_opt(hour, minute, number(second)?, millisecond)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|_| digits.len() <= 4 && digits.starts_with(is_digit))
}

/// For the years 100 to 9999. Before day 0, the fraction still counts forward from midnight.
pub fn to_day_number(moment: NaiveDateTime) -> Option<f64> {
    let since = moment.and_utc().timestamp_millis() + UNIX_EPOCH * DAY;
    let signed = if since < 0 { since - 2 * since.rem_euclid(DAY) } else { since };
    (100..=9999).contains(&moment.year()).then_some(signed as f64 / DAY as f64)
}

pub fn from_day_number(days: f64) -> Option<NaiveDateTime> {
    let days = Some(days).filter(|days| *days > -657_435.0 && *days < 2_958_466.0)?;
    let signed = (days * DAY as f64 + 0.5_f64.copysign(days)) as i64;
    let since = if signed < 0 { signed - 2 * (signed % DAY) } else { signed };
    DateTime::from_timestamp_millis(since - UNIX_EPOCH * DAY).map(|moment| moment.naive_utc())
}
