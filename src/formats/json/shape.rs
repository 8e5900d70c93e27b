//! Reads one JSON object as a question, in the shapes that quiz apps and data sets use.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::formats::{
    pattern::pattern,
    record::{Field, Key, Record, Slot, assign, names_key, option_number, truth},
    sheet::split_list,
    text::{Markup, excerpt, paragraphs},
};

type Object = Map<String, Value>;

const TEXT: [&str; 12] = [
    "text",
    "answertext",
    "optiontext",
    "choicetext",
    "content",
    "option",
    "answer",
    "choice",
    "html",
    "title",
    "body",
    "description",
];
const MARK: [&str; 10] = [
    "correct",
    "iscorrect",
    "iscorrectanswer",
    "isright",
    "right",
    "isanswer",
    "istrue",
    "fraction",
    "weight",
    "score",
];

/// An object's members, grouped by the question field that each one holds.
struct Fields<'a> {
    members: Vec<(&'a String, &'a Value)>,
    places: BTreeMap<Field, Vec<usize>>,
}

impl<'a> Fields<'a> {
    fn new(object: &'a Object) -> Self {
        Self { members: object.iter().collect(), places: assign(&object.keys().collect::<Vec<_>>()) }
    }

    fn all(&self, field: Field) -> Vec<(&'a String, &'a Value)> {
        self.places.get(&field).into_iter().flatten().map(|&place| self.members[place]).collect()
    }

    fn text(&self, field: Field) -> String {
        self.all(field).into_iter().map(|(_, value)| text(value)).find(|text| !text.is_empty()).unwrap_or_default()
    }
}

pub fn record(mut object: Object, line: usize, category: &str) -> Result<Record, String> {
    // Flatten the nested shape `question: {stem, choices}`.
    if let Some(Value::Object(inner)) = object.get("question").cloned() {
        object.remove("question");
        object.extend(inner);
    }
    let fields = Fields::new(&object);
    let named = |names: &[&str]| member(&object, names).map(text).unwrap_or_default();
    let (stem, title) = match (fields.text(Field::Stem), fields.text(Field::Title)) {
        (stem, title) if stem.is_empty() => (title, stem),
        both => both,
    };
    let code = Some(named(&["code"])).filter(|code| code.contains(['\n', '(', '=', ';', ' ']));
    let mut record = Record {
        line,
        markup: Markup::guess(&stem, !fields.all(Field::Wrong).is_empty()),
        id: fields.text(Field::Id),
        title,
        kind: fields.text(Field::Kind),
        category: Some(fields.text(Field::Category))
            .filter(|stated| !stated.is_empty())
            .unwrap_or_else(|| category.into()),
        difficulty: fields.text(Field::Difficulty),
        context: fields.text(Field::Context),
        stem,
        code: code.unwrap_or_else(|| fields.text(Field::Code)),
        image: fields.text(Field::Image),
        pairs: member(&object, &["pairs", "matches", "matchingpairs", "subquestions"]).map(pairs).unwrap_or_default(),
        hint: fields.text(Field::Hint),
        tolerance: fields.text(Field::Tolerance),
        unit: fields.text(Field::Unit),
        source: fields.text(Field::Source),
        keep_order: truth(&named(&["shuffle", "shuffleanswers", "shuffleoptions"])) == Some(false)
            && member(&object, &["shuffle", "shuffleanswers", "shuffleoptions"]).is_some(),
        verdicts: [named(&["correctfeedback"]), named(&["incorrectfeedback"])],
        ..Record::default()
    };
    answers(&fields, &mut record)?;
    explanations(&fields, &mut record);
    Ok(record)
}

/// Returns the value of the first of `names` that is present and not null, ignoring case and punctuation.
fn member<'a>(object: &'a Object, names: &[&str]) -> Option<&'a Value> {
    let is = |key: &str, name: &str| {
        key.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase()).eq(name.bytes())
    };
    names
        .iter()
        .find_map(|name| object.iter().find(|(key, value)| is(key, name) && !value.is_null()))
        .map(|(_, value)| value)
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.replace("\r\n", "\n"),
        Value::Bool(value) => if *value { "True" } else { "False" }.to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => paragraphs(items.iter().map(text)),
        Value::Object(object) => {
            let inner = member(object, &TEXT).or_else(|| member(object, &["value", "url", "name", "label", "en"]));
            inner.map(text).unwrap_or_default()
        }
    }
}

