//! Builds blueprints for imported questions that have only categories.

use std::collections::HashMap;

use super::exam::{Domain, Exam};

/// With more domains than this, an exam's page is no longer useful as a blueprint.
pub const MAX_DOMAINS: usize = 100;
/// The domain of questions that have no category.
pub const GENERAL: &str = "General";
const MAX_MOCK_QUESTIONS: usize = 65;
const PASS_MARK: f64 = 0.7;
const TITLE_CHARACTERS: usize = 200;

/// Returns an exam with no domains yet.
pub fn new_exam(code: &str) -> Exam {
    Exam { code: code.into(), title: format!("{code} practice questions"), pass_mark: PASS_MARK, ..Exam::default() }
}

/// Returns the objective for a category in an exam whose domains are its categories, adding a domain if needed. The
/// flag is false if the domain limit forced the category into `GENERAL`.
pub fn grow(exam: &mut Exam, category: &str) -> (String, bool) {
    let title: String =
        category.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(TITLE_CHARACTERS).collect();
    let title = if title.is_empty() { GENERAL } else { &title };
    let folded = title.to_lowercase();
    if let Some(domain) = exam.domains.iter().find(|domain| domain.title.to_lowercase() == folded) {
        return (first_objective(domain), true);
    }
    if exam.domains.len() + 1 >= MAX_DOMAINS && title != GENERAL {
        return (grow(exam, GENERAL).0, false);
    }
    let last = exam.domains.iter().filter_map(|domain| domain.id.parse::<u32>().ok()).max().unwrap_or(0);
    let id = (u64::from(last) + 1).to_string();
    exam.domains.push(Domain { id: id.clone(), title: title.into(), ..Domain::default() });
    (id, true)
}

/// Returns the objective for a category in a fixed blueprint. The flag is false if nothing matched, in which case the
/// first objective is used.
pub fn fit(exam: &Exam, category: &str) -> (String, bool) {
    let names = std::iter::once(category).chain(category.rsplit(['/', '>']));
    let found = names.map(Name::of).filter(|name| !name.whole.is_empty()).find_map(|name| {
        let in_domains = exam.domains.iter().map(|domain| (&domain.id, &domain.title, first_objective(domain)));
        let objectives = exam.domains.iter().flat_map(Domain::walk);
        let entries: Vec<_> =
            in_domains.chain(objectives.map(|entry| (&entry.id, &entry.title, entry.id.clone()))).collect();
        let titled = entries.iter().find(|(_, title, _)| name.is(&Name::of(title)));
        // A number matches only when it has no title. Another course's "Domain 2: Storage" is not this blueprint's
        // second domain.
        let numbered =
            || entries.iter().find(|(id, ..)| [&name.whole, &name.bare_number].contains(&&id.to_lowercase()));
        titled.or_else(numbered).map(|(.., objective)| objective.clone())
    });
    match found {
        Some(objective) => (objective, true),
        None => (exam.domains.first().map(first_objective).unwrap_or_default(), false),
    }
}

/// Returns whether a category, such as "Domain 2", gives a place in a blueprint and no title.
pub fn is_only_a_number(category: &str) -> bool {
    !Name::of(category).bare_number.is_empty()
}

pub fn is_title_of(category: &str, domain: &Domain) -> bool {
    Name::of(category).is(&Name::of(&domain.title))
}

/// Returns the id of the domain's first leaf objective. The domain's own id is used only if it has no objectives.
pub fn first_objective(domain: &Domain) -> String {
    domain.walk().find(|objective| objective.objectives.is_empty()).map_or(&domain.id, |leaf| &leaf.id).clone()
}

struct Name {
    whole: String,
    /// The name without a prefix such as "Domain 2:".
    title: String,
    /// The "2" of a name that is only "Domain 2". It is empty if the name has a title.
    bare_number: String,
}

