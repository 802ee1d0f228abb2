//! Any text can be read as a number or an array, and an array's text reads back as the same array.

#![no_main]

use engine::value::Value;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut value = Value::from(text);
    assert_eq!(value.to_text().as_deref(), Ok(text));
    if let Some(number) = value.as_number() {
        assert_eq!(Value::from(number.to_string()).as_number(), Some(number));
    }
    let keys = [Value::int(1), Value::from("a")];
    value.store(&keys, &[], Value::from(text)).expect("a short text is within the limits");
    let written = value.to_text().expect("a short text is within the limits");
    let again = Value::from(written.as_str()).as_array().cloned().map(Value::from);
    assert_eq!(again.unwrap_or_default().to_text(), Ok(written));
});
