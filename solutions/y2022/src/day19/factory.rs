//! How far a plan has got, and which robots are still worth building.

use super::{CLAY, GEODE, OBSIDIAN, ORE};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Factory {
    pub(super) minutes: i16,
    pub(super) robots: [i16; 3],
    pub(super) stock: [i16; 3],
    /// All that the geode robots built so far will have cracked by the end.
    pub(super) geodes: i16,
}

impl Factory {
    /// Stands for a choice that is not open. Its bound is 0.
    pub(super) const CLOSED: Self = Self { minutes: 0, robots: [0; 3], stock: [0; 3], geodes: 0 };

    /// The factory once it has saved for a robot and built it, if the robot can be of use.
    #[inline(always)]
    pub(super) fn build(mut self, kind: usize, cost: [i16; 3], demand: [i16; 3]) -> Self {
        if kind != GEODE && !self.may_run_short(kind, demand[kind]) {
            return Self::CLOSED;
        }
        let mut wait = 0;
        for mineral in [ORE, CLAY, OBSIDIAN] {
            if cost[mineral] > 0 {
                let lack = (cost[mineral] - self.stock[mineral]).max(0);
                let robots @ 1.. = self.robots[mineral] else { return Self::CLOSED };
                wait = wait.max((lack + robots - 1) / robots);
            }
        }
        self.minutes -= wait + 1;
        if self.minutes < 1 {
            return Self::CLOSED;
        }
        for mineral in [ORE, CLAY, OBSIDIAN] {
            self.stock[mineral] += self.robots[mineral] * (wait + 1) - cost[mineral];
        }
        match kind {
            GEODE => self.geodes += self.minutes,
            _ => self.robots[kind] += 1,
        }
        self
    }

    /// The stock of a mineral that pays for `demand` in every minute in which building matters.
    #[inline]
    fn enough(&self, mineral: usize, demand: i16) -> i16 {
        demand + (demand - self.robots[mineral]).max(0) * (self.minutes - 2).max(0)
    }

    #[inline]
    fn may_run_short(&self, mineral: usize, demand: i16) -> bool {
        self.robots[mineral] < demand && self.stock[mineral] < self.enough(mineral, demand)
    }

    /// A factory with the same future, which more plans have in common.
    #[inline]
    pub(super) fn without_surplus(self, demand: [i16; 3]) -> Self {
        let needed =
            |mineral: usize| self.stock[mineral].min(self.enough(mineral, demand[mineral]));
        Self { stock: [needed(ORE), needed(CLAY), needed(OBSIDIAN)], ..self }
    }
}
