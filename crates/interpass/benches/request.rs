//! Runs the request that its first argument has as JSON, and prints the seconds that it took. benchmarks/scaling.py uses it.

use std::error::Error;
use std::time::Instant;

use interpass::{AnyRequest, Control};

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args().nth(1).ok_or("give a request as JSON")?;
    let request = AnyRequest::read(&mut serde_json::Deserializer::from_str(&json))?;
    let start = Instant::now();
    let _answer = request.run(&Control::default())?;
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}
