//! Logs as labs save them.

use interpass_tables::log::Log;

fn log(text: &str) -> Log {
    Log::read(text.as_bytes()).unwrap()
}

#[test]
fn clock_times_pass_midnight_noon_and_the_hour() {
    for times in [
        ["23:59:58", "23:59:59.5", "00:00:01"],
        ["12:59:58 PM", "12:59:59.5 PM", "1:00:01 PM"],
        ["59:58.0", "59:59.5", "00:01.0"],
        ["2026-03-01T09:00:58Z", "2026-03-01T09:00:59.5Z", "2026-03-01T09:01:01Z"],
    ] {
        let text = times.iter().fold("Run 7\nTimestamp,TC1\n".to_owned(), |text, time| format!("{text}{time},20\n"));
        assert_eq!(log(&text).times_s, [0.0, 1.5, 3.0], "{times:?}");
    }
    assert!(Log::read(b"time_s,a\n1,20\n3,20\n2,20\n").is_err_and(|error| error.line == Some(4)));
}

#[test]
fn rows_that_share_a_second_are_spread_over_it() {
    let log = log("Time,TC\n,-\n9:00:00,20\n9:00:00,21\n9:00:01,22\n9:00:01,23\n");
    assert_eq!(log.times_s, [0.0, 0.5, 1.0, 1.5]);
}

#[test]
fn a_spreadsheets_days_are_not_taken_for_seconds() {
    let rows = "46085.5,20\n46085.500125,21\n46085.50025,22\n";
    assert!(Log::read(format!("Time,TC\n{rows}").as_bytes()).is_err_and(|error| error.message.contains("time_d")));
    let times_s = log(&format!("Time (d),TC\n{rows}")).times_s;
    assert!((times_s[1] - times_s[0] - 10.8).abs() < 1e-3);
}

#[test]
fn dropouts_are_no_temperatures() {
    let log = log("Time (ms);TC 1 (°F)\n0;0\n500;212,0\n1000;OPEN\n1500;\n2000;-9999\n2500;50,0\n");
    let column = log.column("tc_1").unwrap().unwrap();
    assert_eq!(log.times_s[5], 2.5);
    assert_eq!(log.temperatures_c(column).unwrap(), [None, Some(100.0), None, None, None, Some(10.0)]);
}

#[test]
fn a_held_current_is_no_arc() {
    let amps = |second: u32| match second {
        0..5 => 0,
        5..40 | 61..70 => 130 + second % 7,
        _ => 130 + 39 % 7,
    };
    let text = (0..70).fold("time_s,I,U\n".to_owned(), |text, second| format!("{text}{second},{},13\n", amps(second)));
    let expected: Vec<bool> = (0..70).map(|second| matches!(second, 5..40 | 61..70)).collect();
    assert_eq!(log(&text).arc().unwrap().unwrap(), expected);
}
