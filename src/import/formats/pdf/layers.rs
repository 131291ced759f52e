//! Optional content: the layers that are off when the document opens.

use lopdf::{Dictionary, Object};
use rustc_hash::FxHashSet;

use super::objects::Objects;

/// An expression may refer to itself, so only this many of its terms are read.
const TERMS: usize = 200;

pub struct Layers<'a> {
    objects: &'a Objects<'a>,
    /// The layers that are off, by their addresses in the loaded document.
    off: FxHashSet<*const Dictionary>,
}

impl<'a> Layers<'a> {
    pub fn new(objects: &'a Objects<'a>) -> Self {
        let mut off = FxHashSet::default();
        if let Ok(catalog) = objects.document.catalog()
            && let Some(all) = objects.dictionary(catalog, "OCProperties")
            && let Some(view) = objects.dictionary(all, "D")
        {
            let layers =
                |of, key| objects.list(of, key).into_iter().filter_map(|it| it.as_dict().ok());
            let is_off_on_screen = |layer: &&'a Dictionary| {
                let usage = objects
                    .dictionary(layer, "Usage")
                    .and_then(|it| objects.dictionary(it, "View"));
                usage.is_some_and(|it| objects.name(it, "ViewState") == "OFF")
            };
            if objects.name(view, "BaseState") == "OFF" {
                off.extend(layers(all, "OCGs").map(std::ptr::from_ref));
                layers(view, "ON").for_each(|it| _ = off.remove(&std::ptr::from_ref(it)));
            }
            let others = layers(view, "OFF").chain(layers(all, "OCGs").filter(is_off_on_screen));
            off.extend(others.map(std::ptr::from_ref));
        }
        Self { objects, off }
    }

    /// Whether content is shown that belongs to a layer, or to a combination of layers.
    pub fn shows(&self, membership: &'a Dictionary) -> bool {
        if self.objects.name(membership, "Type") != "OCMD" {
            return self.is_on(membership);
        }
        if let Some(expression) = self.objects.get(membership, "VE") {
            let mut terms_left = TERMS;
            return self.holds(expression, &mut terms_left);
        }
        let layers = self.objects.list(membership, "OCGs");
        let states =
            Vec::from_iter(layers.iter().filter_map(|it| Some(self.is_on(it.as_dict().ok()?))));
        match self.objects.name(membership, "P") {
            _ if states.is_empty() => true,
            "AllOn" => !states.contains(&false),
            "AnyOff" => states.contains(&false),
            "AllOff" => !states.contains(&true),
            _ => states.contains(&true),
        }
    }

    fn is_on(&self, layer: &Dictionary) -> bool {
        !self.off.contains(&std::ptr::from_ref(layer))
    }

    fn holds(&self, expression: &'a Object, terms_left: &mut usize) -> bool {
        if let Ok(layer) = expression.as_dict() {
            return self.is_on(layer);
        }
        let items = self.objects.items(expression);
        let (Some((operator, terms)), 1..) = (items.split_first(), *terms_left) else {
            return false;
        };
        *terms_left -= 1;
        let mut values = terms.iter().map(|it| self.holds(it, terms_left));
        match operator.as_name() {
            Ok(b"And") => values.all(|it| it),
            Ok(b"Not") => !values.any(|it| it),
            _ => values.any(|it| it),
        }
    }
}
