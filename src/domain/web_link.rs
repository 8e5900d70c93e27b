//! A labeled link that an author or an administrator gives.

use serde::{Deserialize, Serialize};

use super::validate::is_http_url;

const MAX_LINKS: usize = 12;

/// This type is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WebLink {
    pub title: String,
    pub url: String,
}

impl WebLink {
    /// A link may lead to a web page, to a page of this site, or to an email address.
    pub fn is_url(url: &str) -> bool {
        let is_local = url.starts_with('/') && !url.starts_with("//") && !url.contains('\\');
        let is_plain = !url.contains(|ch: char| ch.is_whitespace() || ch.is_control());
        is_http_url(url) || (is_plain && (is_local || url.starts_with("mailto:")))
    }

    /// Reads one link from each line: its label, and then its URL.
    pub fn parse_lines(text: &str) -> Result<Vec<Self>, String> {
        let link = |line: &str| {
            let (title, url) = line.rsplit_once([' ', '\t']).unwrap_or((line, line));
            let title = title.trim_end_matches([' ', '\t', '|', ':', ',']);
            if Self::is_url(url) && !title.is_empty() && line.len() <= 500 {
                Ok(Self { title: title.into(), url: url.into() })
            } else {
                Err(format!("“{line:.60}” is not a label followed by a URL that starts with https://, mailto: or /"))
            }
        };
        let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        if lines.len() > MAX_LINKS {
            Err(format!("give at most {MAX_LINKS} links"))
        } else {
            lines.into_iter().map(link).collect()
        }
    }

    pub fn lines(links: &[Self]) -> String {
        links.iter().map(|link| format!("{} {}\n", link.title, link.url)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_come_back_as_they_were_read_and_scripts_are_refused() {
        let links = WebLink::parse_lines("Our blog | https://example.com/a\n\nHelp: /pages/help\r\n").unwrap();
        assert_eq!(WebLink::lines(&links), "Our blog https://example.com/a\nHelp /pages/help\n");
        for line in ["Run javascript:alert(1)", "Away //example.com", "No URL"] {
            assert!(WebLink::parse_lines(line).unwrap_err().contains(line));
        }
    }
}