fn answers(fields: &Fields<'_>, record: &mut Record) -> Result<(), String> {
    let options = fields.all(Field::Options);
    let wrong = fields.all(Field::Wrong);
    let key = fields.all(Field::Key).into_iter().find(|(_, value)| !value.is_null());
    record.slots = match &options[..] {
        [(_, list)] => slots(list)?,
        each => each.iter().map(|(name, value)| slot(name, value)).collect::<Result<_, _>>()?,
    };
    if record.slots.is_empty() && !wrong.is_empty() {
        let right = key.into_iter().chain(fields.all(Field::Right)).flat_map(|(_, value)| items(value));
        record.slots.extend(right.map(|value| Slot { marked: true, ..Slot::new(text(value)) }));
        record.slots.extend(wrong.into_iter().flat_map(|(_, value)| items(value)).map(|value| Slot::new(text(value))));
        return Ok(());
    }
    for (slot, (_, mark)) in record.slots.iter_mut().zip(fields.all(Field::Marks)) {
        slot.marked = is_marked(mark)?;
    }
    let is_ticked = record.slots.iter().any(|slot| slot.marked);
    // When several options are right, a separate `correct_answer` may name only the first, so it is not treated as a
    // second copy of the key.
    let is_second = |(name, value): &(&String, &Value)| {
        names_key(name)
            && value.is_string()
            && (is_ticked
                || key.is_some_and(|(first, value)| first != *name && items(value).len() == 1 && !value.is_object()))
    };
    record.second_key =
        fields.all(Field::Key).into_iter().find(is_second).map(|(_, value)| text(value)).unwrap_or_default();
    if is_ticked {
        return Ok(());
    }
    let is_flags = |flags: &[Value]| {
        let is_bit = |flag: &Value| matches!(flag.as_u64(), Some(0 | 1));
        flags.len() == record.slots.len()
            && (flags.iter().all(Value::is_boolean) || flags.len() > 2 && flags.iter().all(is_bit))
    };
    match key {
        Some((_, Value::Array(flags))) if is_flags(flags) => {
            record.slots.iter_mut().zip(flags).for_each(|(slot, flag)| slot.marked = truth(&text(flag)) == Some(true))
        }
        Some((name, value)) => {
            // An index is a position, whatever ids the options have.
            if pattern!("(?i)ind(ex|ices)|idx").is_match(name) {
                let numbered = record.slots.iter_mut().filter(|slot| slot.label.parse::<u64>().is_ok());
                numbered.for_each(|slot| slot.label.clear());
            }
            record.key = Key::Written(written_key(value));
        }
        None => record.key = Key::Written(Vec::new()),
    }
    Ok(())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn written_key(value: &Value) -> Vec<String> {
    match value {
        // `{"answer_a_correct": "true", ...}`
        Value::Object(flags) if flags.len() > 1 && flags.values().all(|flag| truth(&text(flag)).is_some()) => {
            let right = flags.iter().filter(|(_, flag)| truth(&text(flag)) == Some(true));
            right.map(|(name, _)| name.trim_end_matches("_correct").to_owned()).collect()
        }
        _ => items(value).iter().map(text).collect(),
    }
}

fn slots(list: &Value) -> Result<Vec<Slot>, String> {
    match list {
        Value::Array(items) => items.iter().map(|item| slot("", item)).collect(),
        Value::String(cell) => Ok(split_list(cell.trim()).into_iter().map(Slot::new).collect()),
        Value::Object(object) => match (object.get("text"), object.get("label")) {
            (Some(Value::Array(texts)), labels) => {
                let label = |index: usize| labels.and_then(|labels| labels.get(index)).map(text).unwrap_or_default();
                texts.iter().enumerate().map(|(index, item)| slot(&label(index), item)).collect()
            }
            // `{"Paris": true, "Rome": false}`
            _ if object.values().all(Value::is_boolean) && !object.keys().all(|name| option_number(name).is_some()) => {
                Ok(object.iter().map(|(name, flag)| Slot { marked: *flag == true, ..Slot::new(name) }).collect())
            }
            _ => {
                let mut members: Vec<(&String, &Value)> = object.iter().collect();
                members.sort_by_cached_key(|(name, _)| name.parse().ok().or_else(|| option_number(name)));
                members.into_iter().map(|(name, value)| slot(name, value)).collect()
            }
        },
        _ => Ok(Vec::new()),
    }
}

fn slot(label: &str, value: &Value) -> Result<Slot, String> {
    let mut slot = Slot { label: label.to_owned(), ..Slot::new(text(value)) };
    match value {
        Value::Object(object) => {
            // `{"A": "Paris"}`
            if let ([(name, only)], true) = (&object.iter().take(2).collect::<Vec<_>>()[..], slot.text.is_empty()) {
                return self::slot(name, only);
            }
            let stated_label = member(object, &["label", "letter", "key", "id", "optionid", "value"]).map(text);
            let stated_label = stated_label
                .filter(|stated_label| *stated_label != slot.text)
                .or_else(|| member(object, &["id", "key"]).map(text));
            slot.label = stated_label.unwrap_or(slot.label);
            let why = member(object, &["feedback", "explanation", "rationale", "why", "reason", "comment", "comments"]);
            slot.why = why.map(text).unwrap_or_default();
            slot.marked = member(object, &MARK).map(is_marked).transpose()?.unwrap_or(false);
        }
        // `["Paris", true]`
        Value::Array(pair) if pair.len() == 2 && pair[1].is_boolean() => {
            (slot.text, slot.marked) = (text(&pair[0]), pair[1] == true)
        }
        _ => {}
    }
    Ok(slot)
}

fn is_marked(mark: &Value) -> Result<bool, String> {
    let mark = text(mark);
    let credit = mark.trim().parse::<f64>().ok().map(|credit| credit > 0.0);
    credit
        .or_else(|| truth(&mark))
        .ok_or_else(|| format!("\"{}\" does not say whether an option is right", excerpt(&mark)))
}

fn pairs(list: &Value) -> Vec<(String, String)> {
    let pair = |item: &Value| match item {
        Value::Array(pair) if pair.len() == 2 => Some((text(&pair[0]), text(&pair[1]))),
        Value::Object(object) => {
            let left = member(object, &["left", "prompt", "premise", "question", "term", "item", "key", "text"])?;
            let right = member(object, &["right", "match", "response", "answer", "definition", "option", "value"])?;
            Some((text(left), text(right)))
        }
        _ => None,
    };
    match list {
        Value::Object(object) => object.iter().map(|(prompt, option)| (prompt.clone(), text(option))).collect(),
        _ => items(list).iter().map(pair).collect::<Option<_>>().unwrap_or_default(),
    }
}

/// Reads the explanations. A list with one item per option, or an object keyed by the options' labels, gives each
/// option its own reason.
fn explanations(fields: &Fields<'_>, record: &mut Record) {
    for (slot, (_, why)) in record.slots.iter_mut().zip(fields.all(Field::Reasons)) {
        slot.why = text(why);
    }
    let mut general = Vec::new();
    for (name, value) in fields.all(Field::Explanation) {
        match value {
            Value::Array(each) if each.len() == record.slots.len() && name.ends_with('s') => {
                record.slots.iter_mut().zip(each).for_each(|(slot, why)| slot.why = text(why))
            }
            Value::Object(each) => {
                for (label, why) in each {
                    let by_letter = option_number(label).filter(|_| label.parse::<u64>().is_err());
                    let place = record.slots.iter().position(|slot| slot.label == *label || slot.text == *label);
                    match place
                        .or(by_letter.and_then(|number| number.checked_sub(1)))
                        .and_then(|at| record.slots.get_mut(at))
                    {
                        Some(slot) => slot.why = text(why),
                        None => general.push(text(why)),
                    }
                }
            }
            _ => general.push(text(value)),
        }
    }
    record.explanation = paragraphs(general);
}
