//! How each zone looks, and what it is called.
//!
//! Outlines are in the units of a scenery strip: x from the middle of the strip, y from the floor.

use crate::draw::{Colour, rgb, rgba};
use crate::games::fish::hazards::Zone;
use crate::sim::Text;
use crate::text;

/// A colour and its lit side.
pub type Tones = [Colour; 2];

const fn tones(base: u32, lit: u32) -> Tones {
    [rgb(base), rgb(lit)]
}

pub struct Look {
    pub zone: Zone,
    pub name: Text,
    /// What is new here.
    pub warning: Text,
    /// From the top of the screen to the bottom.
    pub water: [Colour; 4],
    pub light: Colour,
    /// The opacity of the light from above.
    pub daylight: f32,
    /// The haze behind the landmark.
    pub haze: Colour,
    pub far: Tones,
    pub stone: Tones,
    pub near: Tones,
    pub plant: Tones,
    pub blooms: [Tones; 2],
    /// Centred on the strip's ends.
    pub cliffs: &'static str,
    /// From back to front: an outline, its colour, and the width to stroke it at, or 0 to fill it.
    pub landmark: &'static [(&'static str, Colour, u8)],
}

const PLUMES: &str = "M-134-215q-18-14-8-32q-18-22 2-40q-6-32 26-36q30-8 32 22q14 24-12 40q2 22-18 26l-8 20Z\
                      M-28-300q-22-16-8-38q-18-28 8-44q-4-40 36-42q40-14 48 24q18 30-18 48q2 26-28 28l-12 24Z\
                      M104-185q-14-14-2-30q-10-24 12-34q4-28 32-22q26 6 14 32q0 22-24 26l-16 28Z";
const LAVA: &str = "M-137-215h18M-32-300h32M102-185h18M-16-298l-8 45l12 30l-14 50l8 50M-128-212l4 40l-10 40M111-183l-4 35l10 30";

