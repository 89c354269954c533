//! The colours of every picture, and the palette of their blends.

use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Ink {
    Night,
    Blue,
    DeepBlue,
    Sky,
    Red,
    DeepRed,
    Yellow,
    DeepYellow,
    Green,
    Grey,
    White,
    /// Transparent.
    Clear,
}

impl Ink {
    pub const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Night | Self::Clear => [0x11, 0x1a, 0x33],
            Self::Blue => [0x2f, 0x62, 0xdd],
            Self::DeepBlue => [0x21, 0x47, 0xab],
            Self::Sky => [0x9c, 0xc8, 0xff],
            Self::Red => [0xf4, 0x4b, 0x50],
            Self::DeepRed => [0xa8, 0x1f, 0x2c],
            Self::Yellow => [0xff, 0xd5, 0x3d],
            Self::DeepYellow => [0xc9, 0x8a, 0x0c],
            Self::Green => [0x35, 0xe0, 0x8b],
            Self::Grey => [0x7c, 0x88, 0xa8],
            Self::White => [0xff, 0xff, 0xff],
        }
    }
}

/// One ink with 0 to 3 quarters of a second one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blend {
    pub under: Ink,
    pub over: Ink,
    pub quarters: u8,
}

const INKS: usize = Ink::VARIANTS.len();

/// Every blend, at its index: first the pure inks, then three blends for each pair. A GIF has room for 13 inks.
pub static PALETTE: [Blend; 256] = {
    let mut palette = [Blend::pure(Ink::Night); 256];
    let mut count = 0;
    while count < INKS * INKS * 4 {
        let (under, over) = (Ink::VARIANTS[count / 4 / INKS], Ink::VARIANTS[count / 4 % INKS]);
        let blend = Blend { under, over, quarters: [0, 1, 2, 3][count % 4] };
        palette[blend.index() as usize] = blend;
        count += 1;
    }
    palette
};

impl Blend {
    pub const fn pure(ink: Ink) -> Self {
        Self { under: ink, over: ink, quarters: 0 }
    }

    /// Its place in [`PALETTE`].
    pub const fn index(self) -> u8 {
        const FIRST_MIX: u8 = Ink::Clear as u8 + 1;
        let (under, over) = (self.under as u8, self.over as u8);
        if under == over || self.quarters == 0 {
            return under;
        }
        let (low, high, quarters) =
            if under < over { (under, over, self.quarters) } else { (over, under, 4 - self.quarters) };
        FIRST_MIX + (high * (high - 1) / 2 + low) * 3 + quarters - 1
    }

    pub const fn stronger_ink(self) -> Ink {
        if self.quarters < 2 { self.under } else { self.over }
    }

    pub fn rgb(self) -> [u8; 3] {
        // A half-transparent edge keeps its own colour, or it would have a dark fringe.
        let [under, over] = match (self.under, self.over) {
            (Ink::Clear, ink) | (ink, Ink::Clear) => [ink; 2],
            (under, over) => [under, over],
        };
        std::array::from_fn(|channel| self.mix(under.rgb()[channel], over.rgb()[channel]))
    }

    pub fn rgba(self) -> [u8; 4] {
        let [under, over] = [self.under, self.over].map(|ink| if ink == Ink::Clear { 0 } else { u8::MAX });
        let [red, green, blue] = self.rgb();
        [red, green, blue, self.mix(under, over)]
    }

    fn mix(self, under: u8, over: u8) -> u8 {
        let half = under.midpoint(over);
        [under, under.midpoint(half), half, half.midpoint(over)][usize::from(self.quarters)]
    }
}
