//! Finds the records in a JSON document by going down a level at a time.

use rustc_hash::{FxHashMap, FxHashSet};

use super::node::Node;
use crate::import::fields::names::{Name, Role};

/// Names of a member that holds the records, even where its holder has a description too.
const HOLDERS: [&str; 10] = [
    "courses",
    "classes",
    "modules",
    "subjects",
    "documents",
    "records",
    "items",
    "results",
    "data",
    "entries",
];

/// A value, with what the levels above say about it.
pub struct Item<'a> {
    pub node: &'a Node,
    pub context: Vec<(String, &'a str)>,
}

impl<'a> Item<'a> {
    fn child(&self, node: &'a Node) -> Self {
        Self { node, context: self.context.clone() }
    }
}

/// The records among `roots`, and the names of other lists of objects that were passed over.
pub fn records(roots: &[Node]) -> (Vec<Item<'_>>, Vec<String>) {
    let mut level: Vec<Item> =
        roots.iter().map(|node| Item { node, context: Vec::new() }).collect();
    let (mut name, mut passed) = ("parent", Vec::new());
    loop {
        let holds_records = |it: &Item| it.node.items().iter().any(|it| it.text().is_none());
        if level.iter().any(holds_records)
            || matches!(level[..], [Item { node: Node::List(_), .. }])
        {
            let items = |it: &Item<'_>| matches!(it.node, Node::List(_));
            let (lists, others): (Vec<_>, Vec<_>) = level.into_iter().partition(items);
            let children =
                lists.iter().flat_map(|it| it.node.items().iter().map(|node| it.child(node)));
            level = children.chain(others).collect();
        } else if is_keyed_level(&level) {
            let mut next = Vec::new();
            for item in &level {
                for (key, node) in item.node.entries() {
                    let groups = matches!(node, Node::List(_)) || is_keyed(node, false);
                    next.push(item.child(node));
                    let field = if groups { "group" } else { "key" };
                    next.last_mut()
                        .into_iter()
                        .for_each(|it| it.context.push((field.to_owned(), key)));
                }
            }
            level = next;
        } else if let Some(member) = holder(&level) {
            let several = level.len() > 1;
            let mut next = Vec::new();
            for mut item in level {
                for (field, _) in item.context.iter_mut().filter(|it| it.0 == "key") {
                    *field = "group".to_owned();
                }
                let entries = item.node.entries();
                let short = entries
                    .iter()
                    .filter_map(|(key, it)| Some((key, it.text().filter(|it| it.len() <= 200)?)));
                let inherited = short.take(if several { 8 } else { 0 });
                item.context.extend(inherited.map(|(key, text)| (format!("{name}.{key}"), text)));
                for (key, node) in entries {
                    if key == member {
                        next.push(item.child(node));
                    } else if !several && first_object(node).is_some() && !node.items().is_empty() {
                        passed.push(key.clone());
                    }
                }
            }
            (level, name) = (next, member);
        } else {
            return (level, passed);
        }
    }
}

/// The object itself, or a list's first.
fn first_object(node: &Node) -> Option<&Node> {
    Some(node.items().first().unwrap_or(node)).filter(|it| !it.entries().is_empty())
}

fn keys(node: &Node) -> impl Iterator<Item = &str> {
    node.entries().iter().map(|(key, _)| key.as_str())
}

/// Whether two objects share half the keys of the smaller.
fn alike(a: &Node, b: &Node) -> bool {
    let known: FxHashSet<&str> = keys(a).take(100).collect();
    2 * keys(b).take(100).filter(|key| known.contains(key)).count()
        >= known.len().min(b.entries().len())
}

fn is_keyed_level(level: &[Item]) -> bool {
    match level {
        [only] => is_keyed(only.node, true),
        // Keys that recur from object to object are names of fields.
        [a, b, ..] => {
            let has_codes = keys(a.node).all(|key| key.contains(|c: char| c.is_ascii_digit()));
            is_keyed(a.node, false) && (has_codes || !alike(a.node, b.node))
        }
        [] => false,
    }
}

/// Whether an object's keys are ids or names of groups, rather than names of fields.
fn is_keyed(node: &Node, texts_count: bool) -> bool {
    let sample = &node.entries()[..node.entries().len().min(50)];
    let is_field = |key: &str| Name::new(key).is_exact() || HOLDERS.contains(&key);
    if sample.is_empty() || 5 * sample.iter().filter(|it| is_field(&it.0)).count() > sample.len() {
        return false;
    }
    let objects: Vec<&Node> = sample.iter().filter_map(|it| first_object(&it.1)).collect();
    let Some(&middle) = objects.get(objects.len() / 2) else {
        let is_text = |it: &(String, Node)| it.1.text().is_some() && !is_field(&it.0);
        return texts_count && sample.len() > 1 && sample.iter().all(is_text);
    };
    let texts = sample.iter().filter(|it| it.1.text().is_some_and(|it| !it.is_empty())).count();
    let most = |count: usize| 5 * count >= 4 * (objects.len() + texts);
    let codes = sample.iter().all(|it| it.0.contains(|c: char| c.is_ascii_digit()));
    (sample.len() > 1 || codes)
        && (most(objects.iter().filter(|it| alike(middle, it)).count())
            || most(objects.iter().filter(|it| is_keyed(it, false)).count()))
}

/// Whether there is a list of records, or an object keyed by id, in or below `node`.
fn holds_collection(node: &Node) -> bool {
    node.items().iter().any(|it| it.text().is_none())
        || is_keyed(node, false)
        || node.entries().iter().any(|it| holds_collection(&it.1))
}

/// The member of this level's objects that holds the records, if they are not records themselves.
fn holder<'a>(level: &[Item<'a>]) -> Option<&'a str> {
    let sample = || level.iter().take(200).flat_map(|it| it.node.entries());
    let mut weights = FxHashMap::<&str, u64>::default();
    for (key, node) in sample() {
        *weights.entry(key).or_default() += node.weight() as u64;
    }
    let (&member, &weight) = weights.iter().max_by_key(|&(key, weight)| (weight, key))?;
    let values = || sample().filter(|it| it.0 == member).map(|it| &it.1);
    let is_text = |key: &str| Name::new(key).fit(Role::Text) > 1;
    let has_text = weights.keys().any(|&key| key != member && is_text(key));
    let is_usual = HOLDERS.contains(&member.to_lowercase().as_str());
    let is_wrapper = level.len() == 1 && (!has_text || values().any(|it| it.items().len() >= 20));
    let outweighs = 3 * weight > 2 * weights.values().sum::<u64>();
    let holds =
        values().any(|it| holds_collection(it) || is_wrapper && is_usual && it.text().is_none());
    (holds
        && (is_usual && (outweighs || !has_text)
            || is_wrapper
            || outweighs && !has_text && !is_text(member)))
    .then_some(member)
}