pub static LOOKS: [Look; 4] = [
    Look {
        zone: Zone::Reef,
        name: text!("Kelp Reef", "海藻礁"),
        warning: text!("Mind the jellyfish", "小心水母"),
        water: [rgb(0x2ab8c8), rgb(0x1a9bb8), rgb(0x137aa8), rgb(0x0d5590)],
        light: rgb(0xd8fff4),
        daylight: 1.0,
        haze: rgb(0x2ab8c8),
        far: tones(0x10699f, 0x1888b4),
        stone: tones(0x0a3f73, 0x1b6fa3),
        near: tones(0x061c3c, 0x0c3560),
        plant: tones(0x0b5f80, 0x127e8c),
        blooms: [tones(0x8a5c9e, 0xd98cb4), tones(0x2b93a3, 0x7fdcc8)],
        cliffs: "M-440 60Q-430-150-380-190Q-360-260-335-280Q-340-370-230-395Q-200-425-130-420Q-90-465 0-455Q60-505 135-480Q155-470 150-430\
                 Q215-420 205-335Q280-315 265-235Q330-215 345-160Q440-140 460 60H-130Q-110-200-155-260Q-170-320-230-315Q-290-270-280-210Q-320-160-300 60Z",
        // A wreck.
        landmark: &[
            (
                "M-90 0L-135-130L-90-138L-87-122L-23-133L-13-120L-4-132L6-117L13-139L70-149L103-169L153-200L156-197L108-161Q105-80 70 0Z\
                   M-99-208L-38-225Q-27-207-34-193L-47-203L-53-188L-68-202L-79-187L-90-193Z",
                rgb(0x10699f),
                0,
            ),
            (
                "M-51-128L-72-252M-102-209L-34-228M-103-172L-20-190M45-144L32-217M10-195L63-199",
                rgb(0x10699f),
                5,
            ),
            ("M-72-250Q-87-171-130-131M32-215Q88-181 151-198M-70-243Q-16-205 32-215", rgb(0x10699f), 1),
            ("M-91-103h1M-66-107h1M-41-112h1M37-125h1M62-130h1", rgb(0x1880b0), 8),
        ],
    },
    Look {
        zone: Zone::Twilight,
        name: text!("Twilight", "暮光带"),
        warning: text!("Mines blow up whatever is near", "水雷会炸掉附近的一切"),
        water: [rgb(0x6484dc), rgb(0x4058b0), rgb(0x303888), rgb(0x2c2470)],
        light: rgb(0xffdcf4),
        daylight: 0.62,
        haze: rgb(0xf088c8),
        far: tones(0x242670, 0x344098),
        stone: tones(0x18164e, 0x443c98),
        near: tones(0x0c0a30, 0x1e1a58),
        plant: tones(0x54348c, 0x9858b0),
        blooms: [tones(0xa0487e, 0xffa0b8), tones(0x3c68b8, 0x90d0ff)],
        // A broken aqueduct.
        cliffs: "M-400 60V-190L-370-215L-380-260L-330-300V-345H-200L-180-375H-40V-440L-10-455L20-425L50-445V-375H190L215-330L260-320L250-270L300-230\
                 L310-150L370-120L390 60H215V-220A55 55 0 0 0 105-220V60H55V-250A55 55 0 0 0-55-250V60H-105V-250A55 55 0 0 0-215-250V60H-265V-210A42 42 0 0 0-349-210V60Z",
        // A temple.
        landmark: &[
            (
                "M-190 0V-95H-170V-110H-140V-235H-150V-262L-10-325L40-302L30-280L62-268L55-235H45V-110H85V-190L100-205L112-185V-110H140V-150L166-165V-95H190V0Z\
                   M-114-110H-87V-235H-114ZM-61-110H-34V-235H-61ZM-8-110H19V-235H-8Z",
                rgb(0x242670),
                0,
            ),
            ("M-156-262L-10-329L38-306", rgb(0x242670), 5),
            ("M-10-288h1", rgb(0x9860b0), 12),
        ],
    },
    Look {
        zone: Zone::Vents,
        name: text!("Ember Vents", "热泉谷"),
        warning: text!("Currents carry you", "洋流会把你冲走"),
        water: [rgb(0x0f5866), rgb(0x153e54), rgb(0x35294a), rgb(0x7a3040)],
        light: rgb(0xffd0a0),
        daylight: 0.16,
        haze: rgb(0xff7030),
        far: tones(0x34223e, 0x5c3448),
        stone: tones(0x221630, 0x8a3c34),
        near: tones(0x100a1c, 0x42202a),
        plant: tones(0x4e3650, 0x8e3640),
        blooms: [tones(0x9a4a30, 0xffb050), tones(0x2c6a70, 0x70d8c0)],
        // Basalt columns.
        cliffs: "M-420 60V-130l40-14v-70l45-12l20 10v-90l45-16l25 14v60l35-8v-130l45-18l30 16v-60l50-16l30 18v70l40-10l20 10v-110l45-14l30 16v120\
                 l40-12l25 12v70l45-14l25 12v80l45-10l25 14v70l50-8l20 12V60Z",
        // Black smokers.
        landmark: &[
            (PLUMES, rgba(0x100a1c24), 16),
            (PLUMES, rgba(0x100a1c48), 0),
            (
                "M-230 0Q-160-90-150-150L-156-165L-140-215H-116L-104-150Q-85-100-62-150L-50-215L-56-232L-36-300H4L14-245L26-230L34-165Q60-100 88-130\
                   L98-185H124L130-150Q150-80 230 0Z",
                rgb(0x34223e),
                0,
            ),
            (LAVA, rgba(0xff703020), 26),
            (LAVA, rgba(0xff703040), 12),
            (LAVA, rgb(0xf07030), 4),
        ],
    },
    Look {
        zone: Zone::Abyss,
        name: text!("The Abyss", "深渊"),
        warning: text!("Watch for eyes in the dark", "留意黑暗中的眼睛"),
        water: [rgb(0x030616), rgb(0x050c24), rgb(0x071434), rgb(0x0a1e44)],
        light: rgb(0x70e8ff),
        daylight: 0.0,
        haze: rgb(0x14609a),
        far: tones(0x06102c, 0x0e2450),
        stone: tones(0x040a20, 0x123a68),
        near: tones(0x01030c, 0x08183a),
        plant: tones(0x0e2c58, 0x2ab0b8),
        blooms: [tones(0x34246e, 0xe880ff), tones(0x0e4060, 0x60f0ff)],
        cliffs: "M-400 60L-350-170L-320-130L-270-320L-225-230L-190-260L-130-470L-85-330L-40-380L10-250L60-490L115-300L150-350L205-190L250-260L300-120L340-160L400 60Z",
        // A whale's bones.
        landmark: &[
            (
                "M90-205Q190-235 290-130L280-120Q190-150 110-140Q70-160 90-205ZM110-120Q200-120 275-85L270-75Q180-100 105-105Z",
                rgb(0x103460),
                0,
            ),
            (
                "M90-190Q-60-290-290-90M60-208Q20-150 55-90M25-222Q-25-150 15-80M-12-230Q-65-150-25-75M-50-230Q-100-150-65-75M-88-224Q-132-150-104-80\
             M-125-211Q-160-150-140-90M-160-194Q-186-150-174-105",
                rgb(0x103460),
                10,
            ),
            (
                "M40-216l6-20M5-227l2-22M-30-231l-2-22M-68-228l-6-20M-105-219l-8-18M-142-203l-9-16M-178-183l-10-14M-212-159l-10-11",
                rgb(0x103460),
                6,
            ),
            ("M135-182h1", rgb(0x050e28), 16),
        ],
    },
];
