//! A launch together with what it must write.

use std::fmt::Debug;

use judges::{Argument, Contents, Image, Launch, Scalar, Texel, from_bytes, to_bytes};

use crate::table::Table;

/// Fills an output beforehand, so that a missing store does not pass for a zero.
const UNWRITTEN: u8 = 0xa5;

/// Says what is wrong with the final content of a buffer or an image.
type Check = Box<dyn Fn(&[u8]) -> Vec<String>>;

/// A launch in the making. Its methods append the kernel's arguments, so call them in the order of the parameters.
pub struct Run {
    launch: Launch,
    /// One for each buffer and image.
    checks: Vec<Check>,
}

impl From<Launch> for Run {
    /// For a launch whose shape matters. It has no arguments yet.
    fn from(launch: Launch) -> Self {
        Self { launch, checks: Vec::new() }
    }
}

impl Run {
    /// Runs `kernel` on a row of work-items.
    pub fn new(kernel: &str, work_items: usize) -> Self {
        Launch::new(kernel, &[work_items]).into()
    }

    /// A scalar.
    pub fn value<T: Scalar>(self, value: T) -> Self {
        self.values(&[value])
    }

    /// A vector or a struct, by value.
    pub fn values<T: Scalar>(self, values: &[T]) -> Self {
        Self { launch: self.launch.argument(Argument::Value(to_bytes(values))), ..self }
    }

    /// Local memory for `count` values.
    pub fn local_memory<T: Scalar>(self, count: usize) -> Self {
        Self { launch: self.launch.argument(Argument::Local(count * size_of::<T>())), ..self }
    }

    /// A buffer that must stay as it is.
    pub fn input<T: Scalar>(self, values: &[T]) -> Self {
        self.update(&to_bytes(values), &to_bytes(values))
    }

    /// A buffer that must be filled with `expected`.
    pub fn output<T: Scalar>(self, expected: &[T]) -> Self {
        self.memory(Argument::Buffer(vec![UNWRITTEN; size_of_val(expected)]), equals(expected))
    }

    /// A buffer that must change from `before` to `after`.
    pub fn update<T: Scalar>(self, before: &[T], after: &[T]) -> Self {
        self.memory(Argument::Buffer(to_bytes(before)), equals(after))
    }

    /// A buffer that must be filled with the columns of `table`.
    pub fn table<Row: Copy + Debug + 'static, T: Scalar>(self, table: Table<Row, T>) -> Self {
        self.memory(Argument::Buffer(vec![UNWRITTEN; table.size()]), Box::new(move |actual| table.faults(actual)))
    }

    /// An image, with four `channels` to a texel, that must stay as it is.
    pub fn input_image<T: Scalar>(self, [width, height]: [usize; 2], texel: Texel, channels: &[T]) -> Self {
        self.memory(
            Argument::Image(Image { width, height, depth: 1, texel, content: to_bytes(channels) }),
            equals(channels),
        )
    }

    /// A 3D image of floats that must stay as it is.
    pub fn input_volume(self, [width, height, depth]: [usize; 3], channels: &[f32]) -> Self {
        let image = Image { width, height, depth, texel: Texel::F32, content: to_bytes(channels) };
        self.memory(Argument::Image(image), equals(channels))
    }

    /// A sampler with these flags of OpenCL C.
    pub fn sampler(self, flags: u32) -> Self {
        Self { launch: self.launch.argument(Argument::Sampler(flags)), ..self }
    }

    /// An image that must be filled with `expected`.
    pub fn output_image<T: Scalar>(self, [width, height]: [usize; 2], texel: Texel, expected: &[T]) -> Self {
        let content = vec![UNWRITTEN; size_of_val(expected)];
        self.memory(Argument::Image(Image { width, height, depth: 1, texel, content }), equals(expected))
    }

    fn memory(mut self, argument: Argument, check: Check) -> Self {
        self.launch.arguments.push(argument);
        self.checks.push(check);
        self
    }

    /// What a driver is to run.
    pub fn launch(&self) -> &Launch {
        &self.launch
    }

    /// A line for each way in which `contents` differ from what is expected.
    pub fn faults(&self, contents: &Contents) -> Vec<String> {
        let faults = self.checks.iter().zip(contents).flat_map(|(check, content)| check(content));
        faults.map(|fault| format!("{}: {fault}", self.launch.kernel)).collect()
    }
}

fn equals<T: Scalar>(expected: &[T]) -> Check {
    let expected = expected.to_vec();
    Box::new(move |actual| {
        let actual = from_bytes::<T>(actual);
        let first = actual.iter().zip(&expected).position(|(actual, expected)| actual != expected);
        Vec::from_iter(
            first.map(|index| format!("element {index} differs\n    actual   {actual:?}\n    expected {expected:?}")),
        )
    })
}
