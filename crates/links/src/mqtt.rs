//! MQTT 3.1.1. A message is a number, or JSON that has some.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::pin::pin;
use std::time::Instant;

use futures_util::future::select;
use rumqttc::{AsyncClient, Event, EventLoop, LastWill, MqttOptions, Packet, Publish, PublishOptions, QoS};
use serde_json::Value as Json;

use crate::heartbeat::BEAT;
use crate::stated::{Login, host_and_port};
use crate::{Address, Ended, Line, Link, News, Places, Refusal, SenderClock, TimeUnit};

const KEEP_ALIVE_S: u16 = 2;
const MOST_BYTES: usize = 1 << 20;

#[derive(Debug)]
pub struct Broker {
    address: (String, u16),
    login: Option<Login>,
    /// Where a message has its time, and the seconds in one of its units.
    time: Option<(String, f64)>,
    places: Places<Place>,
}

#[derive(Debug)]
struct Place {
    topic: String,
    pointer: String,
}

/// Dotted names as a JSON pointer.
fn pointer(field: &str) -> String {
    field.split('.').map(|name| format!("/{}", name.replace('~', "~0").replace('/', "~1"))).collect()
}

fn number(value: &Json) -> Option<f64> {
    match value {
        Json::Bool(is_on) => Some(f64::from(*is_on)),
        Json::String(text) => match text.trim().to_lowercase().as_str() {
            "on" | "true" => Some(1.0),
            "off" | "false" => Some(0.0),
            other => other.parse().ok().filter(|own: &f64| own.is_finite()),
        },
        other => other.as_f64(),
    }
}

impl Broker {
    pub fn of(address: &str, link: &Link) -> Result<Self, Refusal> {
        link.has_only(&["user", "password_variable", "time_field", "time_unit"])?;
        let unit_s = match link.time_unit {
            None | Some(TimeUnit::S) => 1.0,
            Some(TimeUnit::Ms) => 1e-3,
            Some(TimeUnit::Us) => 1e-6,
        };
        let time = link.time_field.as_deref().map(|field| (pointer(field), unit_s));
        Ok(Self { address: host_and_port("mqtt", address)?, login: link.login()?, time, places: Places::default() })
    }

    pub fn add(&mut self, channel: Option<usize>, address: &Address) -> Result<(), Refusal> {
        address.reads_by(&["topic", "field"])?;
        let topic = address.topic.clone().filter(|topic| !topic.is_empty() && !topic.contains(['+', '#', '\0']));
        let topic = topic.ok_or_else(|| Refusal::new("topic", "is needed, without wildcards"))?;
        let place = Place { topic, pointer: address.field.as_deref().map_or_default(pointer) };
        self.places.add(channel, place, |own, other| own.topic == other.topic)
    }

    /// Each connection has a client of its own, so that no heartbeat waits in a queue for the broker to come back.
    pub async fn run(&self, line: &Line<'_>) -> Ended {
        let name = format!("interpass{:012x}", RandomState::new().hash_one(()) >> 16);
        let mut options = MqttOptions::new(name, self.address.clone());
        options.set_keep_alive(KEEP_ALIVE_S).set_max_packet_size(MOST_BYTES, MOST_BYTES);
        if let Some(login) = &self.login {
            options.set_credentials(login.user.clone(), login.password()?);
        }
        if let Some(place) = &self.places.written {
            options.set_last_will(LastWill::new(&place.topic, "0", QoS::AtMostOnce, false));
        }
        let (client, mut events) = AsyncClient::builder(options).capacity(self.places.read.len() + 4).build();
        events.poll().await.map_err(|error| error.to_string())?;
        line.tell(Instant::now(), News::Values(Vec::new()));
        let mut topics: Vec<&str> = self.places.read.iter().map(|(_, place)| place.topic.as_str()).collect();
        topics.sort_unstable();
        topics.dedup();
        for topic in topics {
            client.try_subscribe(topic, QoS::AtMostOnce).map_err(|error| error.to_string())?;
        }
        let beating = async {
            loop {
                if let Some(Place { topic, .. }) = &self.places.written {
                    let value = line.heartbeat.next().to_string();
                    let sent = client.try_publish(topic.as_str(), value, PublishOptions::at_most_once());
                    sent.map_err(|_| "it takes no messages".to_owned())?;
                }
                tokio::time::sleep(BEAT).await;
            }
        };
        select(pin!(self.listen(&mut events, line)), pin!(beating)).await.factor_first().0
    }

    async fn listen(&self, events: &mut EventLoop, line: &Line<'_>) -> Ended {
        let mut clocks = HashMap::<_, SenderClock>::new();
        loop {
            // Nothing says how old a retained message is.
            if let Event::Incoming(Packet::Publish(message)) = events.poll().await.map_err(|error| error.to_string())?
                && !message.retain
            {
                let clock = clocks.entry(message.topic.to_vec()).or_default();
                match self.values(&message, clock, line.stale_s) {
                    Ok((measured, news)) => line.tell(measured, news),
                    Err(reason) => line.tell(Instant::now(), News::Refused(reason.to_owned())),
                }
            }
        }
    }

    fn values(
        &self,
        message: &Publish,
        clock: &mut SenderClock,
        stale_s: f64,
    ) -> Result<(Instant, News), &'static str> {
        let as_text = |_| Json::from(String::from_utf8_lossy(&message.payload));
        let json: Json = serde_json::from_slice(&message.payload).unwrap_or_else(as_text);
        let of_topic = self.places.read.iter().filter(|(_, place)| place.topic.as_bytes() == message.topic);
        let values: Vec<_> =
            of_topic.filter_map(|(channel, place)| Some((*channel, number(json.pointer(&place.pointer)?)?))).collect();
        if values.is_empty() {
            return Err("a message has no number where the cell file says");
        }
        let Some((pointer, unit_s)) = &self.time else { return Ok((Instant::now(), News::Values(values))) };
        let stamp = json.pointer(pointer).and_then(number).ok_or("a message has no number in `time_field`")?;
        Ok((clock.admit(stamp * unit_s, Instant::now(), stale_s)?, News::Values(values)))
    }
}
