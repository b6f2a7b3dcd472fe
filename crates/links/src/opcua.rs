//! OPC UA, polled. A subscription would say nothing while a value stays, which a lost server does too.

use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::future::select;
use opcua_client::{ClientBuilder, IdentityToken, Session};
use opcua_types::{
    DataValue, MessageSecurityMode, NodeId, ReadValueId, TimestampsToReturn, Variant, VariantScalarTypeId, WriteValue,
};

use crate::heartbeat::BEAT;
use crate::stated::Login;
use crate::{Address, CONNECTING, Ended, Line, Link, News, PATIENCE, Places, Refusal, within};

/// A welder has room for few sessions, so one that we have left must soon end.
const SESSION_MS: u32 = 10_000;

#[derive(Debug)]
pub struct Endpoint {
    url: String,
    login: Option<Login>,
    period: Duration,
    places: Places<NodeId>,
}

fn number(value: &DataValue) -> Result<f64, String> {
    match &value.value {
        _ if !value.status().is_good() => Err(format!("has the status {}", value.status())),
        Some(Variant::Boolean(is_on)) => Ok(f64::from(*is_on)),
        other => other.as_ref().and_then(Variant::as_f64).ok_or_else(|| "holds no number".to_owned()),
    }
}

async fn read(session: &Session, nodes: &[ReadValueId]) -> Result<Vec<DataValue>, String> {
    if nodes.is_empty() {
        return Ok(Vec::new());
    }
    within(PATIENCE, session.read(nodes, TimestampsToReturn::Neither, 0.0)).await
}

/// A server takes only a value of the node's own type.
async fn type_of(session: &Session, node: &NodeId) -> Result<VariantScalarTypeId, String> {
    let found = read(session, &[ReadValueId::new_value(node.clone())]).await?.pop().and_then(|own| own.value);
    let found = found.filter(|own| own.as_f64().is_some()).and_then(|own| own.scalar_type_id());
    found.ok_or_else(|| format!("{node} must hold a number, for the heartbeat to count in"))
}

impl Endpoint {
    pub fn of(url: &str, link: &Link) -> Result<Self, Refusal> {
        link.has_only(&["every_s", "user", "password_variable"])?;
        if !url.starts_with("opc.tcp://") {
            return Err(Refusal::new("opcua", "must be an address such as \"opc.tcp://192.0.2.7:4840\""));
        }
        Ok(Self { url: url.to_owned(), login: link.login()?, period: link.period()?, places: Places::default() })
    }

    pub fn add(&mut self, channel: Option<usize>, address: &Address) -> Result<(), Refusal> {
        address.reads_by(&["node"])?;
        let node = address.node.as_ref().and_then(|node| node.parse().ok());
        let node = node.ok_or_else(|| Refusal::new("node", "is needed, such as \"ns=1;s=ACTUAL_CURRENT\""))?;
        self.period = if channel.is_some() { self.period } else { self.period.min(BEAT) };
        self.places.add(channel, node, NodeId::eq)
    }

    pub async fn run(&self, line: &Line<'_>) -> Ended {
        let identity = match &self.login {
            Some(login) => IdentityToken::new_user_name(login.user.clone(), login.password()?),
            None => IdentityToken::Anonymous,
        };
        // The client makes folders for certificates, though a link without security has none.
        let certificates = tempfile::tempdir().map_err(|error| error.to_string())?;
        let client = ClientBuilder::new()
            .application_name("Interpass")
            .application_uri("urn:interpass")
            .pki_dir(certificates.path())
            .ignore_clock_skew(true)
            .session_timeout(SESSION_MS)
            .session_retry_limit(0);
        let mut client = client.client().map_err(|errors| errors.join("; "))?;
        let endpoint = (self.url.as_str(), "None", MessageSecurityMode::None);
        let (session, events) = within(CONNECTING, client.connect_to_matching_endpoint(endpoint, identity)).await?;
        session.disable_reconnects();
        let running = async { Err(events.run().await.to_string()) };
        select(pin!(running), pin!(self.poll(&session, line))).await.factor_first().0
    }

    async fn poll(&self, session: &Session, line: &Line<'_>) -> Ended {
        within(CONNECTING, async { session.wait_for_connection().await.then_some(()).ok_or("it refuses") }).await?;
        let nodes: Vec<_> = self.places.read.iter().map(|(_, node)| ReadValueId::new_value(node.clone())).collect();
        let written = match &self.places.written {
            Some(node) => Some((node, type_of(session, node).await?)),
            None => None,
        };
        loop {
            let (asked, mut values) = (Instant::now(), Vec::new());
            for ((channel, node), value) in self.places.read.iter().zip(read(session, &nodes).await?) {
                match number(&value) {
                    Ok(number) => values.push((*channel, number)),
                    Err(reason) => line.tell(asked, News::Refused(format!("{node} {reason}"))),
                }
            }
            if let Some((node, number_type)) = written {
                let value = Variant::from(line.heartbeat.next()).cast(number_type);
                let value = DataValue { value: Some(value), ..DataValue::default() };
                let write = WriteValue { value, ..WriteValue::value_attr(node.clone(), Variant::Empty) };
                let statuses = within(PATIENCE, session.write(&[write])).await?;
                if let Some(status) = statuses.iter().find(|status| !status.is_good()) {
                    return Err(format!("{node} cannot be written: {status}"));
                }
            }
            line.tell(asked, News::Values(values));
            tokio::time::sleep_until((asked + self.period).into()).await;
        }
    }
}
