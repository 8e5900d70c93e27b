//! An outline of everything in the bank at one version. It holds no key, reason or trap.

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, OnceLock},
};

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use super::{
    cheat_sheet::SheetTable,
    corrections::Errata,
    measures::{Calibration, RevisionTally, Screenings},
};
use crate::{
    domain::{
        access::Visibility,
        bank::{About, Author},
        editing::slug,
        exam::{Domain, Exam, Objective},
        ids::{ConceptId, ExamId, QuestionId, RevisionNumber, SourceId},
        image::Media,
        named::named_enum,
        question::{Difficulty, QuestionKind},
        readiness::{Forecaster, Outline},
        viewer::Viewer,
    },
    markup,
};

#[derive(Default)]
pub struct Catalog {
    pub version: i64,
    /// Sorted by vendor, with each vendor's retired exams last.
    pub exams: Vec<Arc<ExamEntry>>,
    /// Includes retired and quarantined questions.
    pub questions: FxHashMap<QuestionId, Arc<QuestionEntry>>,
    /// The same questions, in the order of their sources.
    pub sequence: Vec<Arc<QuestionEntry>>,
    pub sources: Vec<Arc<Source>>,
    /// What shows each image, by its digest.
    pub(super) images: HashMap<String, Vec<ImageUse>>,
    pub(super) explains_options: tokio::sync::OnceCell<bool>,
}

#[derive(Clone)]
pub(super) enum ImageUse {
    Question(QuestionId),
    Concept(ConceptId),
    /// A table that a source can show, or the photo of one of its authors.
    Source(SourceId),
}

pub struct Source {
    pub id: SourceId,
    pub name: String,
    pub about: About,
    pub about_html: String,
    pub tables: HashMap<String, ReferenceTable>,
    /// Its authors' photos.
    pub(super) photos: Media,
}

pub struct ReferenceTable {
    /// The source that it is stored in. The other sources of that source's exams list it too.
    pub home: SourceId,
    pub title: String,
    pub body: String,
    pub media: Media,
    pub(super) html: OnceLock<String>,
}

pub struct ExamEntry {
    pub id: ExamId,
    pub source: Arc<Source>,
    pub definition: Exam,
    /// The exam's URL path, such as `/exams/mla-c02`.
    pub path: String,
    /// False once its source has dropped it or an administrator has hidden it. Only old sittings then show it.
    pub listed: bool,
    pub visibility: Visibility,
    /// How many questions anyone may see, as its author set it.
    pub sample_size: usize,
    /// The exam with only those questions, as it appears to a viewer whom `visibility` does not admit.
    pub sample: Option<Box<ExamEntry>>,
    /// In such a sample, the number of questions in the whole exam.
    pub sample_of: Option<usize>,
    /// The questions in use, in the order in which pages number them.
    pub listings: Vec<Listing>,
    /// The concepts that have questions in use, in blueprint order.
    pub topics: Vec<Topic>,
    /// `None` until enough learners have answered.
    pub calibration: Option<Calibration>,
    pub(super) screenings: Screenings,
    pub(super) outline: OnceLock<Outline>,
    pub(super) search_fingerprint: OnceLock<u64>,
    pub(super) cheat_sheet: tokio::sync::OnceCell<Vec<SheetTable>>,
    pub(super) forecaster: OnceLock<Forecaster>,
    pub(super) listing_of: FxHashMap<QuestionId, usize>,
    pub(super) question_at: HashMap<String, QuestionId>,
    pub(super) slug_of: FxHashMap<QuestionId, String>,
}

/// A question's place in an exam.
pub struct Listing {
    pub question: Arc<QuestionEntry>,
    /// Counted from 1.
    pub number: usize,
    pub path: String,
    /// An index into the blueprint's domains.
    pub domain: usize,
    /// An index into the exam's topics.
    pub topic: usize,
    /// The questions of one case share this, and have consecutive numbers.
    pub case: Option<usize>,
}

/// A concept's place in an exam.
pub struct Topic {
    pub concept: Arc<Concept>,
    pub slug: String,
    pub domain: usize,
    /// Its objectives in this exam. The first decides the domain.
    pub objectives: Vec<String>,
    /// Indexes into the exam's listings.
    pub listings: Vec<usize>,
}

pub struct Concept {
    pub id: ConceptId,
    pub file_id: String,
    pub source: Arc<Source>,
    /// Plain text. Empty for the placeholder concept of a question from a foreign file, which pages do not show.
    pub title: String,
    /// Markdown.
    pub summary: String,
    pub has_lesson: bool,
    /// Changes whenever the lesson does.
    pub(super) lesson_digest: i64,
    /// It is `None` if the concept is as it was first written.
    pub(super) changed_on: Option<NaiveDate>,
    pub objectives: BTreeMap<String, Vec<String>>,
    pub references: Vec<String>,
}

