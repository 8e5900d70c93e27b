//! Renders Markdown to sanitized HTML.
//!
//! The HTML that this module builds itself (code, math, images and mentions) is replaced by numbered placeholders while
//! the rest goes through the sanitizer. This keeps the sanitizer's allow-list short.

use std::sync::LazyLock;

use ammonia::Builder;
use pulldown_cmark::{Alignment, CodeBlockKind, CowStr, Event, Tag, TagEnd};

use super::{Fragment, code, escape, maths};
use crate::domain::{
    image::Media,
    markdown,
    markdown::{Piece, excerpt},
    order::OptionIndex,
    question::AnswerOption,
};

/// A Unicode noncharacter. It is removed from the text, so that only this module can write a marker.
const MARKER: char = '\u{fdd0}';
const LIGHT_BYTES: usize = 2048;
const HEADING: &str = r#"<p class="heading">"#;
const TABLE_FRAME: &str = r#"<div class="scroll" tabindex="0">"#;

/// The options and images that a text may refer to, and how to render it.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    pub options: &'a [AnswerOption],
    pub media: Option<&'a Media>,
    /// Leaves out the `<p>` around a text of one paragraph.
    pub inline: bool,
    /// Marks links as user-generated, with `rel="nofollow ugc"`.
    pub user_content: bool,
}

static AUTHORED: LazyLock<Builder<'static>> = LazyLock::new(|| sanitizer("noopener"));
static USER_CONTENT: LazyLock<Builder<'static>> = LazyLock::new(|| sanitizer("nofollow ugc"));

fn sanitizer(link_rel: &'static str) -> Builder<'static> {
    let tags = "a blockquote br code del div em hr kbd li ol p strong sub sup table tbody td th thead tr u ul";
    let mut builder = Builder::empty();
    builder
        .tags(tags.split(' ').collect())
        .generic_attributes(Default::default())
        .tag_attributes([("a", ["href"].into()), ("ol", ["start"].into()), ("div", ["tabindex"].into())].into())
        .allowed_classes([("div", ["scroll"].into()), ("p", ["heading"].into())].into())
        .url_schemes(["http", "https", "mailto"].into())
        .link_rel(Some(link_rel));
    builder
}

enum Placeholder {
    Html(String),
    Mention(usize),
}

/// A code block or image whose text is being collected.
enum Open {
    Code { language: String },
    Image { target: String, depth: usize },
}

struct Renderer<'a> {
    context: Context<'a>,
    events: Vec<Event<'static>>,
    placeholders: Vec<Placeholder>,
    open: Option<Open>,
    collected: String,
    code: code::Highlighter,
}

pub fn render(text: &str, context: Context<'_>) -> Fragment {
    if text.is_empty() {
        return Fragment::default();
    }
    if markdown::is_too_complex(text) {
        let mut plain = Fragment::default();
        plain.push(&format!(r#"<div class="as-typed">{}</div>"#, escape(text)));
        return plain;
    }
    let mut renderer = Renderer {
        context,
        code: code::Highlighter::default(),
        events: Vec::new(),
        placeholders: Vec::new(),
        open: None,
        collected: String::new(),
    };
    markdown::parse(text, |piece| match piece {
        Piece::Markdown(event) if renderer.open.is_some() => renderer.collect(event),
        Piece::Markdown(event) => renderer.event(event),
        Piece::Mention(_) if renderer.open.is_some() => {}
        Piece::Mention(id) => match context.options.iter().position(|option| option.id == id) {
            Some(option) => renderer.push_placeholder(Placeholder::Mention(option)),
            None => renderer.text(&format!("[[{id}]]")),
        },
    });
    renderer.finish()
}

/// A table within rendered HTML.
pub struct Table<'a> {
    /// The HTML inside the last heading before it, or an empty string.
    pub heading: &'a str,
    pub html: &'a str,
}

/// Finds the tables in HTML that `render` made, where text is escaped and so cannot imitate these tags.
pub fn tables(html: &str) -> impl Iterator<Item = Table<'_>> {
    html.match_indices(TABLE_FRAME).filter_map(|(start, _)| {
        let (before, rest) = html.split_at(start);
        let heading = before.rsplit_once(HEADING).and_then(|(_, heading)| heading.split("</p>").next());
        Some(Table { heading: heading.unwrap_or_default(), html: rest.split_inclusive("</div>").next()? })
    })
}

fn strip_markers(text: &str) -> CowStr<'static> {
    text.replace(MARKER, "").into()
}

/// Returns whether an event renders as escaped text or a tag with no attributes. A text made only of these skips the
/// sanitizer, which is slow and would have nothing to remove.
fn is_prose(event: &Event<'_>) -> bool {
    match event {
        Event::Text(text) | Event::Code(text) => !text.contains('\0'),
        Event::Start(tag) => matches!(tag, Tag::Paragraph | Tag::Emphasis | Tag::Strong | Tag::List(None) | Tag::Item),
        Event::End(_) | Event::SoftBreak => true,
        _ => false,
    }
}

/// Returns whether rendering a text is quicker than handing it to another thread. It never is for code blocks or math.
pub fn is_light(text: &str) -> bool {
    text.len() < LIGHT_BYTES && !["```", "~~~", "$"].iter().any(|mark| text.contains(mark))
}

