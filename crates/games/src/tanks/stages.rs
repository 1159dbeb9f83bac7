//! The twelve named stages, and the generator of those that follow.
//!
//! A grid has one letter for each block of 2×2 tiles: `B` brick, `S` steel, `W` water, `G` bush and
//! `I` ice. `^` and `v` are the top and bottom halves of a brick block. The base and its wall are added.

use pursuit_locale::Text;
use pursuit_sim::{Rng, Vec2, vec2};

use super::code::check_map;
use super::geometry::{BLOCK, BOUNDS, HALF, SIDE, WAYS, mirrored, square, squares};
use super::map::{BASE, Map, Terrain};

/// What a generated stage is made of.
const CLIMATES: &[[u8; 8]] = &[*b"BBBBBSWG", *b"BBBSWWGG", *b"BBBSIIIW", *b"BBBBSSG^", *b"BBBSGGGv"];

pub fn name(level: u32) -> Text {
    NAMED.get(level as usize - 1).map_or(Text("tanks.stage.uncharted"), |stage| stage.name)
}

/// Only the generated stages depend on `rng`. Every pad reaches the base.
pub fn map(level: u32, rng: &mut Rng) -> Map {
    loop {
        let mut map = Map::bare();
        if let Some(Stage { grid, .. }) = NAMED.get(level as usize - 1) {
            for (block, letter) in squares(&BOUNDS, BLOCK).zip(grid.bytes()) {
                lay(&mut map, block, letter);
            }
            return map;
        }
        scatter(&mut map, rng);
        if check_map(&map).is_ok() {
            return map;
        }
    }
}

/// Lays mirrored runs of blocks.
fn scatter(map: &mut Map, rng: &mut Rng) {
    let climate = &CLIMATES[rng.below(CLIMATES.len() as u32) as usize];
    for _ in 0..20 {
        let mut block = vec2(rng.below(7) as f32, rng.below(11) as f32 + 1.0) * BLOCK + HALF;
        let (way, letter) = (rng.pick(&WAYS), rng.pick(climate));
        for _ in 0..if letter == b'S' { 1 } else { 2 + rng.below(2) } {
            // The top and bottom rows stay clear, and a defender needs a road round the base.
            let is_by_base = (block.x - BASE.x).abs() <= BLOCK * 2.0 && block.y >= BASE.y - BLOCK * 2.0;
            if block.y > BLOCK && block.y < SIDE - BLOCK && !is_by_base {
                lay(map, block, letter);
                lay(map, mirrored(block), letter);
            }
            block += way * BLOCK;
        }
    }
    // The middle spawn point must not have a straight shot at the base.
    lay(map, vec2(BASE.x, BASE.y - BLOCK * (4 + rng.below(5)) as f32), b'S');
}

fn lay(map: &mut Map, block: Vec2, letter: u8) {
    let mut area = square(block, HALF);
    let mut terrain = Terrain::Brick;
    match letter {
        b'.' => return,
        b'^' => area.max.y = block.y,
        b'v' => area.min.y = block.y,
        b'S' => terrain = Terrain::Steel,
        b'W' => terrain = Terrain::Water,
        b'G' => terrain = Terrain::Bush,
        b'I' => terrain = Terrain::Ice,
        _ => {}
    }
    map.paint(&area, terrain);
}

pub struct Stage {
    pub name: Text,
    pub grid: &'static str,
}

