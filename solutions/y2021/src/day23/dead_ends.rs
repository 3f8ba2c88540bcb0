//! Two tests for a burrow that can never be organised. They only save time: without them the search
//! would try every move from there, and come to the same end.

use super::burrow::{Burrow, DOORS, KINDS, Kind};
use super::places::Places;

/// Whether the amphipod that has just come to wait at `spot` can never get to its room.
///
/// While it waits, it cuts the hallway in two. Here a D waits at 3. The A's on its right are *held up*:
/// they cannot get to door 2 until the D has gone in. So they must all keep out of the D's way:
///
/// ```text
/// . . _ D _ . _ . _ . .
///           ^   ^           An A here and the D block each other for ever.
///                   ^ ^     So every A that has yet to leave room D needs a free spot here.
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
    // Those in its room who are held up must find spots beyond its door.
    let hallway_end = if goes_right { Places::LAST } else { 0 };
    let beyond = Places::between(door, hallway_end);
    let free_spots = beyond.without(held_up).spot_count();
    let still_in_room = burrow.leavers[kind].iter().filter(|&&other| is_held_up(other)).count();
    still_in_room > free_spots
}

/// Whether some room could be the next to be emptied. Everyone who can go to their room must have gone.
///
/// Nobody who waits can then go until another room is emptied, so until then the hallway only fills up.
/// Those who leave that room must go straight to their own, or fit on the spots that are free around
/// its door now.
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