impl Renderer<'_> {
    fn event(&mut self, event: Event<'_>) {
        match event {
            Event::Text(text) => self.text(&text),
            Event::Code(text) => self.events.push(Event::Code(strip_markers(&text))),
            Event::Html(html) => {
                self.text(html.trim_end());
                self.events.push(Event::HardBreak);
            }
            Event::InlineHtml(html) => match markdown::html_tag(&html) {
                Some(tag) => self.html(tag),
                None => self.text(&html),
            },
            Event::InlineMath(latex) => self.push_placeholder(Placeholder::Html(maths::formula(&latex, false))),
            Event::DisplayMath(latex) => self.push_placeholder(Placeholder::Html(maths::formula(&latex, true))),
            Event::Start(tag) => self.start(tag),
            Event::End(TagEnd::HtmlBlock) => {
                self.events.pop_if(|last| *last == Event::HardBreak);
                self.events.push(Event::End(TagEnd::Paragraph));
            }
            Event::End(TagEnd::Heading(_)) => self.html("</p>"),
            Event::End(TagEnd::Table) => {
                self.events.push(Event::End(TagEnd::Table));
                self.html("</div>");
            }
            other => self.events.push(other.into_static()),
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) => {
                self.open = Some(Open::Code { language: language.to_string() })
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.open = Some(Open::Code { language: String::new() }),
            Tag::Image { dest_url, .. } => self.open = Some(Open::Image { target: dest_url.to_string(), depth: 0 }),
            Tag::HtmlBlock => self.events.push(Event::Start(Tag::Paragraph)),
            // A text's own headings would break the outline of the page around it.
            Tag::Heading { .. } => self.html(HEADING),
            Tag::Table(columns) => {
                self.html(TABLE_FRAME);
                self.events.push(Event::Start(Tag::Table(vec![Alignment::None; columns.len()])));
            }
            Tag::Link { link_type, dest_url, .. } => {
                self.events.push(Event::Start(Tag::Link {
                    link_type,
                    dest_url: strip_markers(&dest_url),
                    title: "".into(),
                    id: "".into(),
                }));
            }
            other => self.events.push(Event::Start(other.into_static())),
        }
    }

    fn collect(&mut self, event: Event<'_>) {
        match (event, &mut self.open) {
            (Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) | Event::InlineMath(text), _) => {
                self.collected.push_str(&text)
            }
            (Event::SoftBreak | Event::HardBreak, _) => self.collected.push(' '),
            (Event::Start(Tag::Image { .. }), Some(Open::Image { depth, .. })) => *depth += 1,
            (Event::End(TagEnd::Image), Some(Open::Image { depth, .. })) if *depth > 0 => *depth -= 1,
            (Event::End(TagEnd::Image | TagEnd::CodeBlock), _) => {
                let text = std::mem::take(&mut self.collected);
                match self.open.take() {
                    Some(Open::Code { language }) => {
                        let html = self.code.block(&language, &text);
                        self.push_placeholder(Placeholder::Html(html))
                    }
                    Some(Open::Image { target, .. }) => self.image(&target, &text),
                    None => {}
                }
            }
            _ => {}
        }
    }

    /// A remote image becomes a link, so that no page makes a request to a third party.
    fn image(&mut self, target: &str, alt: &str) {
        let label = if alt.is_empty() { "Image".to_owned() } else { format!("Image: {alt}") };
        match markdown::media_name(target).map(|name| self.context.media.and_then(|media| media.get(name))) {
            Some(Some(digest)) => self
                .push_placeholder(Placeholder::Html(format!(r#"<img src="/media/{digest}" alt="{}">"#, escape(alt)))),
            Some(None) => self.text(&format!("[{label}]")),
            None => {
                let link = format!(r#"<a href="{}">{}</a>"#, escape(target), escape(&label));
                self.events.push(Event::InlineHtml(strip_markers(&link)));
            }
        }
    }

    fn text(&mut self, text: &str) {
        self.events.push(Event::Text(strip_markers(text)));
    }

    fn html(&mut self, html: &'static str) {
        self.events.push(Event::InlineHtml(html.into()));
    }

    fn push_placeholder(&mut self, placeholder: Placeholder) {
        self.events.push(Event::Text(format!("{MARKER}{}{MARKER}", self.placeholders.len()).into()));
        self.placeholders.push(placeholder);
    }

    fn finish(mut self) -> Fragment {
        let first_end = self.events.iter().position(|event| *event == Event::End(TagEnd::Paragraph));
        let one_paragraph =
            self.events.first() == Some(&Event::Start(Tag::Paragraph)) && first_end == Some(self.events.len() - 1);
        if self.context.inline && one_paragraph {
            self.events.pop();
            self.events.remove(0);
        }
        let mut html = String::new();
        let is_all_prose = self.events.iter().all(is_prose);
        pulldown_cmark::html::push_html(&mut html, self.events.into_iter());
        if !is_all_prose {
            html = if self.context.user_content { &USER_CONTENT } else { &AUTHORED }.clean(&html).to_string();
        }

        let mut fragment = Fragment::default();
        for (index, part) in html.split(MARKER).enumerate() {
            let placeholder =
                part.parse::<usize>().ok().filter(|_| index % 2 == 1).and_then(|number| self.placeholders.get(number));
            match placeholder {
                None => fragment.push(part),
                Some(Placeholder::Html(html)) => fragment.push(html),
                Some(&Placeholder::Mention(option)) => {
                    let text = excerpt(&markdown::plain(&self.context.options[option].text), 120);
                    fragment.push(&format!(r#"<b class="mention" title="{}">"#, escape(&text)));
                    fragment.push_letter(OptionIndex(option));
                    fragment.push("</b>");
                }
            }
        }
        fragment
    }
}
