//! The one palette of every picture: the named colours, the parchment, and blends for smooth edges.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering};

use hexroutes_game::Side;

/// A colour that the art may use. The drawings in `assets/art` keep to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    Sepia,
    Wood,
    Tan,
    Paper,
    Cream,
    Sea,
    Shoal,
    Deep,
    Blue,
    DarkBlue,
    PaleBlue,
    Red,
    DarkRed,
    PaleRed,
    Gold,
    Orange,
    Violet,
    PaleViolet,
    Green,
}

/// In the order of [`Colour`].
const COLOURS: [u32; 20] = [
    0x2b1b12, 0x7a5230, 0xb07438, 0xd9b97e, 0xf4e4bc, 0xfffaf0, 0xc2d9c9, 0x7fa39a, 0x24494f,
    0x16327c, 0x0e1e48, 0xb2c4dc, 0xd6462b, 0x701810, 0xf0c2a2, 0xffc933, 0xec7a1c, 0x6b2f8f,
    0xe6d2f2, 0x0b7a48,
];

/// Colours that meet along edges, and how many shades lie between them.
#[rustfmt::skip]
const BLENDS: &[(Colour, Colour, u8)] = {
    use Colour::*;
    &[
        (Black, Paper, 3), (Black, Tan, 1), (Black, Cream, 3), (Black, Gold, 2),
        (Black, Wood, 1), (Black, Orange, 2), (Sepia, Paper, 2), (Sepia, Gold, 1),
        (Orange, Paper, 1), (Gold, Cream, 1), (Deep, Sea, 3), (Shoal, Sea, 1),
        (Blue, Cream, 3), (Blue, PaleBlue, 1), (DarkBlue, PaleBlue, 2), (Blue, Gold, 1),
        (Red, Cream, 2), (Red, DarkRed, 1), (DarkRed, PaleRed, 2), (DarkRed, Gold, 1),
        (Violet, PaleViolet, 2), (Green, Cream, 2),
    ]
};

/// Shades of parchment, from clean to scorched.
pub const PARCHMENT_SHADES: u8 = 16;

/// The one index that has no colour. A GIF frame shows the frame before it there.
pub const TRANSPARENT: u8 = 255;

impl Colour {
    pub const fn index(self) -> u8 {
        self as u8
    }

    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = COLOURS[self as usize].to_be_bytes();
        [red, green, blue]
    }

    pub const fn of(side: Side) -> Self {
        match side {
            Side::Blueberry => Self::Blue,
            Side::Redington => Self::Red,
        }
    }

    pub const fn dark(side: Side) -> Self {
        match side {
            Side::Blueberry => Self::DarkBlue,
            Side::Redington => Self::DarkRed,
        }
    }

    pub const fn pale(side: Side) -> Self {
        match side {
            Side::Blueberry => Self::PaleBlue,
            Side::Redington => Self::PaleRed,
        }
    }

    /// This colour at `alpha` out of 255.
    pub fn with_alpha(self, alpha: u8) -> Premultiplied {
        let [red, green, blue] = self.rgb().map(|channel| scale(channel, alpha));
        Premultiplied([red, green, blue, alpha])
    }
}

/// A translucent colour, as premultiplied RGBA.
#[derive(Clone, Copy, Debug)]
pub struct Premultiplied(pub [u8; 4]);

/// The index of a shade of parchment.
pub const fn parchment(shade: u8) -> u8 {
    COLOURS.len() as u8 + shade
}

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub struct Palette {
    colours: [[u8; 3]; 256],
    used: usize,
    /// For each colour at six bits a channel, one more than its nearest index; 0 until asked for.
    nearest: Vec<AtomicU16>,
}

