//! The network's gradients and training steps, beside those that PyTorch took from the same start.

use interpass_learn::network::{Activation, GruLayers, GruTrainer, Layer, Loss, Network, Optimiser, Trainer};
use serde::Deserialize;

#[derive(Deserialize)]
struct Fixture {
    inputs: Vec<f32>,
    targets: Vec<f32>,
    batch: usize,
    rate: f32,
    start: Vec<Layer>,
    gradient: Vec<Layer>,
    adam: Training,
    sgd: Training,
}

#[derive(Deserialize)]
struct Training {
    losses: Vec<f32>,
    outputs: Vec<f32>,
}

impl Fixture {
    fn read() -> Self {
        serde_json::from_str(include_str!("fixtures/pytorch.json")).unwrap()
    }

    fn trainer(&self) -> Trainer {
        Trainer::new(Network::from_layers(&self.start, Activation::Relu).unwrap(), Loss::SmoothL1 { beta: 1.0 })
    }

    fn batches(&self) -> impl Iterator<Item = (&[f32], &[f32])> {
        self.inputs.chunks(6 * self.batch).zip(self.targets.chunks(self.batch)).cycle()
    }
}

#[track_caller]
fn assert_close(ours: &[f32], theirs: &[f32], share: f32) {
    let largest = theirs.iter().fold(0.0, |largest, value| value.abs().max(largest));
    let off = ours.iter().zip(theirs).fold(0.0, |off, (a, b)| (a - b).abs().max(off));
    assert!(ours.len() == theirs.len() && off < share * largest, "{off} off, of {largest}");
}

#[test]
fn gradients_match() {
    let fixture = Fixture::read();
    let (inputs, targets) = fixture.batches().next().unwrap();
    for (ours, theirs) in fixture.trainer().gradient_as_network(inputs, targets).layers().iter().zip(&fixture.gradient)
    {
        assert_close(&ours.weights.concat(), &theirs.weights.concat(), 1e-5);
        assert_close(&ours.biases, &theirs.biases, 1e-5);
    }
}

#[test]
fn short_runs_match() {
    let fixture = Fixture::read();
    for (optimiser, theirs) in [(Optimiser::Adam, &fixture.adam), (Optimiser::Sgd { momentum: 0.0 }, &fixture.sgd)] {
        let mut trainer = fixture.trainer();
        let batches = fixture.batches().take(theirs.losses.len());
        let losses: Vec<f32> =
            batches.map(|(inputs, targets)| trainer.step(inputs, targets, optimiser, fixture.rate)).collect();
        assert_close(&losses, &theirs.losses, 1e-5);
        assert_close(&trainer.network.predict(&fixture.inputs), &theirs.outputs, 1e-4);
    }
}

#[test]
fn a_recurrent_networks_gradients_match() {
    #[derive(Deserialize)]
    struct Fixture {
        inputs: Vec<f32>,
        targets: Vec<f32>,
        loss: f32,
        start: GruLayers,
        gradient: GruLayers,
    }

    let fixture: Fixture = serde_json::from_str(include_str!("fixtures/gru.json")).unwrap();
    let mut trainer = GruTrainer::new(fixture.start.try_into().unwrap(), Loss::SmoothL1 { beta: 0.02 });
    assert_close(&[trainer.step(&fixture.inputs, &fixture.targets, Optimiser::Adam, 0.01)], &[fixture.loss], 1e-5);
    let [ours, theirs] =
        [trainer.last_gradient().into(), fixture.gradient].map(|own| [own.input, own.state, own.output]);
    for (ours, theirs) in ours.iter().zip(&theirs) {
        assert_close(&ours.weights.concat(), &theirs.weights.concat(), 1e-4);
        assert_close(&ours.biases, &theirs.biases, 1e-4);
    }
}
