//! Structs in calls, in kernel arguments and in memory.

use judges::to_bytes;

use crate::program::Program;
use crate::run::Run;

#[derive(Clone, Copy)]
struct Particle {
    kind: i8,
    position: [i32; 3],
    charge: i16,
    mass: i64,
}

const HEAVY: Particle = Particle { kind: -3, position: [1, -2, 3], charge: 300, mass: 5 << 32 };
const LIGHT: Particle = Particle { kind: 7, position: [-40, 50, 60], charge: -9, mass: 11 };

impl Particle {
    fn bytes(self) -> Vec<u8> {
        let padding = |size| vec![0xff; size];
        let Self { kind, position, charge, mass } = self;
        [to_bytes(&[kind]), padding(3), to_bytes(&position), to_bytes(&[charge]), padding(6), to_bytes(&[mass])]
            .concat()
    }

    fn moved(self, step: i32) -> Self {
        let [x, y, z] = self.position;
        Self { position: [x + step, y + 2 * step, z + 3 * step], charge: -self.charge, ..self }
    }

    fn report(self) -> [i64; 6] {
        let [x, y, z] = self.position.map(i64::from);
        [self.kind.into(), x, y, z, self.charge.into(), self.mass]
    }
}

#[test]
fn passed_and_returned_through_calls() {
    let merged = Particle { kind: LIGHT.kind, mass: HEAVY.mass + LIGHT.mass, ..HEAVY.moved(10) };
    let reports = [HEAVY, LIGHT, merged].map(Particle::report);
    let run = Run::new("through_calls", 1).input(&[HEAVY.bytes(), LIGHT.bytes()].concat());
    Program::new("structs.cl").check(&[run.output(reports.as_flattened())]);
}

#[test]
fn by_value_as_a_kernel_argument() {
    let run = Run::new("by_value", 1).value(-2_i8).values(&HEAVY.bytes()).value(100_i32);
    Program::new("structs.cl").check(&[run.output(&HEAVY.moved(98).report())]);
}

#[test]
fn packed_without_padding() {
    let records = [(1_u8, 0x1000_0000_u32), (2, 0x0020_0000), (3, 0x0000_3000)];
    let bytes = records.map(|(tag, value)| [vec![tag], to_bytes(&[value])].concat()).concat();
    let sums = records.map(|(tag, value)| value + u32::from(tag));
    Program::new("structs.cl").check(&[Run::new("packed", records.len()).input(&bytes).output(&sums)]);
}
