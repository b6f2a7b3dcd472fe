//! `materials`: the built-in alloys, and where their values come from.

use std::collections::BTreeMap;

use interpass_fault::{Diagnostic, Kind};
use interpass_materials::{Alloy, Curve};
use serde::{Deserialize, Serialize};

use interpass_control::{Error, Result};
use interpass_presentation::{Fact, Summary, fact};

/// Asks for the built-in alloys.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MaterialsRequest {
    /// One alloy. By default, all.
    pub name: Option<String>,
}

/// A built-in alloy. Its keys are a job file's.
#[derive(Debug, Clone, Serialize)]
pub struct MaterialSheet {
    /// As a job names it.
    pub name: &'static str,
    /// What it is, in a few words.
    pub description: &'static str,
    /// The density.
    pub density_kg_m3: f64,
    /// The thermal conductivity against °C.
    pub conductivity_w_mk: Vec<(f64, f64)>,
    /// The specific heat against °C.
    pub specific_heat_j_kgk: Vec<(f64, f64)>,
    /// The heat of fusion, spread evenly over the melting range.
    pub latent_heat_j_kg: f64,
    /// Where melting starts.
    pub solidus_c: f64,
    /// Where melting ends.
    pub liquidus_c: f64,
    /// No metal gets hotter.
    pub boiling_c: f64,
    /// Of every exposed face.
    pub emissivity: f64,
    /// The hottest metal that a pass may be laid on.
    pub interpass_limit_c: f64,
    /// The upper and the lower temperature of the cooling time that is reported.
    pub cooling_range_c: [f64; 2],
    /// The stiffness against °C.
    pub youngs_modulus_gpa: Vec<(f64, f64)>,
    /// Poisson's ratio.
    pub poisson: f64,
    /// The mean expansion from 20 °C, against °C.
    pub expansion_per_k: Vec<(f64, f64)>,
    /// The yield stress against °C.
    pub yield_mpa: Vec<(f64, f64)>,
    /// Its slope with plastic strain, against °C.
    pub hardening_mpa: Vec<(f64, f64)>,
    /// Above this, it holds no stress.
    pub anneal_c: f64,
    /// By property.
    pub sources: BTreeMap<&'static str, &'static str>,
}

/// The answer of a [`MaterialsRequest`].
#[derive(Debug, Clone, Serialize)]
pub struct Materials {
    /// The one that was named, or all.
    pub materials: Vec<MaterialSheet>,
    /// What the user should know.
    #[serde(rename = "diagnostics")]
    pub warnings: Vec<Diagnostic>,
}

/// Lists the alloy that is named, or all.
pub fn materials(request: &MaterialsRequest) -> Result<Materials> {
    let name = request.name.as_deref();
    let alloys = name.map_or_else(|| Ok(Alloy::all()), |name| Alloy::named(name).map(|alloy| vec![alloy]));
    let sheet = |alloy: Alloy| MaterialSheet {
        name: alloy.name,
        description: alloy.description,
        density_kg_m3: alloy.material.density_kg_m3,
        conductivity_w_mk: alloy.material.conductivity_w_mk.points().to_vec(),
        specific_heat_j_kgk: alloy.material.specific_heat_j_kgk.points().to_vec(),
        latent_heat_j_kg: alloy.material.latent_heat_j_kg,
        solidus_c: alloy.material.solidus_c,
        liquidus_c: alloy.material.liquidus_c,
        boiling_c: alloy.boiling_c,
        emissivity: alloy.emissivity,
        interpass_limit_c: alloy.interpass_limit_c,
        cooling_range_c: alloy.cooling_range_c,
        youngs_modulus_gpa: alloy.strength.youngs_modulus_gpa.points().to_vec(),
        poisson: alloy.strength.poisson,
        expansion_per_k: alloy.strength.expansion_per_k.points().to_vec(),
        yield_mpa: alloy.strength.yield_mpa.points().to_vec(),
        hardening_mpa: alloy.strength.hardening_mpa.points().to_vec(),
        anneal_c: alloy.strength.anneal_c,
        sources: alloy
            .sources
            .iter()
            .flat_map(|(names, source)| names.split(", ").map(move |name| (name, *source)))
            .collect(),
    };
    Ok(Materials {
        materials: alloys
            .map_err(|error| Error::of_option(Kind::BadValue, "name", error))?
            .into_iter()
            .map(sheet)
            .collect(),
        warnings: Vec::new(),
    })
}

impl MaterialSheet {
    fn facts(&self) -> Vec<Fact> {
        let curve = |points: &[(f64, f64)], unit: &str| {
            let curve = Curve::new("built-in", points.to_vec()).expect("built-in tables rise");
            let shown_c = [20.0, 200.0, 500.0, 800.0, 1200.0].into_iter().filter(|t| *t < self.solidus_c);
            let values: Vec<_> = shown_c.map(|t| format!("{:.1} at {t} °C", curve.at(t))).collect();
            format!("{} ({unit})", values.join(", "))
        };
        let millionths: Vec<_> = self.expansion_per_k.iter().map(|&(t, per_k)| (t, 1e6 * per_k)).collect();
        let values = [
            ("Density", format!("{} kg/m³", self.density_kg_m3)),
            ("Conductivity", curve(&self.conductivity_w_mk, "W/m K")),
            ("Specific heat", curve(&self.specific_heat_j_kgk, "J/kg K")),
            ("Melting range", format!("{} to {} °C", self.solidus_c, self.liquidus_c)),
            ("Latent heat", format!("{} kJ/kg", self.latent_heat_j_kg / 1e3)),
            ("Boiling point", format!("{} °C", self.boiling_c)),
            ("Emissivity", self.emissivity.to_string()),
            ("Interpass limit", format!("{} °C", self.interpass_limit_c)),
            ("Cooling range", format!("{} to {} °C", self.cooling_range_c[0], self.cooling_range_c[1])),
            ("Stiffness", format!("{}; Poisson's ratio {}", curve(&self.youngs_modulus_gpa, "GPa"), self.poisson)),
            ("Expansion", curve(&millionths, "µm/m K")),
            ("Yield stress", curve(&self.yield_mpa, "MPa")),
            ("Hardening", curve(&self.hardening_mpa, "MPa")),
            ("Annealing temperature", format!("{} °C", self.anneal_c)),
        ];
        let with_source = |(label, value): (&str, String)| {
            [fact(label, value), fact("  source", self.sources[label.to_lowercase().as_str()])]
        };
        std::iter::once(fact(self.name, self.description)).chain(values.into_iter().flat_map(with_source)).collect()
    }
}

impl Summary for Materials {
    fn facts(&self) -> Vec<Fact> {
        let line = |sheet: &MaterialSheet| {
            fact(sheet.name, format!("{}; interpass limit {} °C", sheet.description, sheet.interpass_limit_c))
        };
        match &self.materials[..] {
            [sheet] => sheet.facts(),
            all => all.iter().map(line).collect(),
        }
    }

    fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}
