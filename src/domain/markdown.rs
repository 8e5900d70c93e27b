//! The Markdown dialect, and helpers that inspect a text without rendering it.

use std::borrow::Cow;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

/// `[[id]]` is parsed as a wiki link, so that it is left alone in code and can be escaped.
const DIALECT: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_WIKILINKS);

/// Each pass escapes one dollar sign in every run of prices, so a few passes are enough for real text.
const PRICE_ROUNDS: usize = 8;

/// Past either of these, a text is shown as it was typed.
pub const MAX_FORMATTED_BYTES: usize = 64 * 1024;
pub const MAX_DEPTH: usize = 32;

/// One event of a parsed text.
pub enum Piece<'a> {
    /// `[[id]]`
    Mention(String),
    Markdown(Event<'a>),
}

/// Parses a text and hands each piece to `visit`.
pub fn parse(text: &str, mut visit: impl FnMut(Piece<'_>)) {
    let text = escape_prices(text);
    let mut events = Parser::new_ext(&text, DIALECT).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let (link, id, piped) = match &event {
            Event::Start(Tag::Link { link_type: LinkType::WikiLink { has_pothole }, dest_url, .. }) => {
                (true, dest_url, *has_pothole)
            }
            Event::Start(Tag::Image { link_type: LinkType::WikiLink { has_pothole }, dest_url, .. }) => {
                (false, dest_url, *has_pothole)
            }
            _ => {
                visit(Piece::Markdown(event));
                continue;
            }
        };
        let end = if link { TagEnd::Link } else { TagEnd::Image };
        events.find(|(event, _)| *event == Event::End(end));
        if piped || !is_id(id) {
            visit(Piece::Markdown(Event::Text(text[range].into())));
            continue;
        }
        if !link {
            visit(Piece::Markdown(Event::Text("!".into())));
        }
        visit(Piece::Mention(id.to_string()));
    }
}

/// Returns whether a text is too long, or too deeply nested, to be formatted.
pub fn is_too_complex(text: &str) -> bool {
    if text.len() > MAX_FORMATTED_BYTES {
        return true;
    }
    // It takes one of these to open two levels at most, so most texts need no parsing.
    if text.bytes().filter(|byte| b">*_~-+.)[".contains(byte)).count() < MAX_DEPTH / 3 {
        return false;
    }
    let (mut blocks, mut tags) = (0_usize, 0_usize);
    Parser::new_ext(text, DIALECT).any(|event| {
        match event {
            Event::Start(_) => blocks += 1,
            Event::End(_) => blocks -= 1,
            Event::InlineHtml(html) => match html_tag(&html) {
                None | Some("<br>") => {}
                Some(tag) if tag.starts_with("</") => tags = tags.saturating_sub(1),
                Some(_) => tags += 1,
            },
            _ => {}
        }
        blocks + tags > MAX_DEPTH
    })
}

/// Returns whether a name is a valid id: letters, digits, `-`, `_` and `.`, starting with a letter or digit.
pub fn is_id(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.len() <= 200
        && name.chars().all(|ch| ch.is_alphanumeric() || matches!(ch, '-' | '_' | '.'))
}

/// `$5-$10` and `$HOME/$USER` would parse as math, so this escapes the dollar sign that opens each such span.
fn escape_prices(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    for _ in 0..PRICE_ROUNDS {
        if !text.contains('$') {
            break;
        }
        let is_price = |math: &str, end: usize| {
            text[end..].starts_with(|next: char| next.is_ascii_digit())
                || math.ends_with(['/', ':', '(', '=', ',', '–'])
        };
        let signs: Vec<usize> = Parser::new_ext(&text, DIALECT)
            .into_offset_iter()
            .filter(|(event, range)| matches!(event, Event::InlineMath(math) if is_price(math, range.end)))
            .map(|(_, range)| range.start)
            .collect();
        if signs.is_empty() {
            break;
        }
        let bounds = std::iter::once(0).chain(signs.iter().copied()).zip(signs.iter().copied().chain([text.len()]));
        text = Cow::Owned(bounds.map(|(from, to)| &text[from..to]).collect::<Vec<_>>().join("\\"));
    }
    text
}

