//! Writes WAV files that a strict reader accepts.

use super::Unplayable;

const PCM: u16 = 1;
const MS_ADPCM: u16 = 2;
const IMA_ADPCM: u16 = 0x11;
const MPEG: u16 = 0x50;
const MPEG_LAYER_3: u16 = 0x55;
const PLAIN_FORMAT_LENGTH: usize = 16;

/// The same sound with true sizes and nothing else, or the MP3 that is inside. Recorders often leave the sizes wrong.
pub fn mend(file: &[u8]) -> Result<Vec<u8>, Unplayable> {
    if file.get(8..12) == Some(b"RMID") {
        return Err(Unplayable::Format("MIDI"));
    }
    let (format, data) = format_and_data(file).ok_or(Unplayable::NotASound)?;
    let number = |place: usize| u16::from_le_bytes([format[place], format[place + 1]]);
    let (encoding, has_rate, block) = (number(0), format[4..8] != [0; 4], usize::from(number(12)));
    match encoding {
        MPEG | MPEG_LAYER_3 => Ok(data.to_vec()),
        // The reader panics on any other, and a browser could not catch that.
        MS_ADPCM | IMA_ADPCM if !(1..=2).contains(&number(2)) || !(16..=8192).contains(&block) => {
            Err(Unplayable::NotASound)
        }
        _ if !has_rate || block == 0 => Err(Unplayable::NotASound),
        _ => {
            let format = if encoding == PCM { &format[..PLAIN_FORMAT_LENGTH] } else { format };
            Ok(assemble(format, &data[..data.len() - data.len() % block]))
        }
    }
}

pub fn of_samples(samples: &[i16], channels: u16, rate: u32) -> Vec<u8> {
    let block = channels * 2;
    let [encoding, channels_field, block_field, bits] = [PCM, channels, block, 16].map(u16::to_le_bytes);
    let [rate, bytes_a_second] = [rate, rate.saturating_mul(block.into())].map(u32::to_le_bytes);
    let format = [&encoding[..], &channels_field, &rate, &bytes_a_second, &block_field, &bits].concat();
    assemble(&format, &samples.iter().flat_map(|sample| sample.to_le_bytes()).collect::<Vec<_>>())
}

fn format_and_data(file: &[u8]) -> Option<(&[u8], &[u8])> {
    let (mut rest, mut format) = (file.get(12..)?, None);
    loop {
        let (&[name @ .., a, b, c, d], body) = rest.split_first_chunk::<8>()?;
        let size = (u32::from_le_bytes([a, b, c, d]) as usize).min(body.len());
        match &name {
            b"fmt " if size >= PLAIN_FORMAT_LENGTH => format = Some(&body[..size]),
            b"data" => return Some((format?, if size == 0 { body } else { &body[..size] })),
            _ => {}
        }
        rest = body.get(size.next_multiple_of(2)..)?;
    }
}

fn assemble(format: &[u8], data: &[u8]) -> Vec<u8> {
    let chunk =
        |name: &[u8; 4], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat();
    chunk(b"RIFF", &[&b"WAVE"[..], &chunk(b"fmt ", format), &chunk(b"data", data)].concat())
}
