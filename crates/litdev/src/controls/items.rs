//! The items of lists, trees and menus, and how they are read from a program's arrays.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::{Poll, ready};

use engine::value::Value;
use paint::{MemoryCharge, MemoryMeter, Picture};

use super::access::{MAX_ITEMS, MAX_TEXT_BYTES, TooMuch, text_of};
use crate::arrays::entries;
use crate::library::Context;
use crate::library::graphics::{PictureResult, find_picture};

#[derive(Clone, Default)]
pub struct Item {
    /// What the program is told when it is chosen.
    pub key: String,
    pub text: String,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: usize,
    pub icon: Option<Rc<Picture>>,
    /// Whether it is ticked, if it can be.
    pub tick: Option<bool>,
    pub is_separator: bool,
    /// The letter that picks it from a menu, in lower case.
    pub access_key: Option<char>,
}

/// Pictures by the keys of their items, in lower case.
pub type Icons = BTreeMap<String, Rc<Picture>>;

/// A forest, in which a parent comes before its children.
#[derive(Clone, Default)]
pub struct Items {
    pub all: Vec<Item>,
    roots: Vec<usize>,
    text_bytes: usize,
    charge: MemoryCharge,
}

impl Item {
    pub fn new(key: String, text: String) -> Self {
        Self { key, text, ..Self::default() }
    }

    /// The caption's first `_` is hidden, and marks the letter after it.
    fn of_menu(key: String, caption: &str, icons: &Icons) -> Self {
        let marked = caption.split_once('_').and_then(|(_, rest)| rest.chars().next());
        let icon = icons.get(&key.to_lowercase()).cloned();
        let text = caption.replacen('_', "", usize::from(marked.is_some()));
        Self { icon, access_key: marked.map(|letter| letter.to_ascii_lowercase()), ..Self::new(key, text) }
    }

    pub fn can_be_picked(&self) -> bool {
        self.children.is_empty() && !self.is_separator
    }
}

impl Items {
    /// It leaves out what there is no room for.
    pub fn of_texts(texts: impl IntoIterator<Item = String>) -> Self {
        let mut items = Self::default();
        texts.into_iter().map_while(|text| items.push(Item::new(String::new(), text)).ok()).for_each(drop);
        items
    }

    pub fn flat(items: impl IntoIterator<Item = Item>, meter: &MemoryMeter) -> Result<Self, TooMuch> {
        let mut all = Self::charged_to(meter);
        items.into_iter().try_for_each(|item| all.push(item).map(drop))?;
        Ok(all)
    }

    pub fn of_array(array: &Value, meter: &MemoryMeter) -> Result<Self, TooMuch> {
        Self::flat(entries(array).map(|(key, value)| Item::new(text_of(&key), text_of(value))), meter)
    }

    pub fn of_popup_menu(array: &Value, icons: &Icons, meter: &MemoryMeter) -> Result<Self, TooMuch> {
        Self::flat(entries(array).map(|(key, value)| Item::of_menu(text_of(&key), &text_of(value), icons)), meter)
    }

    /// From `tree[key][parent's key] = text`.
    pub fn of_tree(tree: &Value, meter: &MemoryMeter) -> Result<Self, TooMuch> {
        let (mut items, mut places) = (Self::charged_to(meter), BTreeMap::from([("0".to_owned(), None)]));
        for (key, row) in entries(tree) {
            if let Some((parent, text)) = entries(row).next()
                && let Some(&parent) = places.get(&text_of(&parent))
            {
                let place = items.push(Item { parent, ..Item::new(text_of(&key), text_of(text)) })?;
                places.entry(text_of(&key)).or_insert(Some(place));
            }
        }
        Ok(items)
    }

    /// From `menu[caption] = parent's caption`.
    pub fn of_menu(menu: &Value, icons: &Icons, ticks: &Value, meter: &MemoryMeter) -> Result<Self, TooMuch> {
        let (mut items, mut places) = (Self::charged_to(meter), BTreeMap::from([("main".to_owned(), None)]));
        for (key, parent) in entries(menu) {
            let Some(&parent) = places.get(&text_of(parent).to_lowercase()) else { continue };
            let caption = text_of(&key);
            let tick = ticks.element(&key, None).ok().filter(|tick| !tick.is_empty()).map(Value::is_true);
            let is_separator = parent.is_some() && !caption.is_empty() && caption.bytes().all(|byte| byte == b'-');
            let place =
                items.push(Item { parent, tick, is_separator, ..Item::of_menu(caption.clone(), &caption, icons) })?;
            places.entry(caption.to_lowercase()).or_insert(Some(place));
        }
        Ok(items)
    }

    pub fn children(&self, parent: Option<usize>) -> &[usize] {
        parent.map_or(&self.roots, |parent| &self.all[parent].children)
    }

    /// What is below `parent` from top to bottom, leaving out what is inside the items that are not open.
    pub fn descendants(&self, parent: Option<usize>, is_open: impl Fn(usize) -> bool) -> Vec<usize> {
        self.add_traffic();
        let (mut found, mut waiting) = (Vec::new(), Vec::from_iter(self.children(parent).iter().rev().copied()));
        while let Some(place) = waiting.pop() {
            found.push(place);
            if is_open(place) {
                waiting.extend(self.all[place].children.iter().rev());
            }
        }
        found
    }

    pub fn ancestors(&self, place: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.all[place].parent, |&place| self.all[place].parent)
    }

    pub fn with_key(&self, key: &str) -> Option<usize> {
        self.add_traffic();
        self.all.iter().position(|item| item.key == key)
    }

    pub fn with_text(&self, text: &str) -> Option<usize> {
        self.all.iter().position(|item| item.text == text)
    }

    /// The same among those that a menu lets one pick.
    pub fn leaf_with_text(&self, text: &str) -> Option<usize> {
        self.all.iter().position(|item| item.text == text && item.can_be_picked())
    }

    pub fn key(&self, place: usize) -> Value {
        self.all[place].key.as_str().into()
    }

    /// Notes that they have all been gone through.
    fn add_traffic(&self) {
        self.charge.add_traffic(self.text_bytes + size_of_val(&*self.all));
    }

    fn charged_to(meter: &MemoryMeter) -> Self {
        Self { charge: meter.charge(0), ..Self::default() }
    }

    fn push(&mut self, mut item: Item) -> Result<usize, TooMuch> {
        let place = self.all.len();
        self.text_bytes += item.key.len() + item.text.len();
        if place >= MAX_ITEMS || self.text_bytes > MAX_TEXT_BYTES {
            return Err(TooMuch);
        }
        match item.parent {
            Some(parent) => {
                item.depth = self.all[parent].depth + 1;
                self.all[parent].children.push(place);
            }
            None => self.roots.push(place),
        }
        self.all.push(item);
        self.charge.set(self.text_bytes + size_of_val(&*self.all));
        Ok(place)
    }
}

pub fn load_icons(cx: &mut Context, names: &Value) -> PictureResult<Icons> {
    let mut icons = Icons::new();
    for (key, name) in entries(names).take(MAX_ITEMS) {
        icons.extend(ready!(find_picture(cx, name))?.map(|picture| (text_of(&key).to_lowercase(), picture)));
    }
    Poll::Ready(Ok(icons))
}
