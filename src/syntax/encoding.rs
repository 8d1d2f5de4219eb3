//! A file's bytes as text, and back.

use std::borrow::Cow;

use super::Language;

/// Git calls a file binary for a NUL among this many bytes at its start.
const BINARY_PROBE: usize = 8000;
/// The length of a packet of an MPEG transport stream.
const MPEG_PACKET: usize = 188;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    /// Anything else without NUL bytes. Each byte is one character, so no difference is lost.
    Latin1,
    /// Not text. The source's text is empty.
    Binary,
}

impl Encoding {
    /// The bytes of a file that has `text` in this encoding, unless the encoding cannot spell it.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            [0xfeff]
                .into_iter()
                .chain(text.encode_utf16())
                .flat_map(bytes)
                .collect()
        };
        match self {
            Self::Utf8 => Some(text.into()),
            Self::Utf8WithBom => Some(format!("\u{feff}{text}").into()),
            Self::Utf16Le => Some(utf16(u16::to_le_bytes)),
            Self::Utf16Be => Some(utf16(u16::to_be_bytes)),
            Self::Latin1 => text.chars().map(|c| u8::try_from(c).ok()).collect(),
            Self::Binary => None,
        }
    }
}

/// The text of a file and its encoding, unless it is binary.
pub(super) fn decode<'a>(path: &str, bytes: &'a [u8]) -> Option<(Cow<'a, str>, Encoding)> {
    let (body, encoding) = match bytes {
        [0xff, 0xfe, rest @ ..] => {
            return Some((
                from_utf16(rest, u16::from_le_bytes)?.into(),
                Encoding::Utf16Le,
            ));
        }
        [0xfe, 0xff, rest @ ..] => {
            return Some((
                from_utf16(rest, u16::from_be_bytes)?.into(),
                Encoding::Utf16Be,
            ));
        }
        [0xef, 0xbb, 0xbf, rest @ ..] => (rest, Encoding::Utf8WithBom),
        _ => (bytes, Encoding::Utf8),
    };

    // Source code with a NUL in a comment still compiles, so in a language that we parse a NUL hides nothing.
    if !Language::of(path).is_parsed() && has_nul(body) {
        return None;
    }

    match std::str::from_utf8(body) {
        Ok(text) => Some((text.into(), encoding)),
        Err(_) if has_nul(body) && is_video(path, body) => None,
        Err(_) => Some((
            body.iter().copied().map(char::from).collect(),
            Encoding::Latin1,
        )),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else {
        return None;
    };
    String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
}

fn has_nul(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(BINARY_PROBE)].contains(&0)
}

/// An MPEG stream is also named `.ts`. Each of its packets starts with `G`.
fn is_video(path: &str, bytes: &[u8]) -> bool {
    path.ends_with("ts") && bytes.iter().step_by(MPEG_PACKET).all(|byte| *byte == b'G')
}
