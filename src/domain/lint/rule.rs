//! The lint rules, each with advice on fixing what it finds.

use crate::domain::named::named_enum;

named_enum! {
    /// The label is the help that goes with each warning.
    pub enum Rule {
        MissingReason = ("missing-reason", "Give every option a `why`."),
        MissingExplanation = ("missing-explanation", "Add an explanation that shows how to reach the answer."),
        ThinReason = ("thin-reason", "Give the fact that makes the option right, or that rules it out here."),
        MissingTrap = ("missing-trap", "Add a `trap` that names the misconception."),
        ThinTrap = ("thin-trap", "Name the misconception in a full sentence."),
        MissingSource = ("missing-source", "List under `sources` a page that supports the key."),
        ThinSource = ("thin-source", "Give the `url` of the very page that supports the key."),
        MissingAlt = ("missing-alt", "Add alt text that says what the image shows."),
        ThinAlt = ("thin-alt", "Say in a sentence what a reader who cannot see the image needs from it."),
        TitleGivesKey = ("title-gives-key", "Let the title name the topic and not the answer."),
        StemGivesKey = ("stem-gives-key", "Reword it, so that the answer cannot be copied."),
        CountMismatch = ("count-mismatch", "Correct the count in the stem, or the key."),
        BareLetter = ("bare-letter", "Write `[[id]]` with the option's id, which shows each learner's own letter."),
        UnpinnedAbove = ("unpinned-above", "Put the option last and set `pinned: true`, or write a real distractor."),
        LongKey = ("long-key", "Make the distractors as specific as the key, or move its detail to `why`."),
        ShortKey = ("short-key", "Give the key and the distractors the same form and level of detail."),
        StemEcho = ("stem-echo", "Use the stem's words in the distractors too, or reword the key."),
        ClueNotInStem = ("clue-not-in-stem", "Copy the phrase from the stem exactly, or remove the clue."),
        NearDuplicate = ("near-duplicate", "Drop one of the two, or change what decides the answer."),
        NounSwap = ("noun-swap", "Change the constraint, so that the learner must think again."),
        ReusedSentence = ("reused-sentence", "Write what is true of each question, or move it to a reference table."),
        RepeatedFrame = ("repeated-frame", "Lead each reason with the fact that decides it, and follow no formula."),
        MissingLesson = ("missing-lesson", "Add a `lesson` that teaches the concept to a beginner."),
        UncoveredObjective = ("uncovered-objective", "Write a concept for it, or map one that covers it."),
        DomainBalance = (
            "domain-balance",
            "Add questions to the light domains. The first objective decides the domain."
        ),
        Guessable = ("guessable", "Rewrite options until the cue points at distractors as often as chance would."),
        BadWaiver = ("bad-waiver", "Under `waive`, write `rule: reason` for a rule that this question breaks."),
    }
}

impl Rule {
    /// Returns whether the rule is about a single question. Only those rules can be waived.
    pub fn is_waivable(self) -> bool {
        use Rule::*;
        !matches!(self, RepeatedFrame | MissingLesson | UncoveredObjective | DomainBalance | Guessable | BadWaiver)
    }

    /// Returns whether the rule asks for teaching text, which foreign files seldom have.
    pub fn is_about_teaching(self) -> bool {
        use Rule::*;
        matches!(
            self,
            MissingReason
                | MissingExplanation
                | ThinReason
                | MissingTrap
                | ThinTrap
                | MissingSource
                | ThinSource
                | MissingAlt
                | ThinAlt
        )
    }
}
