//! Any file is refused, or gives a picture within the limit.

#![no_main]

const PIXEL_LIMIT: u64 = 100_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(picture) = paint::codec::decode(bytes, PIXEL_LIMIT) {
        assert!((1..=PIXEL_LIMIT).contains(&(u64::from(picture.width()) * u64::from(picture.height()))));
    }
});
