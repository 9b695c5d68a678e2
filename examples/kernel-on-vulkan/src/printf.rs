//! Prints what kernels have written to the buffer of `printf`. It heeds `#` and a precision, but no other flag or width.

use llvm_spirv::reflection::Printf;

pub fn render(printf: &Printf, buffer: &[u8]) -> String {
    let claimed = 4 * unsigned(&buffer[..4]) as usize;
    let (mut rest, mut text) = (&buffer[4..][..claimed.min(buffer.len() - 4)], String::new());
    while let Some(format) = rest.split_off(..4).and_then(|index| printf.formats.get(unsigned(index) as usize)) {
        let mut arguments = format.argument_sizes.iter().map_while(|&size| rest.split_off(..size as usize));
        let mut format = format.text.as_str();
        while let Some((before, after)) = format.split_once('%') {
            let end = after.find(|letter| "%diouxXfFeEgGaAcsp".contains(letter)).map_or(after.len(), |last| last + 1);
            text += before;
            text += &match &after[..end] {
                "%" => "%".to_owned(),
                conversion => arguments.next().map(|bytes| convert(printf, conversion, bytes)).unwrap_or_default(),
            };
            format = &after[end..];
        }
        text += format;
    }
    text
}

fn unsigned(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The number that follows `mark` in a conversion.
fn number_after(conversion: &str, mark: char) -> Option<usize> {
    conversion.split_once(mark)?.1.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

fn convert(printf: &Printf, conversion: &str, bytes: &[u8]) -> String {
    let (lanes, precision) = (number_after(conversion, 'v').unwrap_or(1), number_after(conversion, '.').unwrap_or(6));
    let size = match conversion {
        _ if conversion.contains("hh") => 1,
        _ if conversion.contains('h') && !conversion.contains("hl") => 2,
        _ => bytes.len() / lanes.next_power_of_two(),
    };
    let lane = |bytes: &[u8]| {
        let (bits, unused) = (unsigned(bytes), 64 - 8 * bytes.len());
        match conversion.chars().last() {
            Some('d' | 'i') => ((bits << unused).cast_signed() >> unused).to_string(),
            Some('u') => bits.to_string(),
            Some('o') => format!("{bits:o}"),
            Some('x' | 'X' | 'p') if conversion.contains('#') => format!("{bits:#x}"),
            Some('x' | 'X' | 'p') => format!("{bits:x}"),
            Some('c') => char::from(bytes[0]).to_string(),
            Some('s') => printf.formats.get(bits as usize).map(|string| string.text.clone()).unwrap_or_default(),
            _ if size == 8 => format!("{:.precision$}", f64::from_bits(bits)),
            _ => format!("{:.precision$}", f32::from_bits(bits as u32)),
        }
    };
    Vec::from_iter(bytes.chunks(size).take(lanes).map(lane)).join(",")
}
