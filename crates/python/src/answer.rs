//! A request's answer, with its arrays.

use std::any::Any;
use std::borrow::Cow;
use std::path::PathBuf;

use interpass::beads::Fit;
use interpass::presentation::table;
use interpass::surrogate::{Forecasts, Prediction};
use interpass::{AsBuilt, Build, Calibration, Control, ProbeTable, Scan, Simulation};
use interpass_cli::flag;
use numpy::ndarray::{ArrayView1, ArrayView2};
use numpy::{IntoPyArray, PyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::diagnostics::{exception, warnings};

#[pyclass(frozen, module = "interpass._native")]
pub struct Answer(pub Box<dyn interpass::Answer>);

type Named<'py, T> = Vec<(String, Bound<'py, T>)>;

/// A read-only array over an answer's own memory.
#[expect(unsafe_code, reason = "NumPy has no safe way to borrow")]
fn lent<'py, T: numpy::Element, D: numpy::ndarray::Dimension>(
    owner: &Bound<'py, Answer>,
    values: numpy::ndarray::ArrayView<T, D>,
) -> Bound<'py, PyArray<T, D>> {
    // SAFETY: callers pass memory that `owner` holds. It is frozen, and the array keeps it alive.
    let array = unsafe { PyArray::borrow_from_array(&values, owner.clone().into_any()) };
    array.readwrite().make_nonwriteable();
    array
}

impl Answer {
    fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    fn table(&self) -> Option<ProbeTable<'_>> {
        let heat = self.get().and_then(Build::heat).or(self.get().map(Simulation::heat));
        heat.map(|heat| heat.table()).or(self.get().map(Prediction::table))
    }
}

#[pymethods]
impl Answer {
    fn text(&self) -> String {
        table(&self.0.summary().facts())
    }

    /// This, the report and the saved files are the command's to the letter, so they spell options as flags.
    fn json(&self) -> String {
        self.0.summary().json(&flag)
    }

    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        warnings(py, self.0.summary().warnings())
    }

    fn report(&self, py: Python) -> Option<String> {
        py.detach(|| self.0.report(&flag))
    }

    fn save(&self, py: Python, folder: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.save(&folder, &Control::default().with_spelling(&flag))).map_err(exception)
    }

    /// The keys of a calibration's or a build's job.
    fn job<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let fitted = self.get::<Calibration>().map(|fit| fit.entries(&flag));
        Ok(pythonize::pythonize(py, &fitted.or(self.get::<Build>().map(|build| build.job.explicit_entries())))?)
    }

    /// The content of a fitted bead model's file.
    fn bead_model(&self) -> Option<String> {
        self.get::<Fit>().map(|fit| fit.model.process.to_json())
    }

    fn probes_csv(&self) -> Option<Vec<u8>> {
        self.table().map(|table| table.to_csv())
    }

    /// The programs and the job file of a build, the bead table of a scan, or the tables of a twin.
    fn files(&self) -> PyResult<Vec<(&str, Cow<'_, str>)>> {
        let programs = self.get::<Build>().into_iter().flat_map(|build| &build.files);
        let table = self.get::<Scan>().map(|scan| ("beads.csv", scan.table.as_str().into()));
        let mut files: Vec<_> =
            programs.map(|file| (file.name.as_str(), file.text.as_str().into())).chain(table).collect();
        for (built, name) in
            self.get::<AsBuilt>().into_iter().flat_map(|built| AsBuilt::FILES.map(|name| (built, name)))
        {
            let mut bytes = Vec::new();
            built.write_table(name, &mut bytes)?;
            files.push((name, String::from_utf8(bytes)?.into()));
        }
        Ok(files)
    }

    fn times_s<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyArray1<f64>>> {
        Some(self.table()?.times_s().collect::<Vec<_>>().into_pyarray(py))
    }

    fn probes_c<'py>(this: &Bound<'py, Self>) -> Named<'py, PyArray1<f32>> {
        let probes = this.get().table().into_iter().flat_map(|table| table.job.probes.iter().zip(table.columns_c));
        probes.map(|(probe, rows)| (probe.name.clone(), lent(this, ArrayView1::from(rows)))).collect()
    }

    /// A calibration's rows of time, measured and predicted, a forecast's of time and temperature, or a
    /// prediction's corners.
    fn curves<'py>(this: &Bound<'py, Self>) -> Named<'py, PyArray2<f64>> {
        let (fit, forecasts) = (this.get().get::<Calibration>(), this.get().get::<Forecasts>());
        let fitted = fit.into_iter().flat_map(|fit| fit.summary.channels.iter().zip(&fit.curves));
        let fitted = fitted.map(|(channel, rows)| (&channel.name, ArrayView2::from(&rows[..])));
        let forecast = forecasts.into_iter().flat_map(|forecasts| &forecasts.summary.channels);
        let forecast = forecast.map(|channel| (&channel.name, ArrayView2::from(&channel.curves[1][..])));
        let predicted = this
            .get()
            .get::<Prediction>()
            .into_iter()
            .flat_map(|own| own.job.thermal.probes.iter().zip(&own.histories));
        let predicted = predicted.map(|(probe, history)| (&probe.name, ArrayView2::from(&history.corners[..])));
        fitted.chain(forecast).chain(predicted).map(|(name, rows)| (name.clone(), lent(this, rows))).collect()
    }
}

type Node<'py> = (String, Option<[f32; 3]>, usize, Bound<'py, PyArray1<f32>>);

/// The step, and each node's name, place, first sample and temperatures.
#[pyfunction]
pub fn read_histories(py: Python<'_>, path: PathBuf) -> PyResult<(f64, Vec<Node<'_>>)> {
    let histories = py.detach(|| interpass::surrogate::read(&path.into(), None)).map_err(exception)?;
    let nodes =
        histories.nodes.into_iter().map(|node| (node.name, node.at_mm, node.first, node.values_c.into_pyarray(py)));
    Ok((histories.step_s, nodes.collect()))
}
