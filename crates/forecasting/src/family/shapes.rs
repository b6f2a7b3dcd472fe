//! Random parts with the shapes that people build: walls, tubes, housings, ribs, blocks, bosses and flanges.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, dvec2};
use interpass_learn::Random;
use interpass_slice::Region;
use interpass_slice::preform::{Slab, stl};
use rand::RngExt;

use super::log_uniform;

/// A tapered part is a stack of slabs this high.
const STEP_MM: f64 = 1.0;

fn walls(lines: &[Vec<DVec2>], thickness_mm: f64) -> Region {
    Region::under(lines.iter().map(|line| (&line[..], thickness_mm)))
}

/// A closed outline between an ellipse (`squareness` 2) and a rectangle with round corners (8).
fn outline(half_mm: DVec2, squareness: f64) -> Vec<DVec2> {
    let point = |step: u32| {
        let way = DVec2::from_angle(TAU * f64::from(step % 96) / 96.0);
        half_mm * way / way.abs().powf(squareness).element_sum().powf(squareness.recip())
    };
    (0..=96).map(point).collect()
}

fn solid(half_mm: DVec2, squareness: f64) -> Region {
    Region::within(vec![outline(half_mm, squareness)])
}

/// One shape of the family: its section at each share of its height.
fn sections(kind: u64, wall_mm: f64, random: &mut Random) -> Box<dyn Fn(f64) -> Region> {
    let (size, aspect) = (log_uniform(18.0..110.0, random), random.random_range(0.4..1.0));
    let (squareness, share) = (random.random_range(2.0..8.0), random.random_range(0.3..0.7));
    let line = move |from: [f64; 2], to: [f64; 2]| vec![size * DVec2::from(from), size * DVec2::from(to)];
    let (small, turn) = (log_uniform(10.0..40.0, random), random.random_range(0.3..1.6) * PI);
    let taper = if random.random_bool(0.4) { random.random_range(0.0..0.2) } else { 0.0 };
    match kind {
        0 => Box::new(move |up| walls(&[line([-1.5, 0.0], [1.5 - 3.0 * taper * up, 0.0])], wall_mm)),
        1 => {
            let arc: Vec<DVec2> =
                (0..=48).map(|step| size * DVec2::from_angle(turn * f64::from(step) / 48.0)).collect();
            Box::new(move |_| walls(std::slice::from_ref(&arc), wall_mm))
        }
        2 => Box::new(move |up| walls(&[outline(DVec2::splat(0.8 * size - small * taper * up), 2.0)], wall_mm)),
        3 => {
            let rib = line([share - 0.5, -aspect], [share - 0.5, aspect]);
            let lines = [outline(size * dvec2(1.0, aspect), squareness), rib];
            Box::new(move |up| walls(&lines[..if up < 2.0 * share { 2 } else { 1 }], wall_mm))
        }
        4 => {
            let ribs = random.random_range(1..4);
            let across = (0..ribs).map(|_| {
                let (x, from) = (random.random_range(-1.0..1.0), if random.random() { 0.0 } else { -aspect });
                line([x, from], [x + taper, aspect])
            });
            let lines: Vec<_> = across.chain([line([-1.0, 0.0], [1.0, 0.0])]).collect();
            Box::new(move |_| walls(&lines, wall_mm))
        }
        5 => Box::new(move |_| solid(dvec2(size, small * aspect + 4.0), 8.0)),
        6 => Box::new(move |up| solid(DVec2::splat(small * (1.0 - taper * up)), 2.0)),
        7 => Box::new(move |up| {
            let tube = walls(&[outline(DVec2::splat(small + 4.0), 2.0)], wall_mm);
            if up < 0.5 * share { walls(&[outline(DVec2::splat(small + 9.0), 2.0)], wall_mm + 12.0) } else { tube }
        }),
        8 => Box::new(move |up| match up < 0.6 * share {
            true => solid(dvec2(size + wall_mm, small * aspect + wall_mm), 8.0),
            false => walls(&[line([-0.9, 0.0], [0.9, 0.0])], wall_mm),
        }),
        _ => {
            let gap = (2.0 * wall_mm + small * aspect) / size;
            let lines = [line([-1.0, 0.0], [1.0, 0.0]), line([-share, gap], [1.0, gap])];
            Box::new(move |up| walls(&lines[..if up < 2.0 * share { 2 } else { 1 }], wall_mm))
        }
    }
}

/// How many kinds of shape there are.
pub const KINDS: u64 = 10;

/// The STL file of a part whose walls are `wall_mm` thick.
pub fn mesh(kind: u64, wall_mm: f64, random: &mut Random) -> Vec<u8> {
    let section = sections(kind, wall_mm, random);
    let turn = DVec2::from_angle(if random.random() { 0.0 } else { random.random_range(0.0..PI) });
    // The volume is bounded, and so is the time that a part takes to simulate.
    let height_mm = (log_uniform(1e4..1.6e5, random) / section(0.3).area()).clamp(3.0, 130.0);
    let steps = (height_mm / STEP_MM).ceil();
    let mut slabs: Vec<Slab> = Vec::new();
    for step in (0..steps as u32).map(f64::from) {
        let level = section(step / steps);
        let region =
            Region::within(level.rings().map(|ring| ring.iter().map(|at| turn.rotate(*at)).collect()).collect());
        match slabs.last_mut().filter(|last| last.region == region) {
            Some(last) => last.heights_mm[1] += STEP_MM,
            None => slabs.push(Slab { region, heights_mm: [step, step + 1.0].map(|own| own * STEP_MM) }),
        }
    }
    stl(&slabs)
}
