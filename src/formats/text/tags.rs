//! Parses HTML into a tree, using a browser's parser.
//!
//! That parser would take the `<T>` of `List<T>` for a tag and swallow it, as `a_type_parameter_is_not_a_tag` shows.
//! So whatever only looks like a tag is escaped first.

use std::{collections::HashSet, sync::LazyLock};

use html_escape::encode_text;
use scraper::{ElementRef, Html};

use crate::formats::{
    draft::LineError,
    pattern::pattern,
    xml::{Element, MAX_ATTRIBUTES, Node, check_limits},
};

const TAG: &str = r#"<(/?)([A-Za-z][A-Za-z0-9:-]*)((?:[ \t\n/](?:[^<>"']|"[^"]*"|'[^']*')*)?)>"#;
/// Void elements, which have no content and no end tag.
const VOID: &str = "br hr img col wbr source track meta link input embed param";
const OTHERS: &str = "a abbr acronym annotation article aside audio b bdi big blockquote body caption center cite code \
    colgroup dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 head header html i iframe \
    ins kbd label li main mark math mfenced mfrac mi mn mo mover mroot mrow mspace msqrt mstyle msub msubsup msup \
    menclose mmultiscripts mpadded mphantom mprescripts none annotation-xml \
                      mtable mtd mtext mtr munder munderover nobr object ol p picture pre q s samp script section semantics small span \
    strike strong style sub summary sup table tbody td tfoot th thead time title tr tt u ul var video";
static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| OTHERS.split(' ').collect());
/// These elements need no end tag, because the next sibling closes them.
const CLOSED_BY_SIBLING: &str = "p li tr td th dt dd";

pub fn is_html_tag(name: &str) -> bool {
    is_among(name, VOID) || KNOWN.contains(name)
}

pub fn is_among(name: &str, names: &str) -> bool {
    names.as_bytes().split(|&byte| byte == b' ').any(|known| known == name.as_bytes())
}

/// Whether a text of unstated kind holds formatting, and not just something in angle brackets.
pub fn has_markup(text: &str) -> bool {
    let formatting = pattern!(
        r"(?i)</(p|div|span|b|i|u|em|strong|code|pre|ul|ol|li|table|sub|sup|a|font|kbd|tt|h[1-6]|blockquote|math)>",
        r"|<img [^<>]*src *=|[^ ]<br */?>|[.:?!] <br */?>",
    );
    text.contains('<') && formatting.is_match(text)
}

/// Entities in text nodes are not decoded. Set `needs_end_tags` for text that may be only partly HTML, so that `<S>`
/// counts as a tag only if it is closed.
pub fn parse(html: &str, needs_end_tags: bool) -> Result<Element, LineError> {
    let document = Html::parse_fragment(&escape_text(html, needs_end_tags)?);
    Ok(Element { nodes: convert(document.root_element(), 0)?.nodes, ..Element::default() })
}

/// Escapes all but the real tags, and drops comments. Nesting is limited here, since the parser slows as it deepens.
fn escape_text(html: &str, needs_end_tags: bool) -> Result<String, LineError> {
    let end_tags: HashSet<String> =
        pattern!("</[A-Za-z0-9]{1,10}>").find_iter(html).map(|tag| tag.as_str().to_lowercase()).collect();
    let mut escaped = String::new();
    let mut open = OpenElements::default();
    let mut done = 0;
    for (count, found) in
        pattern!(r"(?s)<!--.*?(?:-->|\z)|<!\[[^<>]*\]>|<\?xml[^<>]*>|", TAG).find_iter(html).enumerate()
    {
        check_limits(open.0.len(), count, 0)?;
        let source = found.as_str();
        if source.starts_with("<!--") && !source.ends_with("-->") {
            break;
        }
        let tag = Tag::of(source);
        if tag.as_ref().is_some_and(|tag| !tag.is_known() || (needs_end_tags && tag.is_unclosed(&end_tags))) {
            continue;
        }
        escaped += &encode_text(&html[done..found.start()]);
        done = found.end();
        let Some(tag) = tag else { continue };

        open.write(tag, &mut escaped);
    }
    Ok(escaped + &encode_text(&html[done..]))
}

/// The elements that are open, outermost first.
#[derive(Default)]
struct OpenElements(Vec<String>);

