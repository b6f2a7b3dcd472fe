//! What goes wrong on a cell, one thing at a time.

use interpass_thermal::{Accuracy, Conditions};
use interpass_twin::{Cause, Health, Hold, Options, Phase, Thermometer};

use crate::cell::{Cell, at, job, wall};

const WHOLE: [f64; 2] = [0.0, 1.0];

/// A steel wall of 15 s beads, with two beads welded. It has a thermocouple on the plate and one in the second layer.
fn begun(has_position: bool, is_obeyed: bool) -> Cell {
    let (job, settings) = job("steel", wall(120.0), 7, 3000.0, 40.0);
    let truth = Conditions { efficiency: 0.7, ..Conditions::of(&job) };
    let (thermometers, draft) =
        ([0, 3].map(|probe| Thermometer::at_probe(&job, probe)), at(Accuracy::Draft, &settings));
    let options = Options { members: 16, is_obeyed, ..Options::default() };
    let mut cell = Cell::new(job, [draft.clone(), draft], truth, thermometers.into(), options);
    cell.has_position = has_position;
    (0..2).for_each(|bead| whole(&mut cell, bead, 1.0));
    cell
}

fn whole(cell: &mut Cell, bead: u32, pace: f64) {
    cell.weld(bead, WHOLE, pace);
    cell.wait(40.0);
}

fn welded(cell: &Cell) -> Vec<(usize, u32)> {
    cell.twin.beads().iter().map(|own| (own.bead, own.strikes)).collect()
}

fn causes(cell: &Cell) -> Vec<Cause> {
    cell.twin.alarms().iter().map(|own| own.cause).collect()
}

/// At a point of a layer that no sensor sees.
#[track_caller]
fn assert_agrees(cell: &Cell, layer: u32) {
    let at_mm = glam::dvec3(100.0, 0.0, 2.0 * f64::from(layer) - 1.0);
    let (true_c, estimate) = (cell.truth.temperatures_c(at_mm).unwrap()[0], cell.twin.temperature_c(at_mm).unwrap());
    assert!((estimate.value / true_c - 1.0).abs() < 0.08, "{estimate:?} is not {true_c}");
}

#[test]
fn it_keeps_its_place_through_a_pause_and_overrides() {
    for has_position in [false, true] {
        let mut cell = begun(has_position, false);
        cell.wait(400.0);
        [(2, 0.6), (3, 0.6), (4, 1.0), (5, 1.0)].into_iter().for_each(|(bead, pace)| whole(&mut cell, bead, pace));
        assert_eq!(welded(&cell), (0..6).map(|bead| (bead, 1)).collect::<Vec<_>>());
        let slow = &cell.twin.beads()[2];
        assert!(
            (0.6 * slow.arc_j / slow.planned_j - 1.0).abs() < 0.04 && (slow.length_mm - 120.0).abs() < 0.1,
            "{slow:?}"
        );
        assert_agrees(&cell, 6);
    }
}

#[test]
fn a_lost_arc_raises_an_alarm_and_its_bead_goes_on_or_starts_again() {
    for (has_position, lost, resumed) in
        [(false, 0.4, 0.4), (false, 0.8, 0.8), (false, 0.4, 0.0), (true, 0.6, 0.6), (true, 0.6, 0.0)]
    {
        let mut cell = begun(has_position, false);
        cell.weld(2, [0.0, lost], 1.0);
        cell.wait(2.0);
        assert_eq!(
            (cell.twin.status().phase, cell.twin.status().hold.is_some(), causes(&cell)),
            (Phase::Interrupted, true, vec![Cause::Arc])
        );
        cell.await_leave(600.0).unwrap();
        assert!(!cell.truth.exceeds(255.0), "{has_position} {lost}");
        cell.weld(2, [resumed, 1.0], 1.0);
        cell.wait(40.0);
        whole(&mut cell, 3, 1.0);
        let middle = if resumed > 0.0 { vec![(2, 2)] } else { vec![(2, 1), (2, 1)] };
        assert_eq!(welded(&cell), [vec![(0, 1), (1, 1)], middle, vec![(3, 1)]].concat(), "{has_position} {lost}");
        assert_agrees(&cell, 4);
    }
}

