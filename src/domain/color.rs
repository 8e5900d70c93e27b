//! Colors, and the shades of an accent color that text can be read in.

use std::fmt;

/// What WCAG 2.2 asks of small text, with a little to spare.
const MIN_CONTRAST: f64 = 4.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 3]);

/// The stylesheet's three accent colors, for one color scheme.
pub struct Shades {
    pub accent: Color,
    pub strong: Color,
    pub soft: Color,
}

/// These follow the stylesheet's `--surface` and `--sunken`. Of the backgrounds, `sunken` gives the least contrast.
pub struct Scheme {
    surface: Color,
    sunken: Color,
    /// An accent gains contrast by moving toward this.
    opposite: Color,
}

pub const LIGHT: Scheme = Scheme { surface: Color::WHITE, sunken: Color([0xee, 0xf0, 0xf4]), opposite: Color([0; 3]) };
pub const DARK: Scheme =
    Scheme { surface: Color([0x17, 0x1c, 0x24]), sunken: Color([0x22, 0x29, 0x35]), opposite: Color::WHITE };

impl Color {
    pub const WHITE: Self = Self([255; 3]);
    pub const DEFAULT_ACCENT: Self = Self([0x24, 0x57, 0xc5]);

    /// Reads six hexadecimal digits, with or without a `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = data_encoding::HEXLOWER_PERMISSIVE.decode(text.trim().trim_start_matches('#').as_bytes());
        bytes.ok()?.try_into().ok().map(Self)
    }

    pub fn hex(self) -> String {
        data_encoding::HEXLOWER.encode(&self.0)
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        Self(
            [0, 1, 2]
                .map(|part| (f64::from(self.0[part]) * (1.0 - share) + f64::from(other.0[part]) * share).round() as u8),
        )
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|part| match f64::from(part) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(self, other: Self) -> f64 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    /// Darkens or lightens this color only as far as is needed to read it on every background.
    pub fn shades(self, scheme: &Scheme) -> Shades {
        let soft = scheme.surface.mix(self, 0.1);
        let is_readable = |color: &Self| color.contrast(scheme.sunken).min(color.contrast(soft)) >= MIN_CONTRAST;
        let mut steps = (0..100).map(|step| self.mix(scheme.opposite, f64::from(step) / 100.0));
        let accent = steps.find(is_readable).unwrap_or(scheme.opposite);
        Shades { accent, strong: accent.mix(scheme.opposite, 0.25), soft }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{}", self.hex())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn contrast_is_as_wcag_defines_it_and_a_readable_color_is_kept() {
        assert_eq!(format!("{:.2}", Color::parse("#767676").unwrap().contrast(Color::WHITE)), "4.54");
        assert_eq!(Color::DEFAULT_ACCENT.shades(&LIGHT).accent, Color::DEFAULT_ACCENT);
        assert_eq!(["red", "#12345", "#ééé"].map(Color::parse), [None; 3]);
    }

    proptest! {
        #[test]
        fn any_accent_can_be_read_in_both_schemes(parts: [u8; 3]) {
            for scheme in [LIGHT, DARK] {
                let Shades { accent, strong, soft } = Color(parts).shades(&scheme);
                for background in [scheme.surface, scheme.sunken, soft] {
                    prop_assert!(accent.contrast(background).min(strong.contrast(background)) >= 4.5);
                }
            }
        }
    }
}
