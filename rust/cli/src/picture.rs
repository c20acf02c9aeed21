//! Pixels that are saved as a PNG.

use std::convert::Infallible;
use std::path::Path;
use std::{fs, io};

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, RgbColor, Size};
use embedded_graphics::text::{Alignment, Baseline, Text, TextStyleBuilder};

pub type Color = [u8; 3];

pub const BACKGROUND: Color = rgb(0x15171c);

pub const fn rgb(color: u32) -> Color {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}

pub fn shaded(color: Color, light: f64) -> Color {
    color.map(|channel| (f64::from(channel) * light) as u8)
}

pub struct Picture {
    width: i32,
    height: i32,
    pixels: Vec<Color>,
}

impl Picture {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![BACKGROUND; (width * height) as usize] }
    }

    pub fn fill(&mut self, [left, top]: [i32; 2], [width, height]: [i32; 2], color: Color) {
        for y in top.max(0)..(top + height).min(self.height) {
            for x in left.max(0)..(left + width).min(self.width) {
                self.pixels[(y * self.width + x) as usize] = color;
            }
        }
    }

    /// `y` is the middle of the line.
    pub fn write(&mut self, text: &str, [x, y]: [i32; 2], alignment: Alignment, font: &MonoFont, color: Color) {
        let letters = MonoTextStyle::new(font, Rgb888::new(color[0], color[1], color[2]));
        let layout = TextStyleBuilder::new().alignment(alignment).baseline(Baseline::Middle).build();
        let Ok(_) = Text::with_text_style(text, Point::new(x, y), letters, layout).draw(self);
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let written = self.encode().and_then(|png| fs::write(path, png));
        written.map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}

impl OriginDimensions for Picture {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Picture {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.fill([at.x, at.y], [1, 1], [color.r(), color.g(), color.b()]);
        }
        Ok(())
    }
}
