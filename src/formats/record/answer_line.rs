//! Parses the answer and explanation lines of typed text and Markdown.

use super::key::{Slot, fold_loosely, interpret};
use crate::formats::pattern::pattern;

const LETTERS: &str =
    r"\(?[A-Za-z]\)?(?:(?:\s*[,;&/+、]\s*|,? +(?:and|et|und|y|e) +| +)?\(?[A-Z]\)?|(?:\s*[,;&/+]\s*|,? and )[a-z])*";

/// If a line starts with a label such as "Answer:", returns the rest of it.
pub fn answer_line(line: &str) -> Option<&str> {
    let label = pattern!(
        r"(?i)^(?:the )?(?:(?:correct|right|suggested|best|bonnes?",
        r"|richtige) +)?(?:answers?(?:\(s\))?(?: key)?|ans|r[ée]ponses?|répondre|respuestas?",
        r"|respostas?|risposta|antwort(?:en)?|antwoord|odpowiedź|cevap|jawaban|gabarito|đáp án",
        r"|(?:правильный )?ответ|відповідь",
        r"|(?:正确|正確|参考)?答案|正解|答え|정답|(correct(?: options?| choices?)?|key|solution|lösung))",
        r"(?: +(?:correctes?|correctas?|corretas?|corretta|esatta))?(?: +(?:is|are))?\s*([:：=.–—-]*)\s*",
    );
    let line = line.trim_start_matches([' ', '\t', '→', '➡', '⇒', '👉', '✅', '✔', '✓', '•', '\u{fe0f}']);
    let line = line.trim().trim_end_matches(['✅', '✔', '✓', '🗳', '\u{fe0f}', ' ']);
    let end = label.find(line)?.end();
    let found = label.captures(&line[..end])?;
    // Publishers' test banks go on with the question's points and references.
    let details = pattern!(r"\s+(PTS|DIF|REF|OBJ|TOP|MSC|NAT):\s").find_at(line, end);
    let rest = &line[end..details.map_or(line.len(), |details| details.start())];
    // Lines such as "Solution: you add a server" and "Answer the following" start stems, and must not match.
    let is_plain = found.get(1).is_none() && !found[2].is_empty();
    let is_apart = !line[..end].ends_with(|last: char| last.is_ascii_alphabetic());
    (is_plain || is_apart && pattern!("^", LETTERS, r"\.?$").is_match(rest)).then_some(rest)
}

/// If a line starts with a label such as "Explanation:", returns the rest of it.
pub fn explanation_line(line: &str) -> Option<&str> {
    let label = pattern!(
        r"(?i)^[*_]*(?:general |overall )?(?:feedback|explanation(?:/reference)?|rationale|reason",
        r"|explicaci[oó]n|explicação|explication",
        r"|erklärung|spiegazione|justificativa|retroalimentación|解析)[*_]*\s*(?:[:：](?:\*\*|__)?|[–—-] |$)\s*",
    );
    let line = line.trim();
    label.find(line).map(|label| &line[label.end()..])
}

/// Splits `B. Because it scales` into the key and a remark. The answer is left whole if the remark could be more of the
/// key, or could contradict it.
pub fn split_remark<'a>(answer: &'a str, slots: &[Slot]) -> (&'a str, &'a str) {
    if answer.len() < 4 {
        return (answer, "");
    }
    let read = interpret(&[answer.to_owned()], slots, false);
    let shape = pattern!("^(", LETTERS, r")(?:[.):,]\s+|\s+[-–—]+\s+|\s+(\(|because|since))");
    let Some(found) = shape.captures(answer).filter(|_| read.letters.is_none() && read.text.is_none()) else {
        return (answer, "");
    };
    let remark = &answer[found.get(2).map_or(found.get_match().end(), |word| word.start())..];
    let bare = fold_loosely(remark.trim_matches(['(', ')']));
    let more_letters = pattern!(r"(^|[,;&(] ?|(and|or) )\(?[A-H]([.):,]|$| [-–(])|^or ").is_match(remark);
    if more_letters || slots.iter().any(|slot| fold_loosely(&slot.text) == bare) {
        return (answer, "");
    }
    (&answer[..found[1].len()], remark)
}