#[test]
fn the_position_shows_a_bead_that_is_welded_twice() {
    let mut cell = begun(true, false);
    [1, 2].into_iter().for_each(|bead| whole(&mut cell, bead, 1.0));
    assert_eq!(welded(&cell), [(0, 1), (1, 1), (1, 1), (2, 1)]);
    assert_agrees(&cell, 3);
}

#[test]
fn a_position_in_another_frame_is_left_out() {
    let mut cell = begun(true, false);
    cell.fault = Box::new(|reading| reading.position_mm = reading.position_mm.map(|own| own + 500.0));
    [2, 3].into_iter().for_each(|bead| whole(&mut cell, bead, 1.0));
    assert_eq!((cell.twin.status().bead, causes(&cell)), (5, vec![Cause::Place]));
}

#[test]
fn the_thermometers_tell_what_was_welded_while_the_signal_was_lost() {
    for count in 0..3 {
        let mut cell = begun(false, false);
        cell.fault = Box::new(|reading| (reading.arc, reading.temperatures_c) = (None, Vec::new()));
        (2..2 + count).for_each(|bead| whole(&mut cell, bead, 1.0));
        cell.wait(f64::from(2 - count) * 20.0 + 3.0);
        assert_eq!((cell.twin.status().phase, cell.twin.status().hold), (Phase::Unseen, Some(Hold::Arc)));
        cell.fault = Box::new(|_| ());
        cell.wait(6.0);
        assert_eq!(cell.twin.status().bead, 3 + count as usize);
    }
}

#[test]
fn a_thermocouple_that_comes_off_is_named_and_not_followed() {
    let (mut cell, mut share) = (begun(false, true), 1.0);
    cell.weld(2, WHOLE, 1.0);
    cell.fault = Box::new(move |reading| {
        share *= 0.95;
        reading.temperatures_c[1] = reading.temperatures_c[1].map(|own_c| 20.0 + share * (own_c - 20.0));
    });
    cell.wait(40.0);
    whole(&mut cell, 3, 1.0);
    assert_eq!((cell.twin.agreements()[1].health, causes(&cell)), (Health::Cold, vec![Cause::Sensor]));
    assert_agrees(&cell, 4);
    assert!(cell.await_leave(600.0).is_some());
}

#[test]
fn no_leave_is_given_on_frozen_silent_or_hot_thermometers() {
    type Fault = fn(&mut Option<f64>);
    let faults: [(Fault, Hold); 4] = [
        (|own| *own = Some(150.0), Hold::NoThermometer),
        (|own| *own = None, Hold::NoThermometer),
        (|own| *own = Some(-9999.0), Hold::NoThermometer),
        (|own| *own = own.map(|own_c| own_c + 150.0), Hold::HotThermometer),
    ];
    for (fault, hold) in faults {
        let mut cell = begun(false, true);
        cell.fault = Box::new(move |reading| reading.temperatures_c.iter_mut().for_each(fault));
        cell.weld(2, WHOLE, 1.0);
        assert_eq!((cell.await_leave(200.0), cell.twin.status().hold), (None, Some(hold)));
        assert!(causes(&cell).contains(&Cause::Sensor));
        cell.fault = Box::new(|_| ());
        assert!(cell.await_leave(30.0).is_some());
    }
}

#[test]
fn a_stuck_arc_signal_takes_the_leave_back() {
    let mut cell = begun(false, true);
    cell.await_leave(600.0).unwrap();
    cell.fault = Box::new(|reading| reading.arc = Some(false));
    cell.weld(2, WHOLE, 1.0);
    assert_eq!((cell.await_leave(30.0), cell.twin.status().hold), (None, Some(Hold::HotThermometer)));
}

#[test]
fn the_current_shows_a_bead_that_a_stuck_signal_hides() {
    let mut cell = begun(false, true);
    cell.fault = Box::new(|reading| {
        reading.current_a = Some(if reading.arc == Some(true) { 150.0 + reading.time_s % 3.0 } else { 0.0 });
        reading.arc = Some(false);
    });
    cell.weld(2, WHOLE, 1.0);
    assert!(cell.await_leave(600.0).unwrap() > 10.0 && causes(&cell).contains(&Cause::Arc));
    assert_eq!(cell.twin.status().bead, 4);
}