impl Name {
    fn of(text: &str) -> Self {
        let lower = text.to_lowercase().replace('&', " and ");
        let words = lower.split(|ch: char| !ch.is_alphanumeric() && !matches!(ch, '.' | '#' | '+'));
        let words: Vec<&str> = words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty()).collect();
        let labels = ["content", "domain", "section", "task", "objective"];
        let unlabeled = &words[words.iter().take_while(|word| labels.contains(word)).count()..];
        let is_number = |word: &str| word.chars().all(|digit| digit.is_ascii_digit() || digit == '.');
        let (title, bare_number) = match unlabeled {
            [number] if is_number(number) => (&words[..], *number),
            [number, title @ ..] if is_number(number) => (title, ""),
            _ => (&words[..], ""),
        };
        Self { whole: words.join(" "), title: title.join(" "), bare_number: bare_number.into() }
    }

    fn is(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

/// Weights each domain by its share of the questions, drops domains that have none, and sets the mock's length and
/// time.
pub fn resize(exam: &mut Exam, by_objective: &HashMap<String, usize>, chosen_length: Option<u32>) {
    let mut counts = vec![0; exam.domains.len()];
    for (objective, count) in by_objective {
        if let Some(domain) = counts.get_mut(exam.domain_of(objective).unwrap_or(0)) {
            *domain += count;
        }
    }
    let total: usize = counts.iter().sum();
    let domains = std::mem::take(&mut exam.domains).into_iter().zip(counts);
    let (domains, shares): (Vec<_>, Vec<_>) = domains
        .filter(|(_, count)| *count > 0 || total == 0)
        .map(|(domain, count)| (domain, count.max(1) as f64))
        .unzip();
    exam.domains = domains;
    weigh(exam, &shares, false);
    exam.questions = total.clamp(1, MAX_MOCK_QUESTIONS) as u32;
    exam.minutes = (chosen_length.unwrap_or(exam.questions) * 2).clamp(5, super::settings::MAX_MOCK);
}

/// Sets the domains' weights in proportion to `shares`, so that each is above 0 and they total 100.
pub fn weigh(exam: &mut Exam, shares: &[f64], needs_fractions: bool) {
    let units: f64 = if needs_fractions || shares.len() > 20 { 10_000.0 } else { 100.0 };
    let total: f64 = shares.iter().sum();
    let exact: Vec<f64> = shares.iter().map(|share| share / total * units).collect();
    let mut given: Vec<f64> = exact.iter().map(|exact| exact.round().max(1.0)).collect();
    let over = given.iter().sum::<f64>() - units;
    for _ in 0..over.abs() as usize {
        let error = |index: &usize| (given[*index] - exact[*index]) * over;
        let movable = (0..given.len()).rev().filter(|&index| over < 0.0 || given[index] > 1.0);
        if let Some(index) = movable.max_by(|left, right| error(left).total_cmp(&error(right))) {
            given[index] -= over.signum();
        }
    }
    exam.domains.iter_mut().zip(given).for_each(|(domain, given)| domain.weight = given * 100.0 / units);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::exam::Objective;

    #[test]
    fn a_category_finds_a_domain_or_objective_by_title_or_number() {
        let objective = |id: &str, title: &str| Objective { id: id.into(), title: title.into(), objectives: vec![] };
        let mut exam = new_exam("X");
        ["Compute", "Storage & backup"].into_iter().for_each(|title| drop(grow(&mut exam, title)));
        exam.domains[1].objectives = vec![objective("2.1", "Pick a class"), objective("2.2", "Restore")];
        for (category, objective, found) in [
            ("storage and BACKUP", "2.1", true),
            ("Domain 7: Storage & backup", "2.1", true),
            ("Domain 2", "2.1", true),
            ("2.2", "2.2", true),
            ("Course/Storage & backup/Restore", "2.2", true),
            ("Domain 2: Cooking", "1", false),
            ("", "1", false),
        ] {
            assert_eq!(fit(&exam, category), (objective.to_owned(), found), "{category}");
        }
    }

    #[test]
    fn categories_past_the_limit_share_a_domain() {
        let mut exam = new_exam("X");
        let with_own_domain = (0..300).filter(|number| grow(&mut exam, &format!("Topic {number}")).1).count();
        assert_eq!((with_own_domain, exam.domains.len()), (MAX_DOMAINS - 1, MAX_DOMAINS));
        assert_eq!(grow(&mut exam, " topic  7"), ("8".to_owned(), true));
    }

    proptest! {
        #[test]
        fn weights_are_positive_and_total_100(
            counts in prop::collection::vec(prop_oneof![1..3usize, 1..90_000usize], 1..40),
        ) {
            let mut exam = new_exam("X");
            let counts =
                counts.iter().enumerate().map(|(at, count)| (grow(&mut exam, &at.to_string()).0, *count)).collect();
            resize(&mut exam, &counts, None);
            prop_assert!(exam.domains.iter().all(|domain| domain.weight > 0.0));
            prop_assert!((exam.domains.iter().map(|domain| domain.weight).sum::<f64>() - 100.0).abs() < 1e-6);
        }
    }
}
