//! The payload of a link: JSON packed by lz-string and spelt in Base64.

use alloc::{format, string::String, vec, vec::Vec};

use crate::format::types::LIMIT;

/// The cause alone, since either editor may have made the link.
type Fault = String;

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The link that opens `json` in f-puzzles.
pub(super) fn to_link(json: &str) -> String {
    let payload = lz_str::compress_to_base64(json);
    format!("https://www.f-puzzles.com/?load={payload}")
}

/// The JSON in the payload that `text` starts with, and the length of that payload in bytes.
///
/// Servers turn `//` in an address into `/`. So where a payload goes wrong, one of the last slashes
/// before that place is doubled, for as long as this gets further.
pub(super) fn unpack(text: &str, is_json: impl Fn(&str) -> bool) -> Result<(String, usize), Fault> {
    let is_sound = |json: &Result<String, Fault>| json.as_deref().is_ok_and(&is_json);
    let (first, length) = read(text);
    let (mut text, mut reached) = (String::from(text), length);
    for added in (1..=8).take_while(|_| !is_sound(&first) && length < 1 << 16) {
        let slashes = text[..reached].rmatch_indices('/').take(8);
        let tries = slashes.map(|(at, _)| [&text[..=at], &text[at..]].concat());
        let tries = tries.map(|text| (read(&text), text));
        match tries.max_by_key(|((json, end), _)| (is_sound(json), *end)) {
            Some(((json, end), _)) if is_sound(&json) => return Ok((json?, end - added)),
            Some(((_, end), better)) if end > reached + 1 => (text, reached) = (better, end),
            _ => break,
        }
    }
    Ok((first?, length))
}

/// What the payload unpacks to, and how many bytes were read.
fn read(text: &str) -> (Result<String, Fault>, usize) {
    let mut bits = Bits {
        rest: text,
        base64: String::new(),
        sextet: 0,
        left: 0,
    };
    (decompress(&mut bits), text.len() - bits.rest.len())
}

fn decompress(bits: &mut Bits) -> Result<String, Fault> {
    measure(bits).unwrap_or_else(|| {
        let read = bits.base64.len();
        Err(format!(
            "the link is cut off after {read} characters of its payload"
        ))
    })?;
    // The end code has been read. What clings to it is padding.
    bits.rest = bits.rest.trim_start_matches(['A', '=']);
    let packed = core::mem::take(&mut bits.base64) + "AA";
    let units = lz_str::decompress_from_base64(&packed);
    let json = String::from_utf16_lossy(&units.ok_or("the link is damaged")?);
    if json.len() > LIMIT {
        return Err(too_large());
    }
    Ok(json)
}

fn too_large() -> Fault {
    "the link unpacks to more than the limit of 4 MiB".into()
}

/// The bits of a payload, however a browser has spelt it.
struct Bits<'a> {
    rest: &'a str,
    /// The characters that have been read, in plain Base64.
    base64: String,
    sextet: usize,
    /// How many bits of `sextet` are unread.
    left: u32,
}

impl Bits<'_> {
    /// A character's bits come highest first, and a number's lowest first.
    fn number(&mut self, width: u32) -> Option<usize> {
        let mut number = 0;
        for place in 0..width {
            if self.left == 0 {
                let (first, rest) = self.rest.split_at_checked(1)?;
                let byte = match first.as_bytes()[0] {
                    b' ' => b'+',
                    // As in lz-string's alphabet for addresses.
                    b'-' => b'/',
                    byte => byte,
                };
                self.sextet = BASE64.iter().position(|&other| other == byte)?;
                self.base64.push(byte.into());
                (self.rest, self.left) = (rest, 6);
            }
            self.left -= 1;
            number |= (self.sextet >> self.left & 1) << place;
        }
        Some(number)
    }
}

/// Follows the codes to their end, keeping only the lengths of the phrases that they stand for, so
/// that a payload which would unpack past the limit takes no room. `None` if the bits run out.
fn measure(bits: &mut Bits) -> Option<Result<(), Fault>> {
    // Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 is the end.
    let mut phrases: Vec<u32> = vec![0; 3];
    let (mut total, mut previous) = (0, None);
    loop {
        // A code is wide enough to name the phrase that is about to be defined.
        let length = match bits.number(phrases.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                bits.number(8 << code)?;
                phrases.push(1);
                1
            }
            2 => return Some(Ok(())),
            code => match (phrases.get(code), previous) {
                (Some(&length), _) => length,
                (None, Some(previous)) if code == phrases.len() => previous + 1,
                _ => {
                    let read = bits.base64.len();
                    let cause = format!("the link is damaged by character {read} of its payload");
                    return Some(Err(cause));
                }
            },
        };
        phrases.extend(previous.replace(length).map(|previous| previous + 1));
        total += length as usize;
        if total > LIMIT {
            return Some(Err(too_large()));
        }
    }
}
