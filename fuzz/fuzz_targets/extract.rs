//! Any page gives a listing that is not empty, or none.

#![no_main]

use syntax::extract::extract;
use syntax::source::decode_text;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(extract(&decode_text(bytes)).is_none_or(|listing| !listing.trim().is_empty()));
});
