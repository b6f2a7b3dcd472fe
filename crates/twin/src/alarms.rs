//! What someone should look at.

use serde::Serialize;

/// Older ones that are over give way to new ones.
const MOST: usize = 500;

/// What an [`Alarm`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// A thermometer disagrees with the model, is frozen or is silent.
    Sensor,
    /// The arc went out early, or its signal is wrong.
    Arc,
    /// The part no longer cools as it did.
    Cooling,
    /// The torch is not where the plan has it.
    Place,
    /// Readings do not come, or cannot be used.
    Link,
}

/// Something that is wrong, or was for a while.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Alarm {
    /// What it is about.
    pub cause: Cause,
    /// On the log's clock.
    pub from_s: f64,
    /// `None` while it lasts.
    pub until_s: Option<f64>,
    /// A sentence, without a last full stop.
    pub message: String,
    /// Counts up through the build.
    #[serde(skip)]
    pub number: usize,
    #[serde(skip)]
    subject: String,
}

#[derive(Debug, Default)]
pub struct Alarms(pub Vec<Alarm>);

impl Alarms {
    /// Raises the alarm of a cause and a subject if there is a message, and otherwise ends it.
    pub fn set(&mut self, cause: Cause, subject: &str, time_s: f64, message: Option<String>) {
        let lasting =
            self.0.iter_mut().find(|own| own.until_s.is_none() && own.cause == cause && own.subject == subject);
        match (lasting, message) {
            (Some(lasting), None) => lasting.until_s = Some(time_s),
            (None, Some(message)) => {
                let number = self.0.last().map_or(0, |last| last.number + 1);
                if let Some(oldest) =
                    self.0.iter().position(|own| own.until_s.is_some()).filter(|_| self.0.len() >= MOST)
                {
                    self.0.remove(oldest);
                }
                self.0.push(Alarm {
                    cause,
                    from_s: time_s,
                    until_s: None,
                    message,
                    number,
                    subject: subject.to_owned(),
                });
            }
            _ => {}
        }
    }
}
