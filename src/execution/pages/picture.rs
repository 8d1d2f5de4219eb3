//! A screenshot as pixels, and the difference between two.

use std::ops::Range;

type Pixel = [u8; 3];

const CHANGED: Pixel = [0xe6, 0x00, 0x7e];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pixels: Vec<Pixel>,
}

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

pub struct Difference {
    pub pixels: usize,
    /// The smallest area that holds them all.
    pub area: Area,
    /// The column of the first of them, which is in the area's top row.
    pub first_column: usize,
    /// The later picture, faded, with those pixels marked.
    pub picture: Picture,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len().checked_div(self.width).unwrap_or(0)
    }

    /// Adds the rows of a PNG of the same width below its own.
    pub(super) fn append(&mut self, png: &[u8]) -> Result<(), String> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader
            .next_frame(&mut bytes)
            .map_err(|error| error.to_string())?;
        let samples = frame.color_type.samples();
        if samples < 3 || ![0, frame.width as usize].contains(&self.width) {
            return Err("the screenshot is not what was asked for".into());
        }
        self.width = frame.width as usize;
        self.pixels.extend(
            bytes
                .chunks_exact(samples)
                .map(|pixel| [pixel[0], pixel[1], pixel[2]]),
        );
        Ok(())
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish().map(|()| bytes)
    }

    fn at(&self, column: usize, row: usize) -> Option<Pixel> {
        self.pixels
            .get(row * self.width + column)
            .filter(|_| column < self.width)
            .copied()
    }

    /// `area` of it. What lies beyond its edges is grey.
    pub fn crop(&self, area: &Area) -> Self {
        let row = |row| {
            area.columns
                .clone()
                .map(move |column| self.at(column, row).unwrap_or([0x80; 3]))
        };
        Self {
            width: area.columns.len(),
            pixels: area.rows.clone().flat_map(row).collect(),
        }
    }

    /// There is no tolerance, and a pixel that only one picture has is a difference.
    pub fn difference(&self, after: &Self) -> Option<Difference> {
        if self == after {
            return None;
        }
        let (width, height) = (
            self.width.max(after.width),
            self.height().max(after.height()),
        );
        let mut picture = Self {
            width,
            pixels: Vec::with_capacity(width * height),
        };
        let (mut pixels, mut left, mut right, mut top, mut bottom) = (0, width, 0, height, 0);
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            let pixel = after.at(column, row);
            if pixel == self.at(column, row) {
                picture.pixels.push(faded(pixel.unwrap_or([0xff; 3])));
            } else {
                picture.pixels.push(CHANGED);
                pixels += 1;
                (left, right, top, bottom) = (
                    left.min(column),
                    right.max(column + 1),
                    top.min(row),
                    row + 1,
                );
            }
        }
        let first_column = picture.pixels.iter().position(|pixel| *pixel == CHANGED)? % width;
        Some(Difference {
            pixels,
            area: Area {
                columns: left..right,
                rows: top..bottom,
            },
            first_column,
            picture,
        })
    }
}

fn faded([red, green, blue]: Pixel) -> Pixel {
    [0xc0 + (red / 4 + green / 2 + blue / 4) / 4; 3]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_change_in_one_channel_or_in_size_is_a_difference() {
        let white = |width: usize, height: usize| Picture {
            width,
            pixels: vec![[0xff; 3]; width * height],
        };
        assert!(white(3, 2).difference(&white(3, 2)).is_none());
        let mut tinted = white(3, 2);
        tinted.pixels[4][2] = 0xfe;
        let difference = white(3, 2).difference(&tinted).unwrap();
        assert_eq!(
            (difference.pixels, difference.area),
            (
                1,
                Area {
                    columns: 1..2,
                    rows: 1..2
                }
            )
        );
        assert_eq!(white(3, 2).difference(&white(3, 3)).unwrap().pixels, 3);
        assert_eq!(white(3, 2).difference(&white(2, 3)).unwrap().pixels, 4);
    }
}