named_enum! {
    pub enum QuestionState {
        InUse = ("in-use", "In use"),
        Retired = ("retired", "Retired"),
        Quarantined = ("quarantined", "Quarantined"),
    }
}

pub struct QuestionEntry {
    pub id: QuestionId,
    pub(super) source: SourceId,
    /// Within its source.
    pub(super) position: i32,
    pub concept: Arc<Concept>,
    /// The revision that is served.
    pub revision: RevisionNumber,
    pub state: QuestionState,
    /// Whether it is retired only because its source no longer holds it, and not by a decision made on the site.
    pub(super) is_dropped: bool,
    /// Plain text, and empty where the author gave none.
    pub title: String,
    /// The start of the stem, as plain text.
    pub excerpt: String,
    pub kind: QuestionKind,
    /// The id of its case within its source, or empty.
    pub case: String,
    pub difficulty: Option<Difficulty>,
    pub author: String,
    /// The date of its review or, if it has none, the date on which its served revision was written.
    pub reviewed_on: NaiveDate,
    /// The date on which its served revision was written.
    pub written_on: NaiveDate,
    /// Only revisions that enough learners have answered have a tally.
    pub tallies: HashMap<RevisionNumber, RevisionTally>,
    pub errata: Errata,
    /// Which options a shuffle may move. `revision::movable` fills it in on first use.
    pub(super) movable: OnceLock<Vec<bool>>,
}

impl Catalog {
    pub fn listed_exams(&self) -> impl Iterator<Item = &ExamEntry> {
        self.exams.iter().map(Arc::as_ref).filter(|exam| exam.listed)
    }

    /// Staff may see every image, including those that only drafts use.
    pub fn shows_image(&self, digest: &str, viewer: &Viewer) -> bool {
        let shows = |exam: &ExamEntry, place: &ImageUse| match *place {
            ImageUse::Question(id) => exam.has_used(id),
            ImageUse::Concept(id) => exam.topics.iter().any(|topic| topic.concept.id == id),
            ImageUse::Source(id) => exam.topics.iter().any(|topic| topic.concept.source.id == id),
        };
        let places = self.images.get(digest).map_or(&[][..], Vec::as_slice);
        let mut exams = self.exams.iter().filter_map(|exam| exam.as_seen_by(viewer));
        viewer.is_staff() || exams.any(|exam| places.iter().any(|place| shows(exam, place)))
    }

    pub fn exam_by_id(&self, id: ExamId) -> Option<&ExamEntry> {
        self.exams.iter().map(Arc::as_ref).find(|exam| exam.id == id)
    }

    /// Returns the first listed exam that uses a question, in the order of `exams`: a vendor's current exams come
    /// before its retired ones.
    pub fn home_of(&self, question: QuestionId) -> Option<(&ExamEntry, &Listing)> {
        self.listed_exams().find_map(|exam| Some((exam, exam.listing(question)?)))
    }
}

impl ExamEntry {
    pub fn has_kind(&self, kind: &QuestionKind) -> bool {
        self.listings.iter().any(|listing| listing.question.kind == *kind)
    }

    /// Returns as much of the exam as a viewer may see, whether or not it is listed.
    pub fn as_seen_by(&self, viewer: &Viewer) -> Option<&Self> {
        if self.visibility.admits(viewer, self.id) { Some(self) } else { self.sample.as_deref() }
    }

    pub fn code(&self) -> &str {
        &self.definition.code
    }

    pub fn listing(&self, question: QuestionId) -> Option<&Listing> {
        self.listings.get(*self.listing_of.get(&question)?)
    }

    /// Returns whether a question is, or ever was, in use in this exam.
    pub fn has_used(&self, question: QuestionId) -> bool {
        self.slug_of.contains_key(&question)
    }

    /// Returns every question that is, or ever was, in use in this exam.
    pub fn used_questions(&self) -> impl Iterator<Item = QuestionId> {
        self.slug_of.keys().copied()
    }

    /// Returns the question with this slug, whether or not it is still in use in this exam.
    pub fn question_at(&self, slug: &str) -> Option<QuestionId> {
        self.question_at.get(slug).copied()
    }

    pub fn slug_of(&self, listing: &Listing) -> &str {
        &self.slug_of[&listing.question.id]
    }

    pub fn question_path(&self, question: QuestionId) -> Option<String> {
        Some(format!("{}/questions/{}", self.path, path_segment(self.slug_of.get(&question)?)))
    }

