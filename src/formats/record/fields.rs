//! Maps a column's heading, or a JSON member's name, to the question field that it holds.

use crate::{
    domain::named::named_enum,
    formats::{pattern::pattern, text::without_embedded},
};

named_enum! {
    /// A part of a question that a column can hold.
    pub enum Field {
        Stem = ("stem", "Question"),
        /// One column for each option, or one column that lists them.
        Options = ("options", "Option"),
        Key = ("key", "Answer: a letter, number or text"),
        KeyText = ("key-text", "Answer: the option's text"),
        Right = ("right", "A right option"),
        Wrong = ("wrong", "A wrong option"),
        /// One column for each option, in the options' order, as are `Reasons`.
        Marks = ("marks", "Whether an option is right"),
        Reasons = ("reasons", "An option's explanation"),
        Explanation = ("explanation", "Explanation"),
        Category = ("category", "Category"),
        Id = ("id", "Id"),
        Title = ("title", "Title"),
        Kind = ("type", "Question type"),
        Difficulty = ("difficulty", "Difficulty"),
        Context = ("context", "Scenario or passage before the question"),
        Code = ("code", "Code after the question"),
        Image = ("image", "Image address"),
        Hint = ("hint", "Hint"),
        Source = ("source", "Source"),
        Tolerance = ("tolerance", "Tolerance of a numeric answer"),
        Unit = ("unit", "Unit of a numeric answer"),
    }
}

/// The known names of each field, as `normalize_name` returns them. If two columns fit one field, the one whose name is
/// listed first wins.
const NAMES: [(Field, &str); 17] = [
    (
        Field::Stem,
        "questiontext question stem questionstem prompt questionbody questioncontent questiontitle questions \
         itemstem ques q enunciado pergunta pregunta frage fragetext enonce domanda vraag pytanie soru soal \
         pertanyaan cauhoi вопрос 题干 题目 題目 问题 問題 問題文 문제 질문 questao intitule statement questionname query text \
         content body",
    ),
    (
        Field::Key,
        "correctanswers correctanswer correctoptions correctoption correctresponse correctchoices \
         correctchoice correctletter correctansweroption correctanswerletter correctorder rightanswers \
         rightanswer rightoption correctans answerkey correctindex correctanswerindex correctoptionindex \
         correctindices correctindexes correctanswernumber correctoptionid correctoptionids correctanswerid \
         correctanswerids correctid correctidx correct answerletter answerindex answeridx answerid \
         answernumber cop respostacorreta opcaocorreta alternativacorreta gabarito correta respuestacorrecta \
         opcioncorrecta correcta bonnereponse bonnesreponses reponsecorrecte richtigeantwort richtig korrekt \
         rispostacorretta rispostaesatta juisteantwoord poprawnaodpowiedz dogrucevap kuncijawaban \
         правильныйответ 正确答案 正確答案 参考答案 正解 정답 answer ans key resposta respuesta reponse antwort risposta \
         antwoord odpowiedz cevap jawaban dapan ответ 答案 解答 gold target solution losung label \
         acceptedanswers acceptedanswer accepted accept",
    ),
    (
        Field::Options,
        "options choices answeroptions answerchoices possibleanswers alternatives answerlist opcoes \
         alternativas opciones optionen choix propositions opzioni варианты 选项 選項 選択肢 answers respuestas \
         respostas reponses antworten risposte endings steps items",
    ),
    (
        Field::Explanation,
        "overallexplanation explanation generalfeedback answerexplanation explanations rationale feedback \
         reason reasoning justification explain exp why explicacao justificativa comentario explicacion \
         retroalimentacion explication erklarung begrundung spiegazione uitleg пояснение объяснение 解析 答案解析 \
         解説 해설 solution support",
    ),
    (
        Field::Category,
        "domain knowledgearea category categoryname subject subjectname topic topicname section chapter \
         module area objective categoria tema dominio assunto categorie domaine theme kategorie thema \
         категория тема 分类 章节",
    ),
    (Field::Id, "idnumber id questionid qid uid uuid itemid externalid"),
    (Field::Title, "title questiontitle questionname name multichoicename titulo titre titel"),
    (Field::Kind, "questiontype type qtype itemtype kind tipo typ 题型"),
    (Field::Difficulty, "difficulty difficultylevel level"),
    (Field::Context, "context passage scenario casestudy"),
    (Field::Code, "codesnippet snippet codeblock"),
    (Field::Image, "image imageurl imagelink img picture questionimage"),
    (Field::Hint, "hint tip trap"),
    (Field::Tolerance, "tolerance errormargin marginoferror margin"),
    (Field::Unit, "answerunit unit units"),
    (Field::Source, "source sources reference references documentation url link"),
    (Field::Wrong, "incorrectanswers wronganswers distractors incorrectoptions wrongoptions incorrect wrong"),
];

