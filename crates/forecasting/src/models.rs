//! Reads a model: the bundled one, or a file.

use interpass_control::Result;
use interpass_files::{Input, Origin};
use interpass_surrogate::Model;

/// What a request calls the bundled model. A file of this name can be given as `./default`.
pub const BUNDLED: &str = "default";

/// A request that names no model gets the bundled one.
pub fn open(input: &Input) -> Result<(Model, Origin)> {
    if ["", BUNDLED].iter().any(|name| input.path().as_os_str() == *name) {
        return Ok((Model::bundled(), Origin::named("the bundled model")));
    }
    Ok((input.parse(Model::from_json)?, input.origin()))
}