/// Returns the option ids that a text mentions.
pub fn mentions(text: &str) -> Vec<String> {
    let mut ids = Vec::new();
    if text.contains("[[") {
        parse(text, |piece| {
            if let Piece::Mention(id) = piece {
                ids.push(id);
            }
        });
    }
    ids
}

/// An image in a text.
#[derive(Debug, PartialEq)]
pub struct Image {
    /// The target as written: a name in the bank's media, or a remote URL.
    pub target: String,
    pub alt: String,
}

pub fn images(text: &str) -> Vec<Image> {
    let mut found: Vec<Image> = Vec::new();
    let mut inside = false;
    if text.contains("![") {
        parse(text, |piece| match piece {
            Piece::Markdown(Event::Start(Tag::Image { dest_url, .. })) => {
                found.push(Image { target: dest_url.to_string(), alt: String::new() });
                inside = true;
            }
            Piece::Markdown(Event::End(TagEnd::Image)) => inside = false,
            Piece::Markdown(Event::Text(alt) | Event::Code(alt)) if inside => {
                if let Some(image) = found.last_mut() {
                    image.alt.push_str(&alt);
                }
            }
            _ => {}
        });
    }
    found
}

/// Returns the name in the bank's media that an image target refers to, or `None` for a remote URL.
pub fn media_name(target: &str) -> Option<&str> {
    if target.starts_with("//") || target.contains(':') {
        return None;
    }
    let prefixes = ["../media/", "./media/", "media/"];
    Some(prefixes.iter().find_map(|prefix| target.strip_prefix(prefix)).unwrap_or(target))
}

/// Returns a text on one line, without markup or mentions.
pub fn plain(text: &str) -> String {
    let mut words = String::with_capacity(text.len());
    parse(text, |piece| match piece {
        Piece::Markdown(Event::Text(text) | Event::Code(text) | Event::InlineMath(text) | Event::DisplayMath(text)) => {
            words.push_str(&text)
        }
        Piece::Markdown(Event::Html(html) | Event::InlineHtml(html)) if html_tag(&html).is_none() => {
            words.push_str(&html)
        }
        Piece::Markdown(Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link)) => {}
        Piece::Markdown(Event::End(_) | Event::SoftBreak | Event::HardBreak) => words.push(' '),
        Piece::Markdown(Event::InlineHtml(html)) if html_tag(&html) == Some("<br>") => words.push(' '),
        _ => {}
    });
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns the normalized tag if `html` is one of the few allowed tags, which have no Markdown equivalent. All other
/// HTML in a text is shown as typed.
pub fn html_tag(html: &str) -> Option<&'static str> {
    const TAGS: [&str; 9] = ["<br>", "<sub>", "</sub>", "<sup>", "</sup>", "<kbd>", "</kbd>", "<u>", "</u>"];
    let html = if matches!(html, "<br/>" | "<br />") { "<br>" } else { html };
    TAGS.into_iter().find(|tag| tag.eq_ignore_ascii_case(html))
}

/// Truncates a text at a word boundary, adding an ellipsis if anything was cut.
pub fn excerpt(text: &str, characters: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(characters) else { return text.to_owned() };
    let start = &text[..end];
    let words = start.rsplit_once(' ').map_or(start, |(words, _)| words);
    format!("{}…", words.trim_end_matches([',', '.', ';', ':']))
}

/// Removes whitespace and lowercases the text, so that phrases can be compared.
pub fn fold(text: &str) -> String {
    text.chars().filter(|ch| !ch.is_whitespace()).flat_map(char::to_lowercase).collect()
}

/// Returns whether plain text contains a phrase, which may have been copied from the Markdown or the rendered page.
pub fn occurs_in(text: &str, phrase: &str) -> bool {
    let text = fold(text);
    [fold(phrase), fold(&plain(phrase))].iter().any(|phrase| !phrase.is_empty() && text.contains(phrase))
}

/// Returns Markdown that shows one line of plain text as it is.
pub fn escape(text: &str) -> String {
    text.chars().flat_map(|ch| ch.is_ascii_punctuation().then_some('\\').into_iter().chain([ch])).collect()
}
