//! Storage that never allocates after it is made, and ids that are never reused.

use std::ops::{Deref, DerefMut};

/// An entity's public name, unique within a run.
pub type Id = u32;

#[derive(Clone, Default)]
pub struct Ids(Id);

impl Ids {
    pub fn issue(&mut self) -> Id {
        self.0 += 1;
        self.0
    }
}

/// A list with a fixed number of slots, for bodies, shells and a step's events.
pub struct Pool<T>(Vec<T>);

impl<T> Pool<T> {
    pub fn new(slots: usize) -> Self {
        Self(Vec::with_capacity(slots))
    }

    /// Takes a free slot. With none left it drops the item and returns false.
    pub fn add(&mut self, item: T) -> bool {
        let has_room = !self.is_full();
        if has_room {
            self.0.push(item);
        }
        has_room
    }

    pub fn is_full(&self) -> bool {
        self.0.len() == self.0.capacity()
    }

    /// Frees a slot by moving the last item into it.
    pub fn remove(&mut self, index: usize) -> T {
        self.0.swap_remove(index)
    }

    /// Frees the slots of the items that `keep` refuses. The rest keep their order.
    pub fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.0.retain_mut(keep);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl<T: Clone> Clone for Pool<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.0.capacity());
        copy.0.extend_from_slice(self);
        copy
    }
}

impl<T> Deref for Pool<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Pool<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