const OPTION: &str = "(?:answeroption|answerchoice|optiontext|answertext|options?|choices?|answers?|alternative\
    |response|opt|op|ans|alternativa|opcao|opcion|opzione|resposta|respuesta|reponse|choix\
    |proposition|antwort|risposta|antwoord|optie|odpowiedz|pilihan|secenek|вариант|ответ|选项|選項\
    |選択肢|答案|보기)";
const NUMBER: &str = "([0-9]{1,2}|[a-z])";

/// Converts a name to lower case and removes accents, spaces, punctuation and remarks. For example, "Answer 1 - max 75
/// characters" becomes `answer1`.
fn normalize_name(name: &str) -> String {
    let name = without_embedded(name);
    let name = name[..name.floor_char_boundary(200)].trim().to_lowercase();
    let bare =
        pattern!(r"([^(\[（\n]+?)\s*(?:\(s\)|[(\[（][^)\]）]{2}|\n| - (?:max|choose|opt|req|min))").captures(&name);
    let unaccented = |ch: char| {
        let families = ["aáàâãäả", "cç", "dđ", "eéèêë", "gğ", "iíìîï", "nñ", "oóòôõöỏ", "uúùûü", "zźż"];
        families.into_iter().find(|family| family.contains(ch)).and_then(|family| family.chars().next())
    };
    let chars = bare.as_ref().map_or(&*name, |bare| &bare[1]).chars().filter(|ch| ch.is_alphanumeric());
    chars.map(|ch| if ch.is_ascii() { ch } else { unaccented(ch).unwrap_or(ch) }).collect()
}

/// Parses an option's number or letter, where `a` is 1.
fn number(written: &str) -> Option<usize> {
    written.parse().ok().or_else(|| ('a'..='z').position(|letter| written.starts_with(letter)).map(|index| index + 1))
}

/// The number in a name such as `Option 2`, `answer_b` or `B`.
pub fn option_number(name: &str) -> Option<usize> {
    numbered(&normalize_name(name)).filter(|(field, _)| *field == Field::Options).map(|(_, number)| number)
}

fn numbered(name: &str) -> Option<(Field, usize)> {
    const WHY: &str = "(?:explanation|feedback|rationale|reason|why)";
    const WRONG: &str =
        "(?:incorrect|wrong|false|distractor|distracter|errada|incorreta|incorrecta|falsche?|mauvaise|errata)";
    let shapes = [
        (
            Field::Options,
            pattern!("^(?:", OPTION, NUMBER, "(?:text)?|([a-j]|[0-9])|[aco]([0-9])|([a-j])(?:option|选项))$"),
        ),
        (Field::Reasons, pattern!("^(?:", WHY, OPTION, "?", NUMBER, "|", OPTION, "?", NUMBER, WHY, ")$")),
        (
            Field::Marks,
            pattern!("^(?:(?:is)?correct", OPTION, "?", NUMBER, "|", OPTION, "?", NUMBER, "(?:is)?correct)$"),
        ),
        (Field::Wrong, pattern!("^", OPTION, "?", WRONG, OPTION, "?([0-9]{1,2}|[a-j]|)$")),
    ];
    let (field, shape) = shapes.into_iter().find(|(_, shape)| shape.is_match(name))?;
    Some((field, number(shape.captures(name)?.extract::<1>().1[0]).unwrap_or(0)))
}

/// Returns whether a name can only mean the key. Names such as `label` and `solution` may mean something else.
pub fn names_key(name: &str) -> bool {
    let name = normalize_name(name);
    (name.starts_with("answer") || name.starts_with("correct"))
        && known(&name).iter().any(|(field, _)| *field == Field::Key)
}

