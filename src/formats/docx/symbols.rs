//! Maps characters of the Symbol and Wingdings fonts, which Word stores by their place in the font, to Unicode.

/// Each character of the Symbol font that differs from Latin-1, after the one whose place it has.
const SYMBOL: &str = "aαbβcχdδeεfφgγhηiιjϕkκlλmμnνoοpπqθrρsσtτuυwωxξyψzζCΧDΔFΦGΓLΛPΠQΘSΣWΩXΞYΨ-−\"∀$∃^⊥@≅¢′£≤¥∞«↔¬←®→¯↓\
                      ³≥´×µ∝¶∂·•¸÷¹≠º≡»≈Æ∅Ç∩È∪É⊃Ì⊂Í⊆Î∈Ï∉Ð∠Ñ∇Ö√×⋅Ø¬Ù∧Ú∨Û⇔Þ⇒å∑ò∫";
const WINGDINGS: &str = "ü✓þ☑û✗à→è→ß←§•";

pub fn is_symbol_font(font: &str) -> bool {
    matches!(font, "Symbol" | "Wingdings")
}

/// `code` may be the character's place, or that plus `0xF000`.
pub fn symbol(font: &str, code: u32) -> char {
    let place = char::from(code.to_le_bytes()[0]);
    let table: Vec<char> = if font == "Symbol" { SYMBOL } else { WINGDINGS }.chars().collect();
    match table.chunks(2).find(|pair| pair[0] == place) {
        Some(pair) if is_symbol_font(font) => pair[1],
        None if font == "Symbol" && (place.is_ascii_graphic() || " °±".contains(place)) => place,
        _ => char::REPLACEMENT_CHARACTER,
    }
}
