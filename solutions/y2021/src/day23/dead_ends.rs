//! Two tests for a burrow that can never be organised. They only save time: without them the search
//! would try every move from there, and come to the same end.

use super::burrow::{Burrow, DOORS, KINDS, Kind};
use super::places::Places;

/// Whether the amphipod that has just come to wait at `spot` can never get to its room.
///
/// It blocks the hallway until it does. Here a D waits at 3. No A can get past it to door 2, so the A's
/// on its right have to wait until the D has gone in:
///
/// ```text
/// . . _ D _ . _ . _ . .
///           ^   ^           an A here is in the D's way for ever,
///                   ^ ^     so these spots must hold them, and the A's of room D too
/// ```
pub fn is_deadlock(burrow: &Burrow, kind: Kind, spot: usize) -> bool {
    let door = DOORS[kind];
    let goes_right = spot < door;
    let is_held_up =
        |other: Kind| if goes_right { DOORS[other] < spot } else { DOORS[other] > spot };
    let mut held_up = Places::NONE;
    for other in (0..KINDS).filter(|&other| is_held_up(other)) {
        held_up = held_up | burrow.waiting[other];
    }
    if !(held_up & Places::between(spot, door)).is_empty() {
        return true;
    }
    let hallway_end = if goes_right { Places::LAST } else { 0 };
    let beyond = Places::between(door, hallway_end);
    let free_spots = beyond.without(held_up).spot_count();
    let still_in_room = burrow.leavers[kind].iter().filter(|&&other| is_held_up(other)).count();
    still_in_room > free_spots
}

/// Whether some room could be the next to be emptied, in a burrow that has settled.
///
/// Until one is, nobody who waits can go, so the hallway only fills up. Those in that room who cannot
/// go straight to their own must all fit on the spots that are free around its door now.
pub fn can_empty_a_room(burrow: &Burrow) -> bool {
    (0..KINDS).any(|room| {
        if burrow.is_ready(room) {
            return false;
        }
        let stretch = burrow.stretch_at(DOORS[room]);
        let can_go_straight = |kind: Kind| burrow.is_ready(kind) && stretch.contains(DOORS[kind]);
        let must_wait = burrow.leavers[room].iter().filter(|&&kind| !can_go_straight(kind)).count();
        must_wait <= stretch.spot_count()
    })
}
