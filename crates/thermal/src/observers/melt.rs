//! The melt pool's size and the root's heat, at one moment.

use glam::DVec3;

use crate::epoch::{Pose, Torch};
use crate::lanes::{ABOVE, EAST, FACES, Lanes, NORTH, each_lane};
use crate::state::State;
use crate::thresholds::Thresholds;

/// The length along the path, and the depth below the torch, of the metal above its liquidus and above its solidus.
pub fn extents(state: &State, torch: &Torch, thresholds: &Thresholds) -> [[f64; 2]; 2] {
    let (level, scale) = (&state.levels[state.grid.finest], &state.grid.scales[state.grid.finest]);
    // Along the path, against it, and down.
    let (mut farthest, Pose { at, direction, axis }) = ([DVec3::MIN; 2], torch.pose);
    let least = thresholds.melting(false)[0].min(thresholds.melting(true)[0]);
    for slot in level.leaves() {
        let (key, own) = (level.keys[slot], &level.potential[slot]);
        let hot = Lanes::from_fn(|lane| own[lane] - least).positive();
        for lane in each_lane(hot) {
            let [solidus, liquidus] = thresholds.melting(level.plate[slot] >> lane & 1 == 1);
            let centre = scale.corner(key.cell(lane)) + scale.cell_mm / 2.0 - at;
            for face in (0..FACES).filter(|&face| face != ABOVE || axis != DVec3::Z) {
                let (next_key, next_lane) = key.next_cell(lane, face);
                let next_slot = if next_key == key { slot } else { level.tiles[slot].links[face] as usize };
                let touches = state.stencil(key.level, slot).conductance[face][lane] > 0.0;
                let next = level.potential[next_slot][next_lane];
                for (mark, farthest) in [liquidus, solidus]
                    .into_iter()
                    .zip(&mut farthest)
                    .filter(|(mark, _)| own[lane] >= *mark && (!touches || next < *mark))
                {
                    let cells = if touches { f64::from((own[lane] - mark) / (own[lane] - next)) } else { 0.5 };
                    let mut edge = centre;
                    edge[face / 2] += cells * scale.cell_mm[face / 2] * if face % 2 == 0 { -1.0 } else { 1.0 };
                    let along = edge.dot(direction);
                    *farthest = farthest.max(DVec3::new(along, -along, -edge.dot(axis)));
                }
            }
        }
    }
    farthest.map(|reach| [(reach.x + reach.y).max(0.0), reach.z.max(0.0)])
}

/// The highest potential near the torch, in the plane that the bead is laid on.
pub fn root_potential(state: &State, torch: &Torch) -> f32 {
    let (level, scale) = (&state.levels[state.grid.finest], &state.grid.scales[state.grid.finest]);
    let (axis, mut highest) = (torch.pose.axis, 0.0f32);
    let (base, steps) = (torch.pose.at - axis * torch.bead_height_mm, axis * scale.cell_mm);
    for slot in level.leaves() {
        let (key, own) = (level.keys[slot], &level.potential[slot]);
        let first = state.grid.corner(key) + scale.cell_mm / 2.0 - base;
        if first.dot(axis).abs() > 4.0 * steps.abs().element_sum() {
            continue;
        }
        for lane in each_lane(level.tiles[slot].metal) {
            let centre = scale.corner(key.cell(lane)) + scale.cell_mm / 2.0 - base;
            for face in [EAST, NORTH, ABOVE] {
                // How far towards the next cell's centre the plane is.
                let share = -centre.dot(axis) / steps[face / 2];
                let is_crossed = (0.0..=1.0).contains(&share) && centre.length() < torch.reach_mm;
                if is_crossed && state.stencil(key.level, slot).conductance[face][lane] > 0.0 {
                    let (next_key, next_lane) = key.next_cell(lane, face);
                    let next_slot = if next_key == key { slot } else { level.tiles[slot].links[face] as usize };
                    highest =
                        highest.max(own[lane] + share as f32 * (level.potential[next_slot][next_lane] - own[lane]));
                }
            }
        }
    }
    highest
}

/// The same under an upright torch, where the plane lies between two rows of cells.
pub fn level_root_potential(state: &State, torch: &Torch) -> f32 {
    let (level, scale) = (&state.levels[state.grid.finest], &state.grid.scales[state.grid.finest]);
    let height = scale.in_cells(torch.pose.at - DVec3::Z * torch.bead_height_mm).z - 0.5;
    let (below, share) = (height.floor() as i32, (height - height.floor()) as f32);
    let of_tile = |slot: usize| {
        let (own, above) = (&level.potential[slot], &level.potential[level.tiles[slot].links[ABOVE] as usize]);
        let touching = state.stencil(state.grid.finest, slot).conductance[ABOVE].positive();
        each_lane(touching).map(|lane| own[lane] + share * (above[lane] - own[lane])).fold(0.0, f32::max)
    };
    level.leaves().filter(|&slot| level.keys[slot].at.z == below).map(of_tile).fold(0.0, f32::max)
}
