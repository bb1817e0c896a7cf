//! A map that forgets, so that nothing users do can grow memory without bound.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use hexroutes_service::lock;

/// Keeps an entry for at least `life` after its last use, unless `capacity` newer ones come first.
pub struct Recent<K, V> {
    life: Duration,
    capacity: usize,
    generations: Mutex<Generations<K, V>>,
}

struct Generations<K, V> {
    young: HashMap<K, V>,
    old: HashMap<K, V>,
    turned_at: Instant,
}

impl<K: Hash + Eq, V> Recent<K, V> {
    pub fn new(life: Duration, capacity: usize) -> Self {
        let generations = Generations {
            young: HashMap::new(),
            old: HashMap::new(),
            turned_at: Instant::now(),
        };
        Self {
            life,
            capacity,
            generations: Mutex::new(generations),
        }
    }

    /// Reads or changes an entry in one step. Leaving `None` removes it.
    pub fn with<T>(&self, key: K, action: impl FnOnce(&mut Option<V>) -> T) -> T {
        let all = &mut *lock(&self.generations);
        let mut entry = all.young.remove(&key).or_else(|| all.old.remove(&key));
        if all.young.len() >= self.capacity || all.turned_at.elapsed() > self.life {
            all.old = std::mem::take(&mut all.young);
            all.turned_at = Instant::now();
        }
        let result = action(&mut entry);
        all.young.extend(entry.map(|value| (key, value)));
        result
    }

    pub fn get(&self, key: K) -> Option<V>
    where
        V: Clone,
    {
        self.with(key, |entry| entry.clone())
    }

    /// Returns the value that was there.
    pub fn set(&self, key: K, value: Option<V>) -> Option<V> {
        self.with(key, |entry| std::mem::replace(entry, value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_is_used_and_drops_the_rest() {
        let recent = Recent::new(Duration::from_secs(3600), 10);
        recent.set(0, Some("used"));
        for key in 1..100 {
            recent.set(key, Some("unused"));
            assert_eq!(recent.get(0), Some("used"));
        }
        assert_eq!((recent.get(1), recent.get(99)), (None, Some("unused")));
    }
}
