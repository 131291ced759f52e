//! Words a rule that is stored as a tree, such as `{"or": ["A", {"and": ["B", "C"]}]}`. Flattening
//! it into fields would lose its logic.

use super::node::Node;

/// The keys of a leaf that name its course, the likeliest first, in lower case without `_`.
const CODE_KEYS: [&str; 9] =
    ["coursecode", "code", "course", "courseid", "module", "value", "data", "id", "text"];

#[derive(Clone, Copy)]
enum Operator {
    All,
    Any,
    AtLeast(u32),
}

/// The wording of `node`, if it is a rule with an operator.
pub fn wording(node: &Node) -> Option<String> {
    let list = || Some(node.items()).filter(|it| it.iter().any(|it| split(it).is_some()));
    let (operator, members) = split(node).or_else(|| Some((Operator::All, list()?)))?;
    Some(join(operator, members))
}

/// The operator of a node and what it applies to.
fn split(node: &Node) -> Option<(Operator, &[Node])> {
    if let [first, members @ ..] = node.items()
        && let Some(word @ ("and" | "or" | "AND" | "OR" | "&&" | "||")) = first.text()
        && !members.is_empty()
    {
        return Some((operator(word)?, members));
    }
    let entries = Some(node.entries()).filter(|it| it.len() <= 5)?;
    let count =
        || entries.iter().find_map(|(key, it)| is_count(key).then(|| it.text()?.parse().ok())?);
    let keyed = |(key, value): &'_ (String, Node)| match (plain(key).as_str(), value.items()) {
        ("nof", [count, _]) => Some(Operator::AtLeast(count.text()?.parse().ok()?)),
        (_, [_, ..]) => operator(key).filter(|_| entries.len() == 1),
        _ => None,
    };
    if let [(key, value), ..] = entries
        && let Some(operator) = keyed(&entries[0])
    {
        let members = if plain(key) == "nof" { value.items()[1].items() } else { value.items() };
        return Some((operator, members));
    }
    let is_operator_key = |key: &str| {
        ["type", "op", "operator", "logic", "condition", "kind", "conjunction"]
            .contains(&plain(key).as_str())
    };
    let named =
        entries.iter().filter(|it| is_operator_key(&it.0)).find_map(|it| operator(it.1.text()?));
    let members = entries.iter().map(|it| it.1.items()).find(|it| !it.is_empty());
    match (named, members) {
        (Some(Operator::Any), Some(members)) => {
            Some((count().map_or(Operator::Any, Operator::AtLeast), members))
        }
        (Some(operator), Some(members)) => Some((operator, members)),
        // A wrapper such as `{"type": "group", "data": {...}}`.
        _ if entries.iter().any(|it| it.1.text() == Some("group")) => {
            entries.iter().find_map(|it| split(&it.1))
        }
        _ => None,
    }
}

fn plain(word: &str) -> String {
    word.to_ascii_lowercase().replace(['_', '-', ' ', '$'], "")
}

fn is_count(key: &str) -> bool {
    ["n", "count", "min", "atleast", "choose"].contains(&plain(key).as_str())
}

fn operator(word: &str) -> Option<Operator> {
    match plain(word).as_str() {
        "and" | "all" | "allof" | "&&" => Some(Operator::All),
        "or" | "any" | "anyof" | "oneof" | "||" | "nof" | "atleast" | "choose" => {
            Some(Operator::Any)
        }
        _ => None,
    }
}

fn join(operator: Operator, members: &[Node]) -> String {
    let words = Vec::from_iter(members.iter().map(member).filter(|it| !it.is_empty()));
    match operator {
        Operator::All => words.join(" and "),
        Operator::Any => words.join(" or "),
        Operator::AtLeast(count) => format!("{count} of ({})", words.join("; ")),
    }
}

fn member(node: &Node) -> String {
    match (split(node), node) {
        (Some((operator, members)), _) => format!("({})", join(operator, members)),
        (None, Node::List(members)) => format!("({})", join(Operator::All, members)),
        (None, Node::Text(text))
            if text.contains([',', ';']) || text.contains(" or ") || text.contains(" and ") =>
        {
            format!("({text})")
        }
        (None, Node::Text(text)) => text.clone(),
        (None, Node::Map(entries)) => leaf(entries),
    }
}

/// A course that is an object, with its mark and whether it may be taken in the same term.
fn leaf(entries: &[(String, Node)]) -> String {
    let value = |fits: &dyn Fn(&str) -> bool| {
        entries
            .iter()
            .find(|it| fits(&plain(&it.0)))
            .map(|it| member(&it.1))
            .filter(|it| !it.is_empty())
    };
    let halves = value(&|key| key.starts_with("subj")).zip(value(&|key| key.ends_with("number")));
    let code = halves.map(|(subject, number)| format!("{subject} {number}"));
    let code = code.or_else(|| CODE_KEYS.iter().find_map(|wanted| value(&|key| key == *wanted)));
    let everything = || Vec::from_iter(entries.iter().map(|it| member(&it.1))).join(" ");
    let Some(mut words) = code else { return everything() };
    if let Some(grade) = value(&|key| key.contains("grade")) {
        words += &format!(" with a grade of {grade}");
    }
    if value(&|key| key.contains("concurren") || key.contains("coreq"))
        .is_some_and(|it| it == "true")
    {
        words += " (may be taken concurrently)";
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worded(json: &str) -> Option<String> {
        wording(&serde_json::from_str(json).unwrap())
    }

    #[test]
    fn the_usual_trees_get_one_wording() {
        for json in [
            r#"{"and": ["A 1", {"or": ["B 2", "C 3"]}]}"#,
            r#"["A 1", {"one_of": ["B 2", "C 3"]}]"#,
            r#"["and", "A 1", ["or", "B 2", "C 3"]]"#,
            r#"{"type": "AND", "values": [{"subject": "A", "number": 1},
                {"type": "or", "values": [{"type": "course", "code": "B 2"}, "C 3"]}]}"#,
            r#"{"type": "group", "data": {"operator": "AND", "groups": [{"type": "course", "data": "A 1"},
                {"type": "group", "data": {"operator": "OR", "groups": ["B 2", "C 3"]}}]}}"#,
        ] {
            assert_eq!(worded(json).as_deref(), Some("A 1 and (B 2 or C 3)"), "{json}");
        }
        assert_eq!(worded(r#"{"nOf": [2, ["A", "B", "C"]]}"#).unwrap(), "2 of (A; B; C)");
    }

    #[test]
    fn other_objects_and_lists_are_no_rules() {
        for json in [r#"["A", "B"]"#, r#"{"state": "OR", "towns": ["Salem"]}"#, r#"{"all": 3}"#] {
            assert_eq!(worded(json), None, "{json}");
        }
    }
}