impl Palette {
    fn new() -> Self {
        let named = COLOURS.map(|colour| [16, 8, 0].map(|shift| (colour >> shift) as u8));
        let parchment = (0..PARCHMENT_SHADES).map(|shade| {
            let age = f32::from(shade) / f32::from(PARCHMENT_SHADES - 1);
            let tanned = mix([0xf7, 0xe9, 0xc4], [0xd2, 0xab, 0x68], age);
            mix(tanned, Colour::Sepia.rgb(), age.powi(6))
        });
        let blends = BLENDS.iter().flat_map(|&(from, to, shades)| {
            let steps = f32::from(shades + 1);
            (1..=shades).map(move |step| mix(from.rgb(), to.rgb(), f32::from(step) / steps))
        });
        let listed: Vec<_> = named.into_iter().chain(parchment).chain(blends).collect();
        let mut colours = [[0; 3]; 256];
        colours[..listed.len()].copy_from_slice(&listed);
        Self {
            colours,
            used: listed.len(),
            nearest: (0..1 << 18).map(|_| AtomicU16::new(0)).collect(),
        }
    }

    /// Red, green and blue for each index, as both file formats list them.
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// The index that looks most like `colour` laid over the index `under`.
    #[inline]
    pub fn blend(&self, colour: Premultiplied, under: u8) -> u8 {
        let (Premultiplied([red, green, blue, alpha]), under) =
            (colour, self.colours[usize::from(under)]);
        let over = |top: u8, bottom| usize::from(top.saturating_add(scale(bottom, !alpha)) >> 2);
        let key = over(red, under[0]) << 12 | over(green, under[1]) << 6 | over(blue, under[2]);
        match self.nearest[key].load(Ordering::Relaxed) {
            0 => self.search(key),
            known => (known - 1) as u8,
        }
    }

    /// Depends on the key alone, so threads that race here store the same answer.
    #[cold]
    fn search(&self, key: usize) -> u8 {
        let [red, green, blue] = [12, 6, 0].map(|shift| (key >> shift & 63) as i32 * 4 + 2);
        let mut best = (i32::MAX, 0);
        for (index, colour) in (0u8..).zip(&self.colours[..self.used]) {
            let r = i32::from(colour[0]) - red;
            let g = i32::from(colour[1]) - green;
            let b = i32::from(colour[2]) - blue;
            let distance = 3 * r * r + 5 * g * g + 2 * b * b;
            if distance < best.0 {
                best = (distance, index);
            }
        }
        self.nearest[key].store(u16::from(best.1) + 1, Ordering::Relaxed);
        best.1
    }
}

#[inline]
fn scale(channel: u8, alpha: u8) -> u8 {
    (u16::from(channel) * u16::from(alpha) / 255) as u8
}

fn mix(from: [u8; 3], to: [u8; 3], share: f32) -> [u8; 3] {
    [0, 1, 2].map(|c| (f32::from(from[c]) * (1.0 - share) + f32::from(to[c]) * share).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_takes_the_transparent_index() {
        assert!(PALETTE.used <= usize::from(TRANSPARENT));
    }

    #[test]
    fn an_opaque_named_colour_is_unchanged() {
        for colour in COLOURS {
            let [_, red, green, blue] = colour.to_be_bytes();
            let index = PALETTE.blend(Premultiplied([red, green, blue, 255]), 0);
            let mut channels = PALETTE.colours[usize::from(index)]
                .into_iter()
                .zip([red, green, blue]);
            assert!(
                channels.all(|(shown, asked)| shown.abs_diff(asked) < 4),
                "#{colour:06x}"
            );
        }
    }

    #[test]
    fn the_drawings_use_only_the_named_colours() {
        let art = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/art");
        let list = |folder| {
            std::fs::read_dir(folder)
                .unwrap()
                .map(|e| e.unwrap().path())
        };
        for file in list(art).filter(|path| path.is_dir()).flat_map(list) {
            let source = std::fs::read_to_string(&file).unwrap();
            let colours = (source.split("=\"#").skip(1))
                .filter_map(|rest| u32::from_str_radix(rest.get(..6)?, 16).ok());
            for colour in colours {
                assert!(COLOURS.contains(&colour), "#{colour:06x} in {file:?}");
            }
        }
    }
}
