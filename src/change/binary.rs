//! Applies git's binary patches, within a limit on what they inflate to.
//!
//! diffy parses them and could apply them, but it inflates without bound, and loops for ever on a
//! stream that is cut short.

use diffy::binary::{BinaryBlock, BinaryBlockKind};
use zlib_rs::{Inflate, InflateFlush, Status};

const DIGITS: &[u8; 85] =
    b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Damaged,
    TooLarge,
}

/// What `block` makes of `old`, if that is at most `room` bytes.
pub(super) fn apply(block: &BinaryBlock<'_>, old: &[u8], room: usize) -> Result<Vec<u8>, Fault> {
    let within = |size: u64| {
        usize::try_from(size)
            .ok()
            .filter(|size| *size <= room)
            .ok_or(Fault::TooLarge)
    };
    let size = within(block.data.size)?;
    let data = decode(block.data.data)
        .and_then(|stream| inflate(&stream, size))
        .ok_or(Fault::Damaged)?;
    if block.kind == BinaryBlockKind::Literal {
        return Ok(data);
    }
    let mut delta = &data[..];
    let sizes = number(&mut delta).zip(number(&mut delta));
    let (_, size) = sizes
        .filter(|(before, _)| *before == old.len() as u64)
        .ok_or(Fault::Damaged)?;
    follow(delta, old, within(size)?).ok_or(Fault::Damaged)
}

/// Each line is a letter for its length, then base 85.
fn decode(text: &[u8]) -> Option<Vec<u8>> {
    let mut values = [None; 256];
    DIGITS
        .iter()
        .zip(0_u32..)
        .for_each(|(digit, value)| values[usize::from(*digit)] = Some(value));
    let mut bytes = Vec::new();
    for line in text
        .split(|byte| *byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .filter(|line| !line.is_empty())
    {
        let length =
            values[usize::from(line[0])].filter(|letter| (10..62).contains(letter))? as usize - 9;
        let end = bytes.len() + length;
        for group in line[1..].as_chunks::<5>().0 {
            let add = |sum: u32, digit: &u8| {
                sum.checked_mul(85)?
                    .checked_add(values[usize::from(*digit)]?)
            };
            bytes.extend(group.iter().try_fold(0, add)?.to_be_bytes());
        }
        bytes.truncate(end);
    }
    Some(bytes)
}

fn inflate(stream: &[u8], size: usize) -> Option<Vec<u8>> {
    // The byte to spare lets an empty stream end.
    let (mut bytes, mut inflater) = (vec![0; size + 1], Inflate::new(true, 15));
    let status = inflater
        .decompress(stream, &mut bytes, InflateFlush::Finish)
        .ok()?;
    bytes.pop();
    (matches!(status, Status::StreamEnd) && inflater.total_out() == size as u64).then_some(bytes)
}

/// Takes a size from the head of a delta: seven bits a byte, lowest first.
fn number(delta: &mut &[u8]) -> Option<u64> {
    let length = delta.iter().take(9).position(|byte| byte & 0x80 == 0)? + 1;
    Some(
        delta
            .split_off(..length)?
            .iter()
            .rev()
            .fold(0, |sum, byte| sum << 7 | u64::from(byte & 0x7f)),
    )
}

/// Each instruction inserts the bytes after it or, with its top bit set, copies from `old`.
fn follow(mut delta: &[u8], old: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut new = Vec::new();
    while let Some(&code) = delta.split_off_first() {
        let piece = if code & 0x80 == 0 {
            delta.split_off(..usize::from(code))?
        } else {
            // The other bits say which bytes of the offset and the length follow.
            let mut field = |bits: std::ops::Range<u8>| {
                let mut given = bits.zip(0..).filter(|(bit, _)| code >> bit & 1 == 1);
                given.try_fold(0, |sum, (_, place)| {
                    Some(sum | usize::from(*delta.split_off_first()?) << (8 * place))
                })
            };
            let (offset, length) = (field(0..4)?, field(4..7)?);
            old.get(offset..)?
                .get(..if length == 0 { 0x10000 } else { length })?
        };
        new.extend_from_slice((new.len() + piece.len() <= size).then_some(piece)?);
    }
    (new.len() == size).then_some(new)
}

#[cfg(test)]
mod tests {
    use diffy::binary::BinaryData;

    use super::*;

    fn literal(size: u64, data: &str, room: usize) -> Result<Vec<u8>, Fault> {
        apply(
            &BinaryBlock {
                kind: BinaryBlockKind::Literal,
                data: BinaryData {
                    size,
                    data: data.as_bytes(),
                },
            },
            b"",
            room,
        )
    }

    #[test]
    fn a_stream_must_be_whole_and_of_its_stated_size() {
        let ten = "UcmV+l0QLU>0RjUA1qKHQ2>`DEE&u=k";
        assert_eq!(literal(10, ten, 10), Ok((0..10).collect()));
        assert_eq!(literal(0, "HcmV?d00001", 0), Ok(Vec::new()));
        assert_eq!(literal(10, ten, 9), Err(Fault::TooLarge));
        for (size, data) in [(3, ten), (11, ten), (10, &ten[..16]), (10, "")] {
            assert_eq!(
                literal(size, data, 99),
                Err(Fault::Damaged),
                "{size} {data}"
            );
        }
    }

    #[test]
    fn a_delta_makes_no_more_than_it_says() {
        let delta = [0x91, 1, 2, 1, b'!', 0x90, 1];
        assert_eq!(follow(&delta, b"abc", 4), Some(b"bc!a".to_vec()));
        assert_eq!(
            [follow(&delta, b"abc", 3), follow(&delta, b"ab", 4)],
            [None, None]
        );
    }
}