/// Returns the number of the first option, 0 or 1, if a key column's heading states it.
pub fn stated_base(heading: &str) -> Option<u8> {
    let found = pattern!(r"(?i)(?:^|[^0-9])(?:(0|zero)|1|one)(?:[ _-]?(?:based|indexed)| ?(?:[-–]|\.\.|to) ?[2-9])")
        .captures(heading)?;
    Some(u8::from(found.get(1).is_none()))
}

/// Returns, for each field, the indexes of the names that fit it. They are sorted best first, or in the options' order.
pub fn assign<T: AsRef<str>>(names: &[T]) -> std::collections::BTreeMap<Field, Vec<usize>> {
    let mut ranked: Vec<(Field, usize, usize)> = Vec::new();
    for (place, name) in names.iter().enumerate() {
        // A column such as "Question #" holds only row numbers.
        let name = if name.as_ref().trim_end().ends_with('#') { String::new() } else { normalize_name(name.as_ref()) };
        let known = known(&name).iter().map(|&(field, rank)| (field, rank, place));
        let count = ranked.len();
        ranked.extend(known);
        if ranked.len() == count {
            let repeated = matches!(&*name, "option" | "choice").then_some((Field::Options, 0));
            ranked
                .extend(repeated.or_else(|| numbered(&name)).map(|(field, number)| (field, NUMBERED + number, place)));
        }
    }
    ranked.sort_unstable();
    disambiguate(&mut ranked);
    let mut fields = std::collections::BTreeMap::<Field, Vec<usize>>::new();
    for (field, _, place) in ranked {
        fields.entry(field).or_default().push(place);
    }
    fields
}

/// A numbered name, such as `Option 2`, has this rank plus its number.
const NUMBERED: usize = 1000;

fn known(name: &str) -> &'static [(Field, usize)] {
    type Index = std::collections::HashMap<&'static str, Vec<(Field, usize)>>;
    static INDEX: std::sync::LazyLock<Index> = std::sync::LazyLock::new(|| {
        let mut index = Index::new();
        for (field, names) in NAMES {
            for (rank, name) in names.split_whitespace().enumerate() {
                index.entry(name).or_default().push((field, rank));
            }
        }
        index
    });
    INDEX.get(name).map_or(&[], Vec::as_slice)
}

/// Resolves the names whose meaning depends on which other names are present.
fn disambiguate(ranked: &mut Vec<(Field, usize, usize)>) {
    let of = |ranked: &[(Field, usize, usize)], wanted: Field| -> Vec<(usize, usize)> {
        ranked.iter().filter(|(field, ..)| *field == wanted).map(|&(_, rank, place)| (rank, place)).collect()
    };
    let (each, lists): (Vec<_>, Vec<_>) =
        of(ranked, Field::Options).into_iter().partition(|(rank, _)| *rank >= NUMBERED);
    let (options, spare) = match (&each[..], &lists[..]) {
        ([_, _, ..], _) | (_, []) => (&each[..], &lists[..]),
        (_, [_, _, ..]) => lists.split_at(1),
        _ => (&lists[..], &each[..]),
    };
    ranked.retain(|&(field, rank, place)| field != Field::Options || options.contains(&(rank, place)));
    // If other columns hold the options, then "answers" or a lone "a" is the key.
    if let ([], [(_, place), ..]) = (&of(ranked, Field::Key)[..], spare) {
        ranked.push((Field::Key, 0, *place));
    }
    // Reasons and marks are paired with options by position, so their numbers must match the options' with no gaps.
    // Otherwise they are read as explanations and as right options.
    for field in [Field::Reasons, Field::Marks] {
        let columns = of(ranked, field);
        if columns.len() > options.len() || columns.iter().zip(options).any(|(column, option)| column.0 != option.0) {
            let instead = if field == Field::Reasons { Field::Explanation } else { Field::Right };
            ranked.iter_mut().filter(|entry| entry.0 == field).for_each(|entry| entry.0 = instead);
        }
    }
    // A name that fits two fields goes to the first for which it is the best.
    for first in [Field::Stem, Field::Key] {
        if let Some(&(_, best)) = of(ranked, first).first() {
            ranked.retain(|&(field, _, place)| place != best || field == first);
        }
    }
}
