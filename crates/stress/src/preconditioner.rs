//! A quick estimate of the movement that a force brings.
//!
//! Metal is soft only in a *patch*, mostly round the torch. The patch has a factor of its true stiffness, which is
//! renewed often. What it passes on to the rest is met by a factor of the whole part as if cold, which lasts.

use glam::DVec3;

use crate::factor::{Factor, Singular};
use crate::solid::{Solid, Tangent};
use crate::supports::Holder;

/// A patch with more than this share of the nodes takes them all.
const MOST_PATCH: f64 = 0.6;
/// The whole part is factored anew once patches have carried this many times its bricks, which has cost about as much.
const MOST_CARRIED: f64 = 2.0;

struct Whole {
    factor: Factor,
    /// Each brick's points at the time.
    laid: Vec<u8>,
    /// Whether each spring was closed.
    touching: Vec<bool>,
    /// The bricks that patches have held since, only because they were newer.
    carried: usize,
}

#[derive(Default)]
pub struct Preconditioner {
    patch: Option<Factor>,
    whole: Option<Whole>,
}

fn touching(solid: &Solid, moved: &[DVec3]) -> Vec<bool> {
    let at = |node: u32| solid.displacements_mm[node as usize] + moved[node as usize];
    solid.springs.iter().map(|own| own.holder != Holder::Table || at(own.node).z <= 0.0).collect()
}

impl Preconditioner {
    /// After the springs have been changed.
    pub fn forget(&mut self) {
        (self.patch, self.whole) = (None, None);
    }

    /// A new step needs a new patch.
    pub fn begin(&mut self) {
        self.patch = None;
    }

    /// Drops the whole part's factor if the plate has since left its table somewhere, or met it, or if there is new
    /// metal. That may brace what the factor takes to be floppy.
    pub fn drop_outdated(&mut self, solid: &Solid, moved: &[DVec3]) {
        let laid = solid.histories.iter().map(|history| &history.laid);
        self.whole.take_if(|whole| whole.touching != touching(solid, moved) || !laid.eq(&whole.laid));
    }

    /// Takes the stiffness after a movement, whose residual was the last that the solid found.
    pub fn update(&mut self, solid: &Solid, moved: &[DVec3], damping: f32) -> Result<(), Singular> {
        let (bricks, count) = (0..solid.histories.len(), moved.len());
        let mut is_soft: Vec<bool> = bricks.clone().map(|brick| solid.is_soft(brick)).collect();
        if let Some(whole) = &mut self.whole {
            let newer = bricks.filter(|&brick| whole.laid.get(brick) != Some(&solid.histories[brick].laid));
            let newer: Vec<usize> = newer.filter(|&brick| !is_soft[brick]).collect();
            whole.carried += newer.len();
            if whole.carried as f64 > MOST_CARRIED * is_soft.len() as f64 {
                self.whole = None;
            } else {
                newer.into_iter().for_each(|brick| is_soft[brick] = true);
            }
        }
        let mut is_in = vec![false; count];
        for (brick, _) in solid.mesh.bricks.iter().zip(is_soft).filter(|own| own.1) {
            brick.nodes.iter().for_each(|&node| is_in[node as usize] = true);
        }
        let mut nodes: Vec<u32> = (0..count as u32).filter(|&node| is_in[node as usize]).collect();
        if nodes.len() as f64 > MOST_PATCH * count as f64 {
            nodes = (0..count as u32).collect();
        }
        self.patch = self.patch.take().filter(|patch| nodes.iter().all(|&node| patch.has(node)));
        let is_all = self.patch.as_ref().map_or(nodes.len(), |patch| patch.nodes.len()) == count;
        let (patch, whole) = (&mut self.patch, &mut self.whole);
        let renew_patch = || {
            if patch.is_none() && !nodes.is_empty() {
                *patch = Some(Factor::new(solid, nodes));
            }
            patch.as_mut().map_or(Ok(()), |patch| patch.update(solid, Tangent::After(moved, damping), moved))
        };
        let renew_whole = || {
            if whole.is_none() && !is_all {
                let mut factor = Factor::new(solid, (0..count as u32).collect());
                factor.update(solid, Tangent::Cold, moved)?;
                let laid = solid.histories.iter().map(|history| history.laid).collect();
                *whole = Some(Whole { factor, laid, touching: touching(solid, moved), carried: 0 });
            }
            Ok(())
        };
        let (patch, whole) = rayon::join(renew_patch, renew_whole);
        patch.and(whole)
    }

    /// Block elimination, in which the whole part's factor stands for the inverse of the patch's Schur complement.
    pub fn movement(&self, forces: &[DVec3]) -> Vec<DVec3> {
        let mut moved = forces.to_vec();
        self.patch.iter().for_each(|patch| patch.solve(&mut moved));
        let is_all = self.patch.as_ref().is_some_and(|patch| patch.nodes.len() == forces.len());
        let Some(whole) = self.whole.as_ref().filter(|_| !is_all) else { return moved };
        let Some(patch) = &self.patch else {
            whole.factor.solve(&mut moved);
            return moved;
        };
        for &(own, held, stiffness) in &patch.couplings {
            let force = stiffness * moved[own as usize];
            moved[held as usize] -= force;
        }
        patch.nodes.iter().for_each(|&node| moved[node as usize] = DVec3::ZERO);
        whole.factor.solve(&mut moved);
        patch.nodes.iter().for_each(|&node| moved[node as usize] = forces[node as usize]);
        for &(own, held, stiffness) in &patch.couplings {
            let force = stiffness.transpose() * moved[held as usize];
            moved[own as usize] -= force;
        }
        patch.solve(&mut moved);
        moved
    }

    /// Of the patch.
    pub fn volume_mm3(&self, solid: &Solid) -> f64 {
        let bricks = self.patch.iter().flat_map(|patch| &patch.bricks);
        bricks.map(|&brick| f64::from(solid.mesh.bricks[brick].volume_mm3())).sum()
    }
}
