//! Reads the records that an XLS file is made of (BIFF8, as Microsoft's MS-XLS describes it).
//!
//! Every method returns `None` if the record ends too soon.

const CONTINUE: u16 = 0x3c;

/// A record's contents. A long one goes on in further records, which are its later `pieces`.
pub struct Record<'a> {
    pub kind: u16,
    rest: &'a [u8],
    pieces: std::vec::IntoIter<&'a [u8]>,
}

/// A string with the places, in UTF-16 units, where its font changes, and each new font's index.
pub struct RichText {
    pub units: Vec<u16>,
    pub fonts: Vec<(usize, usize)>,
}

/// Takes the next record off the start of a stream.
pub fn next_record<'a>(stream: &mut &'a [u8]) -> Option<Record<'a>> {
    let (kind, rest) = next_piece(stream)?;
    let mut pieces = Vec::new();
    while stream.starts_with(&CONTINUE.to_le_bytes()) {
        pieces.push(next_piece(stream)?.1);
    }
    Some(Record { kind, rest, pieces: pieces.into_iter() })
}

fn next_piece<'a>(stream: &mut &'a [u8]) -> Option<(u16, &'a [u8])> {
    let (&[first, second, low, high], rest) = stream.split_first_chunk()?;
    let (contents, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
    *stream = rest;
    Some((u16::from_le_bytes([first, second]), contents))
}

impl Record<'_> {
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    pub fn byte(&mut self) -> Option<u8> {
        while self.rest.is_empty() {
            self.rest = self.pieces.next()?;
        }
        self.rest.split_off_first().copied()
    }

    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Some(bytes)
    }

    /// Reads an integer of 16 bits.
    pub fn word(&mut self) -> Option<usize> {
        self.bytes().map(u16::from_le_bytes).map(usize::from)
    }

    /// Reads an integer of 32 bits.
    pub fn long(&mut self) -> Option<usize> {
        self.bytes().map(|bytes| u32::from_le_bytes(bytes) as usize)
    }

    pub fn skip(&mut self, count: usize) -> Option<()> {
        (0..count).try_for_each(|_| self.byte().map(drop))
    }

    /// Reads a number that is packed into 32 bits.
    pub fn packed_number(&mut self) -> Option<f64> {
        let bits = u32::from_le_bytes(self.bytes()?);
        let number =
            if bits & 2 == 0 { f64::from_bits(u64::from(bits & !3) << 32) } else { f64::from(bits.cast_signed() >> 2) };
        Some(if bits & 1 == 0 { number } else { number / 100.0 })
    }

    /// Reads a string whose length has been read already.
    pub fn rich_text(&mut self, length: usize) -> Option<RichText> {
        let mut flags = self.byte()?;
        let changes = if flags & 8 == 0 { 0 } else { self.word()? };
        let phonetic_bytes = if flags & 4 == 0 { 0 } else { self.long()? };
        let mut units = Vec::new();
        for _ in 0..length {
            // Each piece says anew whether its characters have one byte or two.
            if self.rest.is_empty() {
                flags = self.byte()?;
            }
            units.push(if flags & 1 == 0 { self.byte()?.into() } else { u16::from_le_bytes(self.bytes()?) });
        }
        let fonts = (0..changes).map(|_| self.word().zip(self.word())).collect::<Option<_>>()?;
        self.skip(phonetic_bytes)?;
        Some(RichText { units, fonts })
    }

    /// Reads a string that starts with its length.
    pub fn text(&mut self) -> Option<String> {
        let length = self.word()?;
        Some(String::from_utf16_lossy(&self.rich_text(length)?.units).replace("\r\n", "\n"))
    }
}
