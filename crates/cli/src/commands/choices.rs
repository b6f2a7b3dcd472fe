//! Options whose value is one of a few words, or a pair. The words are those that the request's own type deserialises from.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use interpass::Accuracy;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StringDeserializer};

/// Each word comes with its help, which may be empty.
pub fn one_of<T>(words: &[(&'static str, &'static str)]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    let values = words.iter().map(|&(word, help)| match help {
        "" => PossibleValue::new(word),
        _ => PossibleValue::new(word).help(help),
    });
    PossibleValuesParser::new(values).try_map(|word| T::deserialize(StringDeserializer::<Error>::new(word)))
}

pub fn two_numbers(text: &str) -> Result<[f64; 2], &'static str> {
    let numbers = text.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
    numbers.ok_or("it takes two numbers, such as 41.5,-12")
}

pub fn accuracy() -> impl TypedValueParser<Value = Accuracy> {
    one_of(&[("draft", ""), ("normal", ""), ("fine", "")])
}