    /// Returns a question's concept, if the concept has a page in this exam. The question itself may be out of use.
    pub fn topic_of(&self, question: &QuestionEntry) -> Option<&Topic> {
        let topic = match self.listing(question.id) {
            Some(listing) => &self.topics[listing.topic],
            None => self.topics.iter().find(|topic| topic.concept.id == question.concept.id)?,
        };
        if topic.concept.title.is_empty() { None } else { Some(topic) }
    }

    /// Returns the concept that replaces a question, if the source dropped the question but still has a
    /// lesson on its concept.
    pub fn replacement(&self, question: &QuestionEntry) -> Option<&Topic> {
        let is_replaced = question.is_dropped && question.concept.has_lesson && self.has_used(question.id);
        if is_replaced { self.topic_of(question) } else { None }
    }

    /// Returns the topics that have a page, in the order of the study guide.
    pub fn guide(&self) -> Vec<&Topic> {
        let mut topics: Vec<&Topic> = self.topics.iter().filter(|topic| !topic.concept.title.is_empty()).collect();
        topics.sort_by_key(|topic| topic.domain);
        topics
    }

    pub fn may_have_tables(&self) -> bool {
        self.topics.iter().any(|topic| topic.concept.has_lesson || topic.concept.tables().next().is_some())
    }

    pub fn topic_path(&self, topic: &Topic) -> String {
        format!("{}/concepts/{}", self.path, path_segment(&topic.slug))
    }

    /// Returns the catalog's own path for an exam that has no vendor.
    pub fn vendor_path(&self) -> String {
        match self.vendor_slug().as_str() {
            "" => "/exams".into(),
            vendor => format!("/vendors/{}", path_segment(vendor)),
        }
    }

    pub fn vendor_slug(&self) -> String {
        slug(&self.definition.vendor, "")
    }

    pub fn domain_path(&self, domain: &Domain) -> String {
        format!("{}/domains/{}", self.path, path_segment(&domain.id))
    }

    /// Returns when a topic's lesson or any of its questions last changed.
    pub fn changed_on(&self, topic: &Topic) -> Option<NaiveDate> {
        self.questions_of(topic).map(|listing| listing.question.written_on).max().max(topic.concept.changed_on)
    }

    pub fn domain(&self, listing: &Listing) -> &Domain {
        &self.definition.domains[listing.domain]
    }

    pub fn weights(&self) -> Vec<f64> {
        self.definition.domains.iter().map(|domain| domain.weight).collect()
    }

    pub fn questions_of<'a>(&'a self, topic: &'a Topic) -> impl Iterator<Item = &'a Listing> {
        topic.listings.iter().map(|&index| &self.listings[index])
    }
}

impl Topic {
    /// Returns whether this topic tests `objective` or any objective nested in it.
    pub fn tests(&self, objective: &Objective) -> bool {
        self.objectives.contains(&objective.id) || objective.objectives.iter().any(|nested| self.tests(nested))
    }
}

impl Concept {
    pub fn tables(&self) -> impl Iterator<Item = &ReferenceTable> {
        self.references.iter().filter_map(|id| self.source.tables.get(id))
    }
}

impl QuestionEntry {
    /// The key that orders questions as their sources do.
    pub(super) fn place(&self) -> (SourceId, i32, QuestionId) {
        (self.source, self.position, self.id)
    }

    /// The text that identifies the question in a list.
    pub fn label(&self) -> &str {
        if self.title.is_empty() { &self.excerpt } else { &self.title }
    }
}

impl Source {
    pub fn author(&self, id: &str) -> Option<&Author> {
        self.about.authors.iter().find(|author| author.id == id)
    }

    pub fn photo_url(&self, author: &Author) -> Option<String> {
        Some(format!("/media/{}", self.photos.get(&author.photo)?))
    }

    pub fn author_path(&self, author: &Author) -> String {
        format!("/authors/{}/{}", path_segment(&self.name), path_segment(&author.id))
    }
}

impl PartialEq for ReferenceTable {
    fn eq(&self, other: &Self) -> bool {
        (self.home, &self.title, &self.body, &self.media) == (other.home, &other.title, &other.body, &other.media)
    }
}

impl ReferenceTable {
    pub fn html(&self) -> &str {
        let context = markup::Context { media: Some(&self.media), ..Default::default() };
        self.html.get_or_init(|| markup::render(&self.body, context).into_html())
    }
}

/// Percent-encodes a name for use as one segment of a URL path.
pub fn path_segment(name: &str) -> String {
    form_urlencoded::byte_serialize(name.as_bytes()).collect::<String>().replace('+', "%20")
}
