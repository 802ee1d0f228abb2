//! Time and chance.

use std::time::Duration;

use chrono::{DateTime, NaiveDateTime};
use wasm_bindgen::prelude::*;

const MILLISECONDS_PER_MINUTE: f64 = 60_000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = Math, js_name = random)]
    fn random_fraction() -> f64;

    type Date;
    #[wasm_bindgen(constructor)]
    fn new() -> Date;
    #[wasm_bindgen(method, js_name = getTime)]
    fn time(this: &Date) -> f64;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind(this: &Date) -> f64;
}

/// The time since the page opened.
pub fn stopwatch() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

pub fn local_time() -> NaiveDateTime {
    let now = Date::new();
    let local = now.time() - now.minutes_behind() * MILLISECONDS_PER_MINUTE;
    DateTime::from_timestamp_millis(local as i64).unwrap_or_default().naive_utc()
}

pub fn random() -> u64 {
    let half = || (random_fraction() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}
