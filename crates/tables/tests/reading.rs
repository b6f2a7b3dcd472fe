use interpass_tables::{Column, Error, Quantity, Table};

const FEED: Column = Column {
    key: "wfs_m_min",
    meaning: "wire feed",
    names: "wfs wirefeedspeed",
    quantity: Quantity::MetresPerMinute,
    plausible: 0.1..=50.0,
};
const WIDTH: Column = Column {
    key: "width_mm",
    meaning: "width",
    names: "width",
    quantity: Quantity::Millimetres,
    plausible: 0.0..=5000.0,
};

fn read(bytes: &[u8]) -> Result<Vec<Vec<Option<f64>>>, Error> {
    let table = Table::read(bytes, &[&FEED, &WIDTH])?;
    table.require(&[&FEED, &WIDTH])?;
    [FEED, WIDTH].iter().map(|column| Ok(table.numbers(column)?.unwrap())).collect()
}

#[test]
fn files_as_people_save_them_give_the_clean_values() {
    let utf16: Vec<u8> =
        "\u{feff}wfs_m_min\twidth_mm\r\n3\t7.46\r\n4.5\t1234\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [&[u8]; 11] = [
        b"wfs_m_min,width_mm\n3,7.46\n4.5,1234\n",
        b"\xef\xbb\xbfWFS (m/min), Width [mm]\r3, 7.46\r4.5, 1234\r",
        b"sep=;\nwfs_m_min;width_mm\n3;7,46\n4,5;1.234\n",
        b"wfs_m_min,width_mm\n3,\"7,46\"\n\"4,5\",1 234\n",
        b"Trials, 2026\n\n,,\nwfs_m_min,width_mm,\n\n3,7.46,\n,,\n4.5,\"1,234\",\nTotal,1241.46\nchecked twice\n",
        b"Wire Feed Speed(WFS) in mm/s,width_sd_mm,Mean width (cm)\n50,1,0.746\n75,1,123.4\n",
        b"WFS,Width\nm/min,mm\n3,7.46\n4.5,1234\n",
        b"WFS,Width\n3 m/min,7.46mm\n4.5 m/min,1.234e3\n",
        b"wfs_m_min   width_mm\n3   7.46\n4.5   1234\n",
        b"wfs_m_min|width_mm\n3|7.46\nwfs_m_min|width_mm\n4.5|1234\n",
        &utf16,
    ];
    for file in files {
        let values = read(file).unwrap_or_else(|error| panic!("{}: {error}", String::from_utf8_lossy(file))).concat();
        let expected = [3.0, 4.5, 7.46, 1234.0];
        assert!(
            values.len() == 4 && values.iter().zip(expected).all(|(got, wanted)| (got.unwrap() - wanted).abs() < 1e-9),
            "{values:?}"
        );
    }
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    let files: [(&[u8], u32, &str); 8] = [
        (b"WFS,width_mm\n3,7\n", 1, "has no unit: name it `wfs_m_min`"),
        (b"wfs (furlongs),width_mm\n3,7\n", 1, "unknown unit"),
        (b"wfs_m_min,height_mm\n3,7\n", 1, "name it `width_mm`"),
        (b"wfs_m_min,width_mm,Width (in)\n3,7,1\n", 1, "rename one"),
        (b"wfs_m_min,width_mm\n\n3,7\n\n\n4,4.3+0.6\n", 6, "not a number"),
        (b"wfs_m_min,width_mm\n3,\"1,234\"\n", 2, "thousands"),
        (b"wfs_m_min,width_mm\n300,7\n", 2, "implausible"),
        (b"wfs_m_min,width_mm\n3,7,46\n", 2, "decimal commas"),
    ];
    for (file, line, cause) in files {
        let error = read(file).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains(cause), "{error:?}");
    }
}

#[test]
fn empty_cells_are_missing_values() {
    assert_eq!(read(b"wfs_m_min,width_mm\n3,\n4,N/A\n5\n").unwrap()[1], [None; 3]);
}

#[test]
fn a_micrometre_that_windows_saved_is_no_metre() {
    assert_eq!(interpass_tables::Stream::new(b"x,y,z\n\xb5m,\xb5m,\xb5m\n1,2,3\n").unit_mm(2), Some(1e-3));
}