#[test]
fn a_signal_that_drops_out_or_a_position_that_freezes_or_shifts_keeps_the_place() {
    type Fault = fn(&mut interpass_twin::Reading);
    let faults: [(bool, Fault); 4] = [
        (false, |own| own.arc = own.arc.map(|is_on| is_on && !(120.0..122.0).contains(&own.time_s))),
        (false, |own| own.arc = own.arc.map(|is_on| is_on && !(126.0..129.0).contains(&own.time_s))),
        (true, |own| {
            own.position_mm =
                own.position_mm.map(|at_mm| if own.time_s > 122.0 { glam::dvec3(46.0, 0.0, 4.5) } else { at_mm })
        }),
        (true, |own| own.position_mm = own.position_mm.map(|at_mm| at_mm - 2.0 * glam::DVec3::Z)),
    ];
    for (rank, (has_position, fault)) in faults.into_iter().enumerate() {
        let mut cell = begun(has_position, false);
        cell.fault = Box::new(fault);
        (2..5).for_each(|bead| whole(&mut cell, bead, 1.0));
        assert_eq!(cell.twin.beads().iter().map(|own| own.bead).collect::<Vec<_>>(), [0, 1, 2, 3, 4], "{rank}");
        assert_agrees(&cell, 5);
    }
}

#[test]
fn a_thermometer_that_sees_no_metal_gives_no_leave() {
    let (job, settings) = job("steel", wall(120.0), 7, 3000.0, 40.0);
    let (truth, draft, in_air) = (Conditions::of(&job), at(Accuracy::Draft, &settings), Thermometer::at_probe(&job, 5));
    let mut cell =
        Cell::new(job, [draft.clone(), draft], truth, vec![in_air], Options { members: 12, ..Options::default() });
    cell.fault = Box::new(|reading| reading.temperatures_c = vec![Some(20.0 + reading.time_s % 0.7)]);
    cell.weld(0, WHOLE, 1.0);
    assert_eq!((cell.await_leave(100.0), cell.twin.status().hold), (None, Some(Hold::NoThermometer)));
}

#[test]
fn a_fan_raises_an_alarm_and_is_learnt() {
    let mut cell = begun(false, false);
    (2..4).for_each(|bead| whole(&mut cell, bead, 1.0));
    cell.wait(200.0);
    assert_eq!(causes(&cell), []);
    let fanned = Conditions { efficiency: 0.7, convection_w_m2k: 90.0, ..Conditions::of(&cell.job) };
    cell.truth.set_conditions(vec![fanned]);
    (4..7).for_each(|bead| whole(&mut cell, bead, 1.0));
    cell.wait(100.0);
    assert!(
        causes(&cell).contains(&Cause::Cooling) && !causes(&cell).contains(&Cause::Sensor),
        "{:?} {:?}",
        cell.twin.alarms(),
        cell.twin.conditions()
    );
    assert_agrees(&cell, 7);
}

#[test]
fn a_twin_that_starts_late_gives_no_leave() {
    for has_position in [false, true] {
        let mut cell = begun(has_position, true);
        let (job, settings) = job("steel", wall(120.0), 7, 3000.0, 40.0);
        let thermometers = cell.twin.thermometers().to_vec();
        cell.twin =
            interpass_twin::Twin::new(job, at(Accuracy::Draft, &settings), thermometers, Options::default()).unwrap();
        cell.wait(3.0);
        cell.weld(2, WHOLE, 1.0);
        cell.wait(5.0);
        assert_eq!(cell.twin.status().hold, Some(Hold::Place));
        assert!(causes(&cell).contains(&Cause::Place) && (!has_position || cell.twin.status().bead >= 3));
    }
}

#[test]
fn a_bead_that_fails_to_come_heats_no_probe() {
    let mut cell = begun(false, false);
    // The arc goes out 18 mm short of the probe under it.
    cell.weld(2, [0.0, 0.35], 1.0);
    cell.estimates = Some(Vec::new());
    for _ in 0..12 {
        cell.wait(1.0);
        let true_c = cell.truth.temperatures_c(cell.job.probes[3].at_mm).unwrap()[0];
        let estimate = cell.estimates.as_ref().unwrap().last().unwrap()[3].unwrap();
        assert!((estimate.value / true_c - 1.0).abs() < 0.25, "{estimate:?} is not {true_c}");
    }
}
