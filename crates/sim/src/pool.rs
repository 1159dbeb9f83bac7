//! Storage that never allocates after it is made, and ids that are never reused.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

/// An entity's public name, unique within a run.
pub type Id = u32;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ids(Id);

impl Ids {
    pub fn issue(&mut self) -> Id {
        self.0 = self.0.wrapping_add(1);
        self.0
    }
}

/// A list with a fixed number of slots, for bodies, shells and a step's events.
pub struct Pool<T> {
    items: Vec<T>,
    slots: usize,
}

impl<T> Pool<T> {
    pub fn new(slots: usize) -> Self {
        Self { items: Vec::with_capacity(slots), slots }
    }

    /// Takes a free slot. With none left it drops the item and returns false.
    pub fn add(&mut self, item: T) -> bool {
        let has_room = !self.is_full();
        if has_room {
            self.items.push(item);
        }
        has_room
    }

    pub fn is_full(&self) -> bool {
        self.items.len() == self.slots
    }

    /// Frees a slot by moving the last item into it.
    pub fn remove(&mut self, index: usize) -> T {
        self.items.swap_remove(index)
    }

    /// Frees the slots of the items that `keep` refuses. The rest keep their order.
    pub fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.items.retain_mut(keep);
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// Replaces its items with as many of these as it has slots for.
    pub fn refill(&mut self, items: impl Iterator<Item = T>) {
        self.items.clear();
        self.items.extend(items.take(self.slots));
    }
}

impl<T: Clone> Clone for Pool<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.slots);
        copy.items.extend_from_slice(self);
        copy
    }
}

impl<T> Deref for Pool<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Pool<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<'a, T> IntoIterator for &'a Pool<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Pool<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
