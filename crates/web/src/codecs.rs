//! The two ends of the way to the module that decodes pictures.
//!
//! An answer is empty if the file is unreadable. Else it is the width and height, and then the pixels unless they are too many.

use image::RgbaImage;
use paint::PictureError;

pub fn write_answer(decoded: Result<RgbaImage, PictureError>) -> Vec<u8> {
    match decoded {
        Ok(image) => [&image.width().to_le_bytes()[..], &image.height().to_le_bytes(), &image].concat(),
        Err(PictureError::TooLarge { width, height }) => [width.to_le_bytes(), height.to_le_bytes()].concat(),
        Err(PictureError::Unreadable) => Vec::new(),
    }
}

pub fn read_answer(mut answer: Vec<u8>) -> Result<RgbaImage, PictureError> {
    let [width, height] = answer.as_chunks().0.first_chunk().ok_or(PictureError::Unreadable)?.map(u32::from_le_bytes);
    answer.drain(..2 * size_of::<u32>());
    RgbaImage::from_vec(width, height, answer).ok_or(PictureError::TooLarge { width, height })
}

#[cfg(target_family = "wasm")]
mod installed {
    use std::cell::OnceCell;

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(typescript_type = "{ decode(file: Uint8Array, pixelLimit: bigint): Uint8Array }")]
        pub type Codecs;
        /// A codec that fails in its own module harms nothing here.
        #[wasm_bindgen(method, catch)]
        fn decode(this: &Codecs, file: &[u8], pixel_limit: u64) -> Result<Vec<u8>, JsValue>;
    }

    thread_local! {
        static CODECS: OnceCell<Codecs> = const { OnceCell::new() };
    }

    #[wasm_bindgen(js_name = installCodecs)]
    pub fn install_codecs(codecs: Codecs) {
        CODECS.with(|installed| drop(installed.set(codecs)));
        paint::codec::DECODER.get_or_init(|| {
            |file, limit| {
                super::read_answer(CODECS.with(|codecs| codecs.get()?.decode(file, limit).ok()).unwrap_or_default())
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_answer_reads_back() {
        let answers = || {
            let image = RgbaImage::from_fn(3, 2, |x, y| [x as u8, y as u8, 7, 9].into());
            [Ok(image), Err(PictureError::Unreadable), Err(PictureError::TooLarge { width: 70_000, height: 70_001 })]
        };
        assert_eq!(answers().map(write_answer).map(read_answer), answers());
    }
}
