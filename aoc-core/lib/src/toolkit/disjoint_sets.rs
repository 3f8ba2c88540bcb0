//! Which things have been connected so far.

/// The numbers below some count, in groups that can be joined but never split.
///
/// ```
/// let mut circuits = aoc_core::DisjointSets::new(5);
/// assert!(circuits.join(0, 3) && circuits.join(4, 3) && !circuits.join(0, 4));
/// assert_eq!(circuits.find(0), circuits.find(4));
/// assert_eq!((circuits.count(), circuits.size_of(3)), (3, 3));
/// assert_eq!(circuits.sizes().max(), Some(3));
/// ```
#[doc(alias = "union_find", alias = "dsu")]
#[derive(Clone, Debug)]
pub struct DisjointSets {
    /// Each group is a tree, whose root is its own parent.
    parents: Vec<usize>,
    /// At each root the size of its group, and 0 elsewhere.
    sizes: Vec<usize>,
    count: usize,
}

impl DisjointSets {
    /// The numbers below `count`, each in a group of its own.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count).collect(), sizes: vec![1; count], count }
    }

    /// The member that stands for the group of `member`, until that is next joined.
    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    /// Makes one group of the groups of `a` and `b`, and says whether they were apart.
    #[doc(alias = "union")]
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large;
            self.sizes[large] += std::mem::take(&mut self.sizes[small]);
            self.count -= 1;
        }
        a != b
    }

    /// How many members the group of `member` has.
    pub fn size_of(&mut self, member: usize) -> usize {
        let root = self.find(member);
        self.sizes[root]
    }

    /// How many groups there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The size of each group, in no particular order.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.sizes.iter().copied().filter(|&size| size > 0)
    }
}
