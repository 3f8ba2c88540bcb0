//! Recursion that works nothing out twice.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// The results of a recursive function so far. Keys may borrow, and nothing outlives the value.
///
/// ```
/// use aoc_core::Memo;
///
/// fn ways_up(memo: &mut Memo<u32, u64>, stairs: u32) -> u64 {
///     if stairs < 2 {
///         return 1;
///     }
///     memo.get_or(stairs, |memo| ways_up(memo, stairs - 1) + ways_up(memo, stairs - 2))
/// }
/// assert_eq!(ways_up(&mut Memo::new(), 89), 2_880_067_194_370_816_120);
/// ```
#[doc(alias = "cache", alias = "memoize")]
#[derive(Clone, Debug)]
pub struct Memo<K, V>(FxHashMap<K, V>);

impl<K, V> Memo<K, V> {
    /// A memo that knows nothing yet.
    pub fn new() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memo<K, V> {
    /// The result for `key`. The first time, `work_out` gives it, and gets the memo for its own calls.
    pub fn get_or(&mut self, key: K, work_out: impl FnOnce(&mut Self) -> V) -> V {
        if let Some(known) = self.0.get(&key) {
            return known.clone();
        }
        let result = work_out(self);
        self.0.insert(key, result.clone());
        result
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self::new()
    }
}
