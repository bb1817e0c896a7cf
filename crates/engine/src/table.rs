//! The positions that a search remembers, in bounded memory.

use std::collections::HashMap;
use std::hash::BuildHasher;

use hexroutes_game::Position;

use super::hashing::FastHash;
use super::node::Node;

/// Nodes by position, so that two orders of the same steps share one, as do successive searches.
/// When it is full, a new node replaces one that has not been used lately.
pub(super) struct Table {
    capacity: usize,
    nodes: Vec<Node>,
    used_lately: Vec<bool>,
    slots: HashMap<u64, u32, FastHash>,
    sweep: usize,
}

impl Table {
    /// Room is reserved at once, since growing would hold two copies. Unused pages cost nothing.
    pub fn new(capacity: usize) -> Self {
        Self {
            capacity,
            nodes: Vec::with_capacity(capacity),
            used_lately: Vec::new(),
            slots: HashMap::default(),
            sweep: 0,
        }
    }

    pub fn find(&self, position: &Position) -> Option<u32> {
        let slot = *self.slots.get(&fingerprint(position))?;
        self.holds(slot, position).then_some(slot)
    }

    pub fn holds(&self, slot: u32, position: &Position) -> bool {
        (self.nodes.get(slot as usize)).is_some_and(|node| node.position == *position)
    }

    pub fn node(&self, slot: u32) -> &Node {
        &self.nodes[slot as usize]
    }

    /// The node, which is now safe from replacement for a full sweep of the table.
    pub fn touch(&mut self, slot: u32) -> &mut Node {
        self.used_lately[slot as usize] = true;
        &mut self.nodes[slot as usize]
    }

    pub fn insert(&mut self, node: Node) -> u32 {
        let key = fingerprint(&node.position);
        let slot = if self.nodes.len() < self.capacity {
            self.nodes.push(node);
            self.used_lately.push(false);
            self.nodes.len() - 1
        } else {
            let slot = self.stale_slot();
            self.slots.remove(&fingerprint(&self.nodes[slot].position));
            self.nodes[slot] = node;
            slot
        };
        self.slots.insert(key, slot as u32);
        slot as u32
    }

    fn stale_slot(&mut self) -> usize {
        loop {
            self.sweep = (self.sweep + 1) % self.capacity;
            if !std::mem::take(&mut self.used_lately[self.sweep]) {
                return self.sweep;
            }
        }
    }
}

fn fingerprint(position: &Position) -> u64 {
    FastHash::default().hash_one(position)
}