impl OpenElements {
    /// Writes a tag, after end tags for the elements that it implicitly closes. The parser would otherwise reopen an
    /// unclosed `<b>` in every later block, which is both wrong for a quiz and quadratic.
    fn write(&mut self, tag: Tag<'_>, html: &mut String) {
        if let Some(closed) = self.closed_by(&tag) {
            let inner = self.0.drain(closed..).skip(1).rev().filter(|name| !is_among(name, CLOSED_BY_SIBLING));
            html.extend(inner.map(|name| format!("</{name}>")));
        }
        let is_in_table = self.0.iter().any(|name| name == "table");
        let source = tag.bounded();
        *html += match &*tag.name {
            // The parser drops these outside a table, which would run their texts together.
            "tr" if !is_in_table => "<p>",
            "td" | "th" if !is_in_table => " ",
            _ => &source,
        };
        if tag.closes || is_among(&tag.name, VOID) {
            return;
        }
        if tag.is_empty() {
            // XHTML's `<iframe/>` holds nothing, but to this parser it would hold all that follows.
            *html += &format!("</{}>", tag.name);
        } else {
            self.0.push(tag.name);
        }
    }

    /// Returns the index of the element that an end tag closes, or of the sibling that a start tag closes.
    fn closed_by(&self, tag: &Tag<'_>) -> Option<usize> {
        let same = self.0.iter().rposition(|name| *name == tag.name)?;
        let is_sibling = is_among(&tag.name, CLOSED_BY_SIBLING)
            && !self.0[same..].iter().any(|name| is_among(name, "ul ol dl table"));
        (tag.closes || is_sibling).then_some(same)
    }
}

fn convert(parsed: ElementRef<'_>, depth: usize) -> Result<Element, LineError> {
    check_limits(depth, 0, 0)?;
    let attributes = parsed.value().attrs().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    let mut element = Element { name: parsed.value().name().to_owned(), attributes, ..Element::default() };
    for child in parsed.children() {
        if let Some(child) = ElementRef::wrap(child) {
            element.nodes.push(Node::Element(convert(child, depth + 1)?));
        } else if let Some(text) = child.value().as_text() {
            element.push_text(text);
        }
    }
    Ok(element)
}

pub struct Tag<'a> {
    pub name: String,
    pub closes: bool,
    source: &'a str,
}

impl<'a> Tag<'a> {
    /// Returns `None` for a comment, or anything else that is not a tag.
    pub fn of(source: &'a str) -> Option<Self> {
        let inner = source.strip_prefix('<')?.strip_suffix('>')?;
        let named = inner.trim_start_matches('/');
        let name = named.split([' ', '\t', '\n', '/']).next()?;
        let tag = Self { name: name.to_ascii_lowercase(), closes: named.len() < inner.len(), source };
        name.starts_with(|first: char| first.is_ascii_alphabetic()).then_some(tag)
    }

    /// Returns the tag as an element, with its attributes and no content.
    pub fn element(&self) -> Element {
        let document = Html::parse_fragment(&self.bounded());
        document.root_element().child_elements().next().and_then(|parsed| convert(parsed, 0).ok()).unwrap_or_default()
    }

    /// Returns the tag without any attributes past the limit, because the parser compares each with all the others.
    fn bounded(&self) -> String {
        let mut words = pattern!(r#"[^\s/=]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|\S*))?"#).find_iter(self.source);
        words
            .nth(MAX_ATTRIBUTES + 1)
            .map_or_else(|| self.source.into(), |extra| format!("{}>", &self.source[..extra.start()]))
    }

    /// Word's own tags, such as `o:p`, count too.
    fn is_known(&self) -> bool {
        is_html_tag(&self.name) || self.name.get(1..2) == Some(":")
    }

    fn is_unclosed(&self, end_tags: &HashSet<String>) -> bool {
        !is_among(&self.name, VOID)
            && !is_among(&self.name, "p li tr td")
            && !end_tags.contains(&format!("</{}>", self.name))
    }

    /// Returns whether the tag is self-closing. A tag with an `=` never counts, since the slash may end an unquoted
    /// attribute, as in `<a href=/>`.
    fn is_empty(&self) -> bool {
        self.source.ends_with("/>") && !self.source.contains('=')
    }
}
