//! Builds an ONNX graph. The field numbers are those of onnx.proto.

use interpass_learn::network::{Gru, GruLayers, Layer, Network};
use prost::Message;

/// The name of the graph's input.
pub const INPUTS: &str = "inputs";
const OUTPUT: &str = "temperature_c";
const FLOAT: i32 = 1;
const INT64: i32 = 7;
/// The kinds of attribute.
const INT: i32 = 2;
const INTS: i32 = 7;

macro_rules! messages {
    ($($name:ident { $($field:ident: $type:ty = ($($attribute:tt)*),)* })*) => {
        $(#[derive(Clone, PartialEq, Message)] pub struct $name { $(#[prost($($attribute)*)] $field: $type,)* })*
    };
}

messages! {
    File { ir_version: i64 = (int64, tag = "1"), producer: String = (string, tag = "2"), graph: Option<Graph> = (message, optional, tag = "7"), opsets: Vec<Opset> = (message, repeated, tag = "8"), }
    Opset { version: i64 = (int64, tag = "2"), }
    Graph {
        nodes: Vec<Node> = (message, repeated, tag = "1"),
        name: String = (string, tag = "2"),
        constants: Vec<Tensor> = (message, repeated, tag = "5"),
        inputs: Vec<Value> = (message, repeated, tag = "11"),
        outputs: Vec<Value> = (message, repeated, tag = "12"),
    }
    Node { inputs: Vec<String> = (string, repeated, tag = "1"), outputs: Vec<String> = (string, repeated, tag = "2"), operator: String = (string, tag = "4"), attributes: Vec<Attribute> = (message, repeated, tag = "5"), }
    Attribute { name: String = (string, tag = "1"), value: i64 = (int64, tag = "3"), values: Vec<i64> = (int64, repeated, packed = "false", tag = "8"), kind: i32 = (int32, tag = "20"), }
    Tensor { dimensions: Vec<i64> = (int64, repeated, tag = "1"), kind: i32 = (int32, tag = "2"), values: Vec<f32> = (float, repeated, tag = "4"), integers: Vec<i64> = (int64, repeated, tag = "7"), name: String = (string, tag = "8"), }
    Value { name: String = (string, tag = "1"), kind: Option<Type> = (message, optional, tag = "2"), }
    Type { tensor: Option<TensorType> = (message, optional, tag = "1"), }
    TensorType { element: i32 = (int32, tag = "1"), shape: Option<Shape> = (message, optional, tag = "2"), }
    Shape { dimensions: Vec<Dimension> = (message, repeated, tag = "1"), }
    Dimension { size: i64 = (int64, tag = "1"), name: String = (string, tag = "2"), }
}

fn rows_of(name: &str, width: usize) -> Value {
    let dimensions =
        vec![Dimension { size: 0, name: "rows".to_owned() }, Dimension { size: width as i64, name: String::new() }];
    Value {
        name: name.to_owned(),
        kind: Some(Type { tensor: Some(TensorType { element: FLOAT, shape: Some(Shape { dimensions }) }) }),
    }
}

fn integer(name: &str, value: usize) -> Attribute {
    Attribute { name: name.to_owned(), value: value as i64, kind: INT, values: Vec::new() }
}

impl Graph {
    /// The file of a graph whose last operator gives the output. Its input has rows of `width`.
    pub fn into_file(mut self, width: usize) -> Vec<u8> {
        self.nodes.last_mut().into_iter().for_each(|node| node.outputs = vec![OUTPUT.to_owned()]);
        let (inputs, outputs) = (vec![rows_of(INPUTS, width)], vec![rows_of(OUTPUT, 1)]);
        let graph = Some(Self { name: "interpass".to_owned(), inputs, outputs, ..self });
        File { ir_version: 8, producer: "Interpass".to_owned(), graph, opsets: vec![Opset { version: 17 }] }
            .encode_to_vec()
    }

    fn node(&mut self, operator: &str, inputs: &[&str], attributes: Vec<Attribute>) -> String {
        let (output, inputs) =
            (format!("value{}", self.nodes.len()), inputs.iter().map(|&name| name.to_owned()).collect());
        self.nodes.push(Node { inputs, outputs: vec![output.clone()], operator: operator.to_owned(), attributes });
        output
    }

    pub fn op(&mut self, operator: &str, inputs: &[&str]) -> String {
        self.node(operator, inputs, Vec::new())
    }

    /// Columns side by side.
    pub fn joined(&mut self, inputs: &[&str]) -> String {
        self.node("Concat", inputs, vec![integer("axis", 1)])
    }

    fn constant(&mut self, dimensions: &[usize], tensor: Tensor) -> String {
        let (name, dimensions) =
            (format!("constant{}", self.constants.len()), dimensions.iter().map(|size| *size as i64).collect());
        self.constants.push(Tensor { dimensions, name: name.clone(), ..tensor });
        name
    }

    fn floats(&mut self, dimensions: &[usize], values: Vec<f32>) -> String {
        self.constant(dimensions, Tensor { kind: FLOAT, values, ..Tensor::default() })
    }

    /// The same values in rows of this shape.
    fn reshaped(&mut self, input: &str, row: &[usize]) -> String {
        let integers = std::iter::once(-1).chain(row.iter().map(|size| *size as i64)).collect();
        let shape = self.constant(&[row.len() + 1], Tensor { kind: INT64, integers, ..Tensor::default() });
        self.op("Reshape", &[input, &shape])
    }

    /// An operator with a constant, in rows of `width`, as its second input.
    pub fn with(&mut self, operator: &str, input: &str, width: usize, values: &[f32]) -> String {
        let constant = self.floats(&[values.len() / width, width], values.to_vec());
        self.op(operator, &[input, &constant])
    }

    /// Some columns of a value that has `width`, in any order. `None` is a column of zeros.
    pub fn picked(&mut self, input: &str, width: usize, columns: impl IntoIterator<Item = Option<usize>>) -> String {
        let row = |column| (0..width).map(|own| f32::from(Some(own) == column)).collect::<Vec<_>>();
        self.weighted(input, &columns.into_iter().map(row).collect::<Vec<_>>())
    }

    /// One output for each row of weights.
    pub fn weighted(&mut self, input: &str, rows: &[impl AsRef<[f32]>]) -> String {
        let columns: Vec<f32> =
            (0..rows[0].as_ref().len()).flat_map(|input| rows.iter().map(move |row| row.as_ref()[input])).collect();
        self.with("MatMul", input, rows.len(), &columns)
    }

    pub fn linear(&mut self, input: &str, factor: f32, offset: f32) -> String {
        let scaled = self.with("Mul", input, 1, &[factor]);
        self.with("Add", &scaled, 1, &[offset])
    }

    /// A function of a value's size, with the value's sign.
    pub fn signed(&mut self, input: &str, of_size: impl FnOnce(&mut Self, &str) -> String) -> String {
        let (size, sign) = (self.op("Abs", &[input]), self.op("Sign", &[input]));
        let changed = of_size(self, &size);
        self.op("Mul", &[&changed, &sign])
    }

    fn layer(&mut self, input: &str, layer: &Layer) -> String {
        let value = self.weighted(input, &layer.weights);
        self.with("Add", &value, layer.biases.len(), &layer.biases)
    }

    /// `activation` is the operator of its hidden units.
    pub fn network(&mut self, input: &str, network: &Network, activation: &str) -> String {
        let mut value = input.to_owned();
        for (index, layer) in network.layers().iter().enumerate() {
            value = if index > 0 { self.op(activation, &[&value]) } else { value };
            value = self.layer(&value, layer);
        }
        value
    }

    /// Each row of `input` has all steps end to end.
    pub fn recurrent(&mut self, input: &str, network: &Gru) -> String {
        let (shape, GruLayers { input: w, state: u, output, .. }) = (network.inputs(), network.clone().into());
        let units = u.biases.len() / 3;
        // ONNX has the update gate before the reset gate, and the steps before the rows.
        let order = || (units..2 * units).chain(0..units).chain(2 * units..3 * units);
        let biases = [&w, &u].into_iter().flat_map(|layer| order().map(|row| layer.biases[row])).collect();
        let biases = self.floats(&[1, 6 * units], biases);
        let [w, u] = [w, u].map(|layer| {
            self.floats(
                &[1, 3 * units, layer.weights[0].len()],
                order().flat_map(|row| layer.weights[row].clone()).collect(),
            )
        });
        let rows = self.reshaped(input, &shape);
        let steps = self.node(
            "Transpose",
            &[&rows],
            vec![Attribute { kind: INTS, values: vec![1, 0, 2], ..integer("perm", 0) }],
        );
        let attributes = vec![integer("hidden_size", units), integer("linear_before_reset", 1)];
        let last = self.node("GRU", &[&steps, &w, &u, &biases], attributes);
        // Its first output, every step's state, is not wanted.
        self.nodes.last_mut().into_iter().for_each(|node| node.outputs.insert(0, String::new()));
        let state = self.reshaped(&last, &[units]);
        self.layer(&state, &output)
    }
}