#[rustfmt::skip]
pub static NAMED: [Stage; 12] = [
    Stage { name: Text("tanks.stage.first_light"), grid: "\
        .............\
        .............\
        .BB..GGG..BB.\
        .B...BSB...B.\
        ...v.....v...\
        G..BB...BB..G\
        G...........G\
        ..WW.BBB.WW..\
        ......S......\
        .BB.^...^.BB.\
        .GB.......BG.\
        ..B.......B..\
        ............." },
    Stage { name: Text("tanks.stage.orchard"), grid: "\
        .............\
        .G..B...B..G.\
        GBG.B.S.B.GBG\
        .G.........G.\
        ...GG.B.GG...\
        B..GB.B.BG..B\
        B...........B\
        ..BB.GSG.BB..\
        .G...GBG...G.\
        GBG.......GBG\
        .G..^...^..G.\
        ..B.......B..\
        ............." },
    Stage { name: Text("tanks.stage.two_bridges"), grid: "\
        .............\
        ..B..vvv..B..\
        .BB..BSB..BB.\
        .............\
        G..^.....^..G\
        WW..WWWWW..WW\
        WW..WWWWW..WW\
        G...GBBBG...G\
        ..v...S...v..\
        .BBB.....BBB.\
        .............\
        .S.B.....B.S.\
        ............." },
    Stage { name: Text("tanks.stage.brickworks"), grid: "\
        .............\
        BB.BB.B.BB.BB\
        B..BB.B.BB..B\
        ..BBB.S.BBB..\
        .............\
        BBB.BBBBB.BBB\
        ..S.B...B.S..\
        B...B.G.B...B\
        BBB...S...BBB\
        ..BB.BBB.BB..\
        .............\
        .BBB.....BBB.\
        ............." },
    Stage { name: Text("tanks.stage.frozen_ford"), grid: "\
        .............\
        .B..GG.....B.\
        .B...BS..BBB.\
        .BB.......III\
        ....B.BB.IIII\
        WWW...IIIIIWW\
        WWIIIIIII.WWW\
        IIII.BS......\
        III..BB..B.G.\
        .B.......BGG.\
        .BB.^...^....\
        .G........BB.\
        ............." },
    Stage { name: Text("tanks.stage.crossfire"), grid: "\
        .............\
        .S...B.B...S.\
        ..B..BSB..B..\
        ...B.....B...\
        G...B...B...G\
        BB...G.G...BB\
        ..S..BSB..S..\
        BB...G.G...BB\
        G...B...B...G\
        ...B..B..B...\
        ..B.......B..\
        .S.........S.\
        ............." },
    Stage { name: Text("tanks.stage.mangrove"), grid: "\
        .............\
        GG..G...G..GG\
        GWG.GBSBG.GWG\
        .WGG.....GGW.\
        ..GGB.G.BGG..\
        B...WGGGW...B\
        GG..WGSGW..GG\
        GGB..GBG..BGG\
        .W.........W.\
        .WG.BB.BB.GW.\
        ..G.......G..\
        B.GB.....BG.B\
        ............." },
    Stage { name: Text("tanks.stage.glacier"), grid: "\
        .............\
        .II..III..II.\
        IISI.BSB.ISII\
        IIII.....IIII\
        .IIBBIIIBBII.\
        ..IIIIWIIII..\
        B.ISSIIISSI.B\
        ..ISIIBIISI..\
        ..IBIBSBIBI..\
        .IISI...ISII.\
        .IIS.....SII.\
        .II.......II.\
        ............." },
    Stage { name: Text("tanks.stage.foundry"), grid: "\
        .............\
        .SS..B.B..SS.\
        .SB..BSB..BS.\
        .............\
        B.S.B...B.S.B\
        ....S.W.S....\
        .v..B.W.B..v.\
        .B..S...S..B.\
        ....B.S.B....\
        .S..SB.BS..S.\
        .............\
        ..BS.....SB..\
        ............." },
    Stage { name: Text("tanks.stage.archipelago"), grid: "\
        .............\
        .WW..WBW..WW.\
        .WG...S...GW.\
        ....S...S....\
        .B.WW.G.WW.B.\
        ..SWG.B.GWS..\
        ..B...S...B..\
        .WS.B...B.SW.\
        .GW..WBW..WG.\
        ..S.......S..\
        ...B.....B...\
        .WWS.....SWW.\
        ............." },
    Stage { name: Text("tanks.stage.switchback"), grid: "\
        .............\
        .............\
        .SBBSBSBBBS..\
        .G.........G.\
        .S.BBWWWBBSS.\
        .S.........B.\
        .WBBSBSBBB.S.\
        .S...III...S.\
        .S.BBBSBBBWW.\
        .BG..........\
        ..G.......BS.\
        .SB.......B..\
        ............." },
    Stage { name: Text("tanks.stage.citadel"), grid: "\
        .............\
        G.B..BSB..B.G\
        ..B.......B..\
        .SB.S.I.S.BS.\
        .B..SIIIS..B.\
        .S.WW.S.WW.S.\
        ...WG.B.GW...\
        GB.SSBBBSS.BG\
        .S.S..S..S.S.\
        ...B.BBB.B...\
        .W.S.....S.W.\
        .W.........W.\
        ............." },
];
