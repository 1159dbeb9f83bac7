//! A sandbox's armies as a code for links. This is a stored format: `docs/ants.md` describes it.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use pursuit_locale::{Message, Text};
use pursuit_sim::{Checkpoint, Checksum};
use serde::{Deserialize, Serialize};

use super::caste::Caste;
use super::checkpoint_rules::Carried;
use super::deployment::{Armies, Deployment, PlacedAnt};
use super::tactic::Tactic;
use super::world::AntsWorld;

const VERSION: u8 = 1;
/// In characters. Many servers refuse an address that is much longer.
const LONGEST: usize = 7000;
/// More than the largest field has.
const MOST_PLOTS: u32 = 1_000_000;
const DAMAGED: Text = Text("ants.code.damaged");
const TOO_LONG: Text = Text("ants.code.too_long");

#[derive(Serialize, Deserialize)]
struct Code {
    red_tactic: Tactic,
    blue_tactic: Tactic,
    ranks: Vec<Rank>,
}

/// Ants of one caste on plots that follow one another.
#[derive(Serialize, Deserialize)]
struct Rank {
    /// Empty plots since the last rank.
    gap: u32,
    caste: Caste,
    count: u32,
}

/// None in the campaign, and where the parameters alone give these armies.
pub fn write(world: &AntsWorld) -> Result<Option<String>, Message> {
    let Armies { red_tactic, blue_tactic, ants } = world.deployment.armies();
    if world.round().is_some() || ants == Deployment::new(&world.deployment.params, None).armies().ants {
        return Ok(None);
    }
    let (mut ranks, mut next_plot) = (Vec::<Rank>::new(), 0);
    for PlacedAnt { plot, caste } in ants {
        match ranks.last_mut() {
            Some(rank) if plot == next_plot && caste == rank.caste => rank.count += 1,
            _ => ranks.push(Rank { gap: (plot - next_plot) as u32, caste, count: 1 }),
        }
        next_plot = plot + 1;
    }
    let body =
        postcard::to_extend(&Code { red_tactic, blue_tactic, ranks }, vec![VERSION]).map_err(|_| DAMAGED)?;
    let code = Base64::encode_string(&[body.as_slice(), &Checksum::seal(&body)].concat());
    if code.len() > LONGEST { Err(TOO_LONG.into()) } else { Ok(Some(code)) }
}

pub fn read(code: &str) -> Result<Checkpoint, Message> {
    if code.len() > LONGEST {
        return Err(TOO_LONG.into());
    }
    let bytes = Base64::decode_vec(code).map_err(|_| DAMAGED)?;
    let (body, _) =
        bytes.split_last_chunk().filter(|(body, sum)| Checksum::seal(body) == **sum).ok_or(DAMAGED)?;
    let Code { red_tactic, blue_tactic, ranks } = match body {
        [VERSION, rest @ ..] => postcard::from_bytes(rest).map_err(|_| DAMAGED)?,
        _ => return Err(Text("ants.code.too_new").into()),
    };
    let (mut ants, mut end) = (Vec::new(), 0u32);
    for Rank { gap, caste, count } in ranks {
        let first = end.saturating_add(gap);
        end = Some(first.saturating_add(count)).filter(|&end| end <= MOST_PLOTS).ok_or(DAMAGED)?;
        ants.extend((first..end).map(|plot| PlacedAnt { plot: plot as i32, caste }));
    }
    Ok(Checkpoint::new(1, 0, None, &Carried { armies: Armies { red_tactic, blue_tactic, ants }, slain: 0 }))
}
