//! The update in plain scalar arithmetic, which the fast one must equal.

use fearless_simd::{Level as SimdLevel, dispatch};
use glam::{IVec3, ivec3};
use interpass_materials::{Alloy, Material};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;
use crate::job::Cooling;
use crate::key::Key;

const COOLING: Cooling = Cooling { ambient_c: 20.0, convection_w_m2k: 30.0, emissivity: 0.7, underside_w_m2k: 0.0 };
const LAG: f32 = 0.25;
const STEP_S: f64 = 0.001;
/// Tiles along each axis of a block that wraps round.
const SIDE: i32 = 3;

fn slot(at: IVec3) -> usize {
    at.rem_euclid(IVec3::splat(SIDE)).dot(ivec3(1, SIDE, SIDE * SIDE)) as usize
}

/// One cell's enthalpy after a step, in J/mm³, from the material's own tables.
fn plain_update(
    material: &Material,
    stencil: &Stencil,
    lane: usize,
    own_c: f64,
    around_c: [f64; FACES],
    watts: f64,
) -> f64 {
    let conducted: f64 = (0..FACES)
        .map(|face| f64::from(stencil.conductance[face][lane]) * material.potential_w_m(own_c, around_c[face]) * 1e-3)
        .sum();
    let (rise, fourth) = (own_c - COOLING.ambient_c, |celsius: f64| (celsius + 273.15).powi(4));
    let per_m2 = COOLING.convection_w_m2k * rise
        + COOLING.emissivity * 5.670_374e-8 * (fourth(own_c) - fourth(COOLING.ambient_c));
    let lost = f64::from(stencil.exposed_mm2[lane]) * per_m2 * 1e-6 + f64::from(stencil.underside[lane]) * rise;
    material.enthalpy_j_m3(COOLING.ambient_c, own_c) * 1e-9
        + STEP_S * (conducted + watts - lost) / f64::from(stencil.volume[lane])
}

#[test]
fn the_fast_update_equals_the_plain_one() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let keys: Vec<Key> =
        (0..SIDE.pow(3)).map(|i| Key { level: 0, at: ivec3(i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE) }).collect();
    for (alloy, simd) in
        Alloy::all().into_iter().flat_map(|alloy| [(alloy.clone(), SimdLevel::new()), (alloy, SimdLevel::baseline())])
    {
        let (material, model) = (&alloy.material, MaterialModel::new(&alloy.material, &COOLING, 1e-5));
        let mut random = |low: f32, high: f32| Lanes::from_fn(|_| rng.random_range(low..high));
        let mut stencil = |slot: usize| {
            let (volume, surface) = (random(0.3, 1.0), (slot % 2) as f32 + 1e-30);
            let conductance = std::array::from_fn(|_| random(0.0, 1.0));
            Stencil {
                conductance,
                inverse_volume: Lanes::from_fn(|lane| volume[lane].recip()),
                volume,
                exposed_mm2: random(0.0, 3.0 * surface),
                underside: random(0.0, 1e-3 * surface),
            }
        };
        let stencils: Vec<Stencil> = (0..keys.len()).map(&mut stencil).collect();
        let (celsius, watts): (Vec<Lanes>, Vec<Lanes>) =
            keys.iter().map(|_| (random(100.0, 2000.0), random(0.0, 20.0))).unzip();
        let tiles = |(index, key): (u32, &Key)| TileLinks {
            links: std::array::from_fn(|face| slot(key.neighbour(face).at) as u32),
            stencil: index,
            heated: index,
            metal: u16::MAX,
            role: if index % 2 == 1 { Role::Underside } else { Role::Inner },
        };
        let tiles: Vec<TileLinks> = (0..).zip(&keys).map(tiles).collect();
        let of_celsius = |value: &dyn Fn(f64) -> f32| {
            celsius.iter().map(|tile| Lanes::from_fn(|lane| value(tile[lane].into()))).collect::<Vec<_>>()
        };
        let (potential, mut enthalpy) = (
            of_celsius(&|c| model.potential_at(c)),
            of_celsius(&|c| (material.enthalpy_j_m3(COOLING.ambient_c, c) * 1e-9) as f32),
        );
        let (mut next, mut by_role) = (potential.clone(), TilesByRole::default());
        by_role.list(0, &tiles);
        let sweep = Sweep {
            model: &model,
            step_s: STEP_S as f32,
            lag: LAG,
            surface_s: STEP_S as f32,
            underside_s: STEP_S as f32,
            tiles: &tiles,
            stencils: &stencils,
            watts: &watts,
            potential: &potential,
        };
        dispatch!(simd, simd => sweep.advance(simd, &by_role, Chunk { first: 0, enthalpy: &mut enthalpy, next_potential: &mut next, contacts: &mut [] }));
        for (tile, lane) in (0..keys.len()).flat_map(|tile| (0..16).map(move |lane| (tile, lane))) {
            let around_c = std::array::from_fn(|face| keys[tile].next_cell(lane, face))
                .map(|(key, lane)| f64::from(celsius[slot(key.at)][lane]));
            let plain = plain_update(
                material,
                &stencils[tile],
                lane,
                celsius[tile][lane].into(),
                around_c,
                watts[tile][lane].into(),
            );
            assert!(
                (f64::from(enthalpy[tile][lane]) - plain).abs() < 2e-5,
                "{}: {} against {plain}",
                alloy.name,
                enthalpy[tile][lane]
            );
            let unlagged = (next[tile][lane] - LAG * potential[tile][lane]) / (1.0 - LAG);
            let reached = material.enthalpy_j_m3(COOLING.ambient_c, model.temperature_c(unlagged)) * 1e-9;
            assert!((reached - plain).abs() < 5e-3, "{}: the potential stands for {reached}, not {plain}", alloy.name);
        }
    }
}
