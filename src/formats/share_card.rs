//! Draws the image that other sites show beside a shared link.

use ab_glyph::{Font, FontRef, ScaleFont, point};

use crate::domain::{color::Color, direction::direction};

pub const WIDTH: usize = 1200;
pub const HEIGHT: usize = 630;
const MARGIN: f32 = 80.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ShareCard {
    /// The text is white.
    pub background: Color,
    pub site: String,
    pub heading: String,
    pub text: String,
    pub footer: String,
}

struct Canvas {
    font: FontRef<'static>,
    /// How much of each pixel the text covers.
    pixels: Vec<u8>,
}

impl ShareCard {
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let font = FontRef::try_from_slice(dejavu::sans::bold()).expect("the embedded font is valid");
        let mut canvas = Canvas { font, pixels: vec![0; WIDTH * HEIGHT] };
        canvas.write(&self.site, 40.0, 70.0, 1);
        let heading_lines = if self.text.is_empty() { 3 } else { 1 };
        let below = canvas.write(&self.heading, if self.text.is_empty() { 80.0 } else { 110.0 }, 160.0, heading_lines);
        canvas.write(&self.text, 54.0, below + 10.0, 3);
        canvas.write(&self.footer, 36.0, 530.0, 1);

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Indexed);
        let palette = (0..=255).flat_map(|cover| self.background.mix(Color::WHITE, f64::from(cover) / 255.0).0);
        encoder.set_palette(palette.collect::<Vec<u8>>());
        encoder.write_header()?.write_image_data(&canvas.pixels)?;
        Ok(bytes)
    }
}

impl Canvas {
    /// Returns where the text ends. One that this font cannot show, or that runs from right to left, is left out.
    fn write(&mut self, text: &str, size: f32, mut top: f32, max_lines: usize) -> f32 {
        if direction(text) == "rtl" || text.chars().any(|ch| !ch.is_whitespace() && self.font.glyph_id(ch).0 == 0) {
            return top;
        }
        for line in self.wrap(text, size, max_lines) {
            let font = self.font.as_scaled(size);
            let mut left = MARGIN;
            for ch in line.chars() {
                let glyph = font.glyph_id(ch).with_scale_and_position(size, point(left, top + font.ascent()));
                left += font.h_advance(glyph.id);
                let Some(outline) = font.outline_glyph(glyph) else { continue };
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    let index = (corner.y as usize + y as usize) * WIDTH + corner.x as usize + x as usize;
                    if let Some(pixel) = self.pixels.get_mut(index) {
                        *pixel = (*pixel).max((cover * 255.0) as u8);
                    }
                });
            }
            top += size * 1.2;
        }
        top
    }

    fn wrap(&self, text: &str, size: f32, max_lines: usize) -> Vec<String> {
        let font = self.font.as_scaled(size);
        let fits = |line: &str| {
            line.chars().map(|ch| font.h_advance(font.glyph_id(ch))).sum::<f32>() <= WIDTH as f32 - 2.0 * MARGIN
        };
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            let is_last = lines.len() == max_lines;
            match lines.last_mut() {
                Some(line) if is_last || fits(&format!("{line} {word}")) => *line = format!("{line} {word}"),
                _ => lines.push(word.into()),
            }
        }
        for line in lines.iter_mut().filter(|line| !fits(line)) {
            while !fits(&format!("{line}…")) {
                line.pop();
            }
            line.push('…');
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inked_columns(text: &str) -> Vec<usize> {
        let card = ShareCard {
            background: Color::DEFAULT_ACCENT,
            site: String::new(),
            heading: String::new(),
            text: text.into(),
            footer: String::new(),
        };
        let mut pixels = vec![0; WIDTH * HEIGHT];
        let mut reader = png::Decoder::new(std::io::Cursor::new(card.png().unwrap())).read_info().unwrap();
        reader.next_frame(&mut pixels).unwrap();
        (0..pixels.len()).filter(|index| pixels[*index] > 0).map(|index| index % WIDTH).collect()
    }

    #[test]
    fn long_text_stays_inside_the_margins_and_unknown_letters_are_not_drawn_as_boxes() {
        for text in ["Сетевые технологии ".repeat(10), "W".repeat(200)] {
            let columns = inked_columns(&text);
            assert!(!columns.is_empty() && columns.iter().all(|column| (70..1130).contains(column)));
        }
        assert!(inked_columns("試験").is_empty());
    }
}
