//! A job's material, built in or the user's own.

use interpass_materials::{Alloy, Curve, Error as MaterialError, Material, Strength};

use crate::file::{MaterialEntry, MaterialTable, Property};
use interpass_control::{Error, Result};
use interpass_fault::{Diagnostic, Kind};
use interpass_files::TomlFile;

/// Stands for the melting point of a material that gives none.
const NEVER_MELTS_C: f64 = 1e5;

/// A material, with what a built-in alloy adds to it.
#[derive(Debug, Clone)]
pub struct Metal {
    /// For messages.
    pub name: String,
    /// The built-in alloy that it is, or that it is based on.
    pub alloy: Option<Alloy>,
    /// Its thermal properties.
    pub material: Material,
    /// The upper and the lower temperature of the cooling time that is reported.
    pub cooling_range_c: [f64; 2],
}

fn table_of(entry: Option<&MaterialEntry>) -> MaterialTable {
    let based_on = |name: &str| MaterialTable { base: Some(name.to_owned()), ..MaterialTable::default() };
    match entry {
        None => based_on("steel"),
        Some(MaterialEntry::Named(name)) => based_on(name),
        Some(MaterialEntry::Table(table)) => (**table).clone(),
    }
}

fn located(error: &MaterialError, key: &str, file: &TomlFile) -> Error {
    let property = if let MaterialError::Property { key, .. } = error { key } else { "base" };
    file.error_at(Kind::BadValue, &format!("{key}.{property}"), error)
}

fn missing(key: &'static str) -> MaterialError {
    let problem = "is missing; give it, or name a built-in alloy to start from with `base`".to_owned();
    MaterialError::Property { key, problem }
}

fn curve(key: &'static str, own: &Option<Property>, base: Option<&Curve>) -> std::result::Result<Curve, MaterialError> {
    match own {
        Some(Property::Constant(value)) => Ok(Curve::constant(*value)),
        Some(Property::Pairs(pairs)) => Curve::new(key, pairs.clone()),
        None => base.cloned().ok_or(missing(key)),
    }
}

/// A material's mechanical data, which only stress needs. `key` is where the entry stands in the file.
pub(crate) fn strength(entry: Option<&MaterialEntry>, key: &str, file: &TomlFile) -> Result<Strength> {
    let of = |table: MaterialTable| {
        let base = table.base.as_deref().map(Alloy::named).transpose()?.map(|alloy| alloy.strength);
        let base = base.as_ref();
        let strength = Strength {
            youngs_modulus_gpa: curve(
                "youngs_modulus_gpa",
                &table.youngs_modulus_gpa,
                base.map(|base| &base.youngs_modulus_gpa),
            )?,
            poisson: table.poisson.or(base.map(|base| base.poisson)).ok_or(missing("poisson"))?,
            expansion_per_k: curve("expansion_per_k", &table.expansion_per_k, base.map(|base| &base.expansion_per_k))?,
            yield_mpa: curve("yield_mpa", &table.yield_mpa, base.map(|base| &base.yield_mpa))?,
            hardening_mpa: curve("hardening_mpa", &table.hardening_mpa, base.map(|base| &base.hardening_mpa))?,
            anneal_c: table.anneal_c.or(base.map(|base| base.anneal_c)).ok_or(missing("anneal_c"))?,
        };
        strength.validate().map(|()| strength)
    };
    of(table_of(entry)).map_err(|error| located(&error, key, file))
}

impl Metal {
    /// Warns of a plate with which this wire forms brittle compounds. Steels and nickel alloys weld to each other, but
    /// aluminium and titanium only to their own kind.
    pub(crate) fn mismatch(&self, plate: &Self) -> Option<Diagnostic> {
        let [wire, base] = [self.alloy.as_ref()?.name, plate.alloy.as_ref()?.name];
        let is_brittle = wire != base && [wire, base].iter().any(|name| ["aa2319", "ti6al4v"].contains(name));
        let message = format!("an arc weld of {wire} on {base} is brittle, and may crack off the plate as it cools");
        is_brittle.then(|| Diagnostic::new(Kind::Conflict, message).of_key("plate.material"))
    }

    /// `key` is where the entry stands in the file.
    pub fn resolve(entry: Option<&MaterialEntry>, key: &str, file: &TomlFile) -> Result<Self> {
        Self::from_table(&table_of(entry)).map_err(|error| located(&error, key, file))
    }

    fn from_table(table: &MaterialTable) -> std::result::Result<Self, MaterialError> {
        let alloy = table.base.as_deref().map(Alloy::named).transpose()?;
        let base = alloy.as_ref().map(|alloy| &alloy.material);
        let latent_heat_j_kg = table.latent_heat_j_kg.or(base.map(|base| base.latent_heat_j_kg)).unwrap_or(0.0);
        let solidus_c = table.solidus_c.or(base.map(|base| base.solidus_c)).or(table.liquidus_c);
        let solidus_c = solidus_c.or((latent_heat_j_kg == 0.0).then_some(NEVER_MELTS_C)).ok_or(missing("solidus_c"))?;
        let material = Material {
            density_kg_m3: table
                .density_kg_m3
                .or(base.map(|base| base.density_kg_m3))
                .ok_or(missing("density_kg_m3"))?,
            conductivity_w_mk: curve(
                "conductivity_w_mk",
                &table.conductivity_w_mk,
                base.map(|base| &base.conductivity_w_mk),
            )?,
            specific_heat_j_kgk: curve(
                "specific_heat_j_kgk",
                &table.specific_heat_j_kgk,
                base.map(|base| &base.specific_heat_j_kgk),
            )?,
            latent_heat_j_kg,
            solidus_c,
            liquidus_c: table.liquidus_c.or(base.map(|base| base.liquidus_c)).unwrap_or(solidus_c),
        };
        material.validate()?;
        let usual_range = if solidus_c > 900.0 { [800.0, 500.0] } else { [400.0, 290.0] };
        Ok(Self {
            name: table
                .name
                .as_deref()
                .or(alloy.as_ref().map(|alloy| alloy.name))
                .unwrap_or("the job's own material")
                .to_owned(),
            cooling_range_c: table
                .cooling_range_c
                .or(alloy.as_ref().map(|alloy| alloy.cooling_range_c))
                .unwrap_or(usual_range),
            alloy,
            material,
        })
    }

    /// False for a material that gives no melting point.
    pub fn melts(&self) -> bool {
        self.material.solidus_c < NEVER_MELTS_C
    }
}
